#include "store/import/progress.h"

#include "base/error.h"
#include "store/format/level.h"

/* A level that got a new UUID takes along only the scores of the board that it has now. */
static bool merge(TsrImport *import, const TsrInput *level, const TsrScores *wins, TsrError *error)
{
    const TsrStore *store = import->files.store;
    g_autoptr(TsrLock) lock = tsr_import_lock(import, error);
    return lock && tsr_store_merge_scores(store, &level->uuid, wins,
                                          level->renumbered ? level->fingerprint : NULL, error);
}

static TsrScores *read_scores(json_t *document, const TsrInput *input, const TsrInput *level,
                              TsrError *error)
{
    if (json_object_get(document, "boards") || json_object_get(document, "format"))
        return tsr_scores_from_json(document, input->path, error);
    TsrScore score;
    if (!tsr_score_from_json(document, &score, error))
        return NULL;
    TsrScores *wins = tsr_scores_new();
    if (score.moves > 0 || score.distance > 0)
        tsr_scores_add_win(wins, level->fingerprint, score, NULL, false);
    return wins;
}

static bool import_scores(TsrImport *import, const TsrInput *input, json_t *document,
                          TsrError *error)
{
    const TsrInput *level = tsr_import_resolve(import, input, input->path);
    if (!level || !level->arrived) {
        tsr_report_add(import->report, TSR_OUTCOME_NOTE, input->path, NULL,
                       "skipped: its level was not imported");
        return true;
    }
    TsrError failure;
    g_autoptr(TsrScores) wins = read_scores(document, input, level, &failure);
    if (!wins)
        tsr_report_add_failure(import->report, input->path, &level->uuid, &failure);
    else if (!tsr_scores_any(wins))
        tsr_report_add(import->report, TSR_OUTCOME_NOTE, input->path, &level->uuid,
                       "skipped: it holds no score");
    else if (merge(import, level, wins, &failure))
        tsr_report_add(import->report, TSR_OUTCOME_MERGED, input->path, &level->uuid,
                       "merged its scores");
    else
        return tsr_import_survive(import, input->path, &failure, error);
    return true;
}

/* An item is a name such as "level3", or just the number. */
static char *completed_name(const json_t *item)
{
    if (json_is_integer(item))
        return g_strdup_printf("level%" JSON_INTEGER_FORMAT, json_integer_value(item));
    return g_strdup(json_string_value(item));
}

static bool mark_completed(TsrImport *import, const TsrInput *input, const char *name,
                           size_t *marked, TsrError *error)
{
    const TsrInput *level = tsr_import_resolve(import, input, name);
    if (!level || !level->arrived) {
        tsr_report_add(import->report, TSR_OUTCOME_NOTE, input->path, NULL,
                       "skipped '%s', which was not imported", name);
        return true;
    }
    g_autoptr(TsrScores) win = tsr_scores_new();
    tsr_scores_add_win(win, level->fingerprint, (TsrScore){0, 0}, NULL, false);
    TsrError failure;
    if (!merge(import, level, win, &failure))
        return tsr_import_survive(import, input->path, &failure, error);
    ++*marked;
    return true;
}

static bool import_completed(TsrImport *import, const TsrInput *input, const json_t *document,
                             TsrError *error)
{
    const json_t *items = tsr_json_member(document, "completed");
    if (!json_is_object(document) || (items && !json_is_array(items))) {
        tsr_report_add(import->report, TSR_OUTCOME_PROBLEM, input->path, NULL,
                       "expected a list of levels under \"completed\"");
        return true;
    }
    size_t marked = 0;
    for (size_t i = 0; i < json_array_size(items); i++) {
        g_autofree char *name = completed_name(json_array_get(items, i));
        if (!name)
            tsr_report_add(import->report, TSR_OUTCOME_PROBLEM, input->path, NULL,
                           "completed[%zu] is not the name of a level", i);
        else if (!mark_completed(import, input, name, &marked, error))
            return false;
    }
    tsr_report_add(import->report, marked ? TSR_OUTCOME_MERGED : TSR_OUTCOME_NOTE, input->path,
                   NULL, "marked %zu level%s as completed", marked, marked == 1 ? "" : "s");
    return true;
}

bool tsr_import_progress(TsrImport *import, const TsrInput *input, TsrError *error)
{
    TsrError failure;
    g_autoptr(json_t) document = tsr_json_read_foreign(input->path, TSR_LEVEL_MAX_BYTES, &failure);
    if (!document) {
        tsr_report_add_failure(import->report, input->path, NULL, &failure);
        return true;
    }
    return input->kind == TSR_INPUT_SCORES ? import_scores(import, input, document, error)
                                           : import_completed(import, input, document, error);
}
