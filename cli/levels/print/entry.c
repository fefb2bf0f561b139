#include "levels/print/entry.h"

#include <math.h>

#include "frame/output.h"
#include "view/levels/other-game.h"
#include "view/levels/wording.h"
#include "view/wording/names.h"

static const CliStateLook looks[] = {
    [TSR_LEVEL_UNSOLVED] = {"·", CLI_DIM},   [TSR_LEVEL_SOLVED] = {"✓", CLI_GREEN},
    [TSR_LEVEL_MATCHED] = {"☆", CLI_GREEN},  [TSR_LEVEL_BEATEN] = {"★", CLI_CYAN},
    [TSR_LEVEL_CHANGED] = {"~", CLI_YELLOW}, [TSR_LEVEL_UNFINISHED] = {"…", CLI_YELLOW},
    [TSR_LEVEL_MISSING] = {"?", CLI_RED},    [TSR_LEVEL_UNREADABLE] = {"!", CLI_RED},
};

const CliStateLook *cli_state_look(const TsrLevelEntry *entry)
{
    return &looks[tsr_level_entry_state(entry)];
}

static json_t *unless_zero(int64_t number)
{
    return number ? json_integer(number) : json_null();
}

json_t *cli_score_json(TsrScore score)
{
    if (!score.moves && !score.distance)
        return json_null();
    return json_pack("{soso}", "moves", unless_zero(score.moves), "distance",
                     unless_zero(score.distance));
}

static json_t *number_json(double number)
{
    bool whole = number == trunc(number) && fabs(number) < 0x1p53;
    return whole ? json_integer((json_int_t)number) : json_real(number);
}

json_t *cli_named_scores_json(const TsrLevelEntry *entry, bool with_replays)
{
    json_t *scores = json_object();
    const TsrBest *best = NULL;
    for (size_t i = 0; (best = tsr_level_entry_best_at(entry, i)); i++) {
        json_t *score = json_pack("{soss}", "best", number_json(tsr_best_value(best)), "better",
                                  tsr_best_order(best) == TSR_LOWER_IS_BETTER ? "lower" : "higher");
        if (with_replays)
            json_object_set_new(score, "replay", json_pack("s?", tsr_best_replay(best)));
        json_object_set_new(scores, tsr_best_name(best), score);
    }
    return scores;
}

json_t *cli_level_json(const TsrLevelEntry *entry)
{
    char uuid[TSR_UUID_TEXT_SIZE];
    json_t *value = json_object();
    json_object_set_new(value, "number", unless_zero((int64_t)tsr_level_entry_number(entry)));
    json_object_set_new(value, "uuid",
                        json_string(tsr_uuid_format(tsr_level_entry_uuid(entry), uuid)));
    json_object_set_new(value, "name", json_string(tsr_level_entry_name(entry)));
    json_object_set_new(value, "completed", json_boolean(tsr_level_entry_is_completed(entry)));
    json_object_set_new(value, "best", cli_score_json(tsr_level_entry_best(entry)));
    json_object_set_new(value, "state",
                        json_string(view_state_wording(tsr_level_entry_state(entry))->key));
    json_object_set_new(value, "hinted", json_boolean(view_best_is_hinted(entry)));
    const char *problem = tsr_level_entry_problem(entry);
    json_object_set_new(value, "problem", problem ? json_string(problem) : json_null());
    if (tsr_level_entry_game(entry)) {
        json_object_set_new(value, "game", json_string(tsr_level_entry_game(entry)));
        json_object_set_new(value, "scores", cli_named_scores_json(entry, false));
    }
    return value;
}

char *cli_named_scores_text(const TsrLevelEntry *entry, size_t most)
{
    g_autofree char *bests = view_spell_named_bests(entry, ", ", most);
    return cli_visible(bests);
}

char *cli_name_text(const char *name)
{
    g_autofree char *start = view_shortened(name);
    return cli_visible(start);
}
