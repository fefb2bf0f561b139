#include "store/format/scores.h"

#include "base/error.h"

enum {
    FORMAT = 1,
    MAX_BYTES = 8 << 20,
};

struct TsrScores {
    json_t *document;
    json_t *boards; /* within the document */
    bool changed;
};

static const char *const keys[] = {
    [TSR_METRIC_MOVES] = "moves",
    [TSR_METRIC_DISTANCE] = "distance",
};

static TsrScores *wrap(json_t *document)
{
    TsrScores *scores = g_new0(TsrScores, 1);
    scores->document = json_incref(document);
    json_object_set_new(document, "format", json_integer(FORMAT));
    scores->boards = tsr_json_ensure_object(document, "boards");
    return scores;
}

TsrScores *tsr_scores_new(void)
{
    g_autoptr(json_t) document = json_object();
    return wrap(document);
}

void tsr_scores_free(TsrScores *scores)
{
    if (!scores)
        return;
    json_decref(scores->document);
    g_free(scores);
}

static bool read_best(const json_t *board, TsrMetric metric, TsrBestWin *win)
{
    const json_t *value = tsr_json_member(board, keys[metric]);
    const json_t *solution = tsr_json_member(value, "solution");
    const json_t *hinted = tsr_json_member(value, "hinted");
    *win = (TsrBestWin){0, json_string_value(solution), json_is_true(hinted)};
    return !value ||
           (tsr_json_whole(json_object_get(value, "best"), &win->score) && win->score > 0 &&
            (!solution || win->solution) && (!hinted || json_is_boolean(hinted)));
}

static bool check_boards(json_t *document, const char *name, TsrError *error)
{
    json_t *boards = json_object_get(document, "boards");
    if (!json_is_object(document) || (boards && !json_is_object(boards)))
        return TSR_FAIL(error, TSR_ERROR_INVALID, "%s: expected \"boards\", by fingerprint", name);
    const char *fingerprint = NULL;
    const json_t *board = NULL;
    json_object_foreach (boards, fingerprint, board) {
        TsrBestWin win;
        if (!json_is_object(board) || !read_best(board, TSR_METRIC_MOVES, &win) ||
            !read_best(board, TSR_METRIC_DISTANCE, &win))
            return TSR_FAIL(error, TSR_ERROR_INVALID,
                            "%s: board %s: \"moves\" and \"distance\" must each be like "
                            "{\"best\": 1, \"solution\": \"0,0R\"}",
                            name, fingerprint);
        if (!tsr_bests_check(board, error)) {
            tsr_error_prefix(error, "%s: board %s", name, fingerprint);
            return false;
        }
    }
    return true;
}

TsrScores *tsr_scores_from_json(json_t *document, const char *name, TsrError *error)
{
    if (!tsr_json_check_format(document, FORMAT, name, error) ||
        !check_boards(document, name, error))
        return NULL;
    return wrap(document);
}

TsrScores *tsr_scores_read(const char *path, TsrError *error)
{
    g_autoptr(json_t) document = tsr_json_read(path, MAX_BYTES, error);
    return document ? tsr_scores_from_json(document, path, error) : NULL;
}

char *tsr_scores_format(const TsrScores *scores, TsrError *error)
{
    return tsr_json_format(scores->document, MAX_BYTES, "the level's progress", error);
}

bool tsr_scores_changed(const TsrScores *scores)
{
    return scores->changed;
}

bool tsr_scores_any(const TsrScores *scores)
{
    return json_object_size(scores->boards) > 0;
}

bool tsr_scores_completed(const TsrScores *scores, const char *fingerprint)
{
    return json_object_get(scores->boards, fingerprint) != NULL;
}

TsrBestWin tsr_scores_best(const TsrScores *scores, const char *fingerprint, TsrMetric metric)
{
    TsrBestWin win;
    (void)read_best(json_object_get(scores->boards, fingerprint), metric, &win);
    return win;
}

static bool is_better(TsrBestWin win, TsrBestWin known)
{
    if (win.score == 0 || known.score == 0)
        return win.score > 0;
    if (win.score != known.score)
        return win.score < known.score;
    if (win.hinted != known.hinted)
        return known.hinted;
    return win.solution && !known.solution;
}

static void set_or_delete(json_t *object, const char *key, json_t *value)
{
    if (value)
        json_object_set_new(object, key, value);
    else
        json_object_del(object, key);
}

static void offer(TsrScores *scores, const char *fingerprint, TsrMetric metric, TsrBestWin win)
{
    scores->changed |= !tsr_scores_completed(scores, fingerprint);
    json_t *board = tsr_json_ensure_object(scores->boards, fingerprint);
    if (!is_better(win, tsr_scores_best(scores, fingerprint, metric)))
        return;
    json_t *value = tsr_json_ensure_object(board, keys[metric]);
    json_object_set_new(value, "best", json_integer(win.score));
    set_or_delete(value, "solution", json_string(win.solution));
    set_or_delete(value, "hinted", win.hinted ? json_true() : NULL);
    scores->changed = true;
}

void tsr_scores_add_win(TsrScores *scores, const char *fingerprint, TsrScore score,
                        const char *solution, bool hinted)
{
    offer(scores, fingerprint, TSR_METRIC_MOVES, (TsrBestWin){score.moves, solution, hinted});
    offer(scores, fingerprint, TSR_METRIC_DISTANCE, (TsrBestWin){score.distance, solution, hinted});
}

GArray *tsr_scores_bests(const TsrScores *scores, const char *fingerprint)
{
    return tsr_bests_read(json_object_get(scores->boards, fingerprint));
}

TsrBestStanding tsr_scores_add_best(TsrScores *scores, const char *fingerprint,
                                    const TsrBest *score)
{
    json_t *kept = tsr_json_ensure_object(scores->boards, fingerprint);
    TsrBestStanding standing = tsr_bests_compare(kept, score);
    scores->changed |= tsr_bests_offer(kept, score);
    return standing;
}

void tsr_scores_merge(TsrScores *scores, const TsrScores *other, const char *fingerprint)
{
    json_t *boards = other->boards;
    for (void *at = json_object_iter(boards); at; at = json_object_iter_next(boards, at)) {
        const char *key = json_object_iter_key(at);
        if (fingerprint && !g_str_equal(key, fingerprint))
            continue;
        for (TsrMetric metric = 0; metric < G_N_ELEMENTS(keys); metric++)
            offer(scores, key, metric, tsr_scores_best(other, key, metric));
        g_autoptr(GArray) bests = tsr_scores_bests(other, key);
        for (guint i = 0; i < bests->len; i++)
            tsr_scores_add_best(scores, key, &g_array_index(bests, TsrBest, i));
    }
}
