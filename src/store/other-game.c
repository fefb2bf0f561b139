/* What another game does with a store: make and change its levels, and record its scores. */
#include <math.h>
#include <string.h>

#include "base/error.h"
#include "base/text.h"
#include "store/format/body.h"
#include "store/format/level.h"
#include "store/store.h"

static bool check_name(const char *name, const char *whose, TsrError *error)
{
    if (strlen(name) > TSR_LEVEL_MAX_NAME)
        return TSR_FAIL(error, TSR_ERROR_LIMIT, "%s name is longer than the limit of 1,000 bytes",
                        whose);
    if (!g_utf8_validate(name, -1, NULL))
        return TSR_FAIL(error, TSR_ERROR_INVALID, "%s name is not UTF-8 text", whose);
    g_autofree char *trimmed = tsr_text_trim(g_strdup(name));
    return *trimmed || TSR_FAIL(error, TSR_ERROR_INVALID, "%s name cannot be empty", whose);
}

static bool check_other_game(const TsrLevel *level, const char *instead, TsrError *error)
{
    return level->is_other_game ||
           TSR_FAIL(error, TSR_ERROR_INVALID, "this level is Tessera's own puzzle, %s", instead);
}

TsrLevel *tsr_level_new_for_game(const char *game, const char *body, TsrError *error)
{
    g_autoptr(TsrLevel) level =
        check_name(game ? game : "", "a game's", error) ? tsr_level_new(error) : NULL;
    if (!level)
        return NULL;
    json_decref(level->document);
    level->document = json_pack("{sss{sss[]}}", "game", game, "info", "name", "", "creators");
    level->is_other_game = true;
    return tsr_level_set_body(level, body, error) ? g_steal_pointer(&level) : NULL;
}

char *tsr_level_body(const TsrLevel *level, TsrError *error)
{
    if (!check_other_game(level, "which has a board and no body", error))
        return NULL;
    g_autoptr(json_t) body = tsr_body_of(level->document);
    return tsr_json_format(body, TSR_LEVEL_MAX_BYTES, "the body", error);
}

bool tsr_level_set_body(TsrLevel *level, const char *body, TsrError *error)
{
    if (!check_other_game(level, "which has a board and no body", error))
        return false;
    g_autoptr(json_t) parsed = tsr_body_parse(body ? body : "", error);
    if (!parsed)
        return false;
    g_autoptr(json_t) old = level->document;
    level->document = tsr_body_replaced(old, parsed);
    tsr_body_fingerprint(level->document, level->fingerprint);
    return true;
}

static bool check_score(const TsrBest *score, TsrError *error)
{
    if (!check_name(score->name, "a score's", error))
        return false;
    if (!isfinite(score->value))
        return TSR_FAIL(error, TSR_ERROR_INVALID, "the score '%s' is not a finite number",
                        score->name);
    if (score->order != TSR_LOWER_IS_BETTER && score->order != TSR_HIGHER_IS_BETTER)
        return TSR_FAIL(error, TSR_ERROR_INVALID,
                        "a score's order is TSR_LOWER_IS_BETTER or TSR_HIGHER_IS_BETTER");
    if (score->replay && strlen(score->replay) > TSR_BEST_MAX_REPLAY)
        return TSR_FAIL(error, TSR_ERROR_LIMIT, "the replay is longer than the limit of 1 MiB");
    if (score->replay && !g_utf8_validate(score->replay, -1, NULL))
        return TSR_FAIL(error, TSR_ERROR_INVALID,
                        "the replay is not UTF-8 text; give other bytes in base64 or hex");
    return true;
}

static bool keep_score(const TsrStore *store, const TsrLevel *level, const TsrBest *score,
                       bool *is_best, TsrError *error)
{
    g_autoptr(TsrLock) lock = tsr_store_lock(store, error);
    g_autoptr(TsrScores) scores = lock ? tsr_store_read_scores(store, &level->uuid, error) : NULL;
    if (!scores)
        return false;
    TsrBestStanding standing = tsr_scores_add_best(scores, level->fingerprint, score);
    if (standing == TSR_BEST_OTHER_ORDER)
        return TSR_FAIL(error, TSR_ERROR_CONFLICT,
                        "the score '%s' is kept as %s-is-better; give this one another name",
                        score->name, score->order == TSR_LOWER_IS_BETTER ? "higher" : "lower");
    if (!tsr_store_write_scores(store, &level->uuid, scores, error))
        return false;
    *is_best = standing == TSR_BEST_NEW;
    return true;
}

bool tsr_store_record_score(const TsrStore *store, const TsrLevel *level, const char *name,
                            double value, TsrScoreOrder order, const char *replay, bool *is_best,
                            TsrError *error)
{
    const TsrBest score = {name ? name : "", value, order, replay};
    bool best = false;
    bool kept = check_other_game(level, "whose scores come from its solutions", error) &&
                check_score(&score, error) && keep_score(store, level, &score, &best, error);
    if (is_best)
        *is_best = best;
    return kept;
}
