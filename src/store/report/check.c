#include <inttypes.h>

#include "base/file.h"
#include "store/format/level.h"
#include "store/format/names.h"
#include "store/listing/list.h"
#include "store/report/blockade.h"
#include "store/report/report.h"

typedef struct {
    TsrLevelFiles files;
    TsrReport *report;
    TsrSolver *solver;
    TsrProgressFunc progress;
    void *data;
    size_t other_games; /* how many levels are theirs */
} Check;

static void check_place(Check *check, GHashTable *first_pages, size_t page, size_t place,
                        const char *name)
{
    const char *path = check->files.store->sequence_path;
    TsrUuid uuid = tsr_level_files_identify(&check->files, name);
    size_t first = GPOINTER_TO_SIZE(g_hash_table_lookup(first_pages, &uuid));
    if (first) {
        tsr_report_add(check->report, TSR_OUTCOME_PROBLEM, path, &uuid,
                       "page %zu, place %zu: %s is placed twice, first on page %zu", page + 1,
                       place + 1, name, first);
        return;
    }
    g_hash_table_insert(first_pages, g_memdup2(&uuid, sizeof uuid), GSIZE_TO_POINTER(page + 1));
    if (!g_hash_table_contains(check->files.by_uuid, &uuid))
        tsr_report_add(check->report, TSR_OUTCOME_PROBLEM, path, &uuid,
                       "page %zu, place %zu: %s is missing", page + 1, place + 1, name);
}

static void check_sequence(Check *check, const TsrSequence *sequence)
{
    g_autoptr(GHashTable) first_pages = tsr_uuid_set_new();
    for (size_t page = 0; page < tsr_sequence_page_count(sequence); page++) {
        size_t length = tsr_sequence_length(sequence, page);
        if (length > TSR_STORE_PAGE_SIZE)
            tsr_report_add(check->report, TSR_OUTCOME_PROBLEM, check->files.store->sequence_path,
                           NULL, "page %zu has %zu levels, and only the first %d are shown",
                           page + 1, length, TSR_STORE_PAGE_SIZE);
        for (size_t place = 0; place < length; place++)
            check_place(check, first_pages, page, place, tsr_sequence_name(sequence, page, place));
    }
}

static void check_identity(Check *check, const char *path, const TsrLevel *level)
{
    const json_t *inside = tsr_json_member(json_object_get(level->document, "info"), "uuid");
    const char *text = json_is_string(inside) ? json_string_value(inside) : "not text";
    TsrUuid uuid;
    if (!tsr_name_uuid(path, &uuid)) {
        char own[TSR_UUID_TEXT_SIZE];
        tsr_report_add(check->report, TSR_OUTCOME_NOTE, path, &level->uuid,
                       "the file is not named by its level's UUID, %s",
                       tsr_uuid_format(&level->uuid, own));
    } else if (inside && *text &&
               !(tsr_uuid_parse(text, &uuid, NULL) && tsr_uuid_equal(&uuid, &level->uuid))) {
        tsr_report_add(check->report, TSR_OUTCOME_PROBLEM, path, &level->uuid,
                       "the UUID inside, %s, disagrees with the file's name", text);
    }
}

/* The solver counts its own steps, but the caller is counting levels. */
static bool tick(uint64_t done, uint64_t total, void *data)
{
    const Check *check = data;
    return tsr_store_tick(check->progress, check->report->level_count, check->files.all->len,
                          check->data, NULL);
}

static void judge(Check *check, const char *path, const TsrLevel *level, TsrMetric metric,
                  const TsrSolution *solution)
{
    TsrScore score = tsr_level_creator_score(level);
    int64_t claim = metric == TSR_METRIC_MOVES ? score.moves : score.distance;
    const char *measure = metric == TSR_METRIC_MOVES ? "moves" : "distance";
    int64_t least = tsr_solution_lower_bound(solution);
    TsrSolveResult result = tsr_solution_result(solution);
    TsrScoreVerdict verdict = tsr_solution_judge(solution, claim);
    if (result == TSR_SOLVE_UNSOLVABLE)
        tsr_report_add(check->report, TSR_OUTCOME_PROBLEM, path, &level->uuid, "'%s' can't be won",
                       level->name);
    else if (verdict == TSR_SCORE_VERDICT_IMPOSSIBLE)
        tsr_report_add(check->report, TSR_OUTCOME_PROBLEM, path, &level->uuid,
                       "'%s': the creator's %s of %" PRId64
                       " is impossible: it takes at least %" PRId64,
                       level->name, metric == TSR_METRIC_MOVES ? "score" : measure, claim, least);
    else if (verdict == TSR_SCORE_VERDICT_BEATABLE)
        tsr_report_add(check->report, TSR_OUTCOME_PROBLEM, path, &level->uuid,
                       "'%s': the creator's %s of %" PRId64 " can be beaten: %" PRId64
                       " %s will do",
                       level->name, metric == TSR_METRIC_MOVES ? "score" : measure, claim, least,
                       metric == TSR_METRIC_MOVES ? "moves" : "cells");
    else if (result != TSR_SOLVE_SOLVED)
        tsr_report_add(check->report, TSR_OUTCOME_PROBLEM, path, &level->uuid,
                       "'%s' is not proved: the solver gave up at its %s budget, with the %s at "
                       "least %" PRId64,
                       level->name, result == TSR_SOLVE_OUT_OF_TIME ? "time" : "memory", measure,
                       least);
}

/* Distance is searched only where the creator claims one. */
static bool prove(Check *check, const char *path, const TsrLevel *level, TsrError *error)
{
    bool again = true;
    for (TsrMetric metric = TSR_METRIC_MOVES; again && metric <= TSR_METRIC_DISTANCE; metric++) {
        tsr_solver_set_metric(check->solver, metric);
        TsrSolution *solution = tsr_solver_solve(check->solver, level->board, tick, check, error);
        if (!solution)
            return false;
        judge(check, path, level, metric, solution);
        again = tsr_solution_result(solution) == TSR_SOLVE_SOLVED &&
                tsr_level_creator_score(level).distance > 0;
        tsr_solution_free(solution);
    }
    return true;
}

static bool check_level(Check *check, const TsrLevelFile *file, bool placed, TsrError *error)
{
    g_autofree char *path =
        g_build_filename(check->files.store->folders[TSR_PART_LEVELS], file->name, NULL);
    const TsrLevelFile *used = g_hash_table_lookup(check->files.by_uuid, &file->uuid);
    if (used != file) {
        tsr_report_add(check->report, TSR_OUTCOME_PROBLEM, path, &file->uuid,
                       "it has the same UUID as %s, which is used instead", used->name);
        return true;
    }
    TsrError failure;
    g_autoptr(TsrLevel) level = tsr_level_files_load(&check->files, &file->uuid, &failure);
    if (!level) {
        tsr_report_add_failure(check->report, path, &file->uuid, &failure);
        return true;
    }
    check_identity(check, path, level);
    tsr_report_note_encoding(check->report, path, level);
    tsr_blockade_note_differences(check->report, path, level);
    check->other_games += level->is_other_game;
    if (tsr_level_check_finished(level, &failure))
        return !check->solver || level->is_other_game || prove(check, path, level, error);
    bool in_hand = tsr_level_is_marked_unfinished(level) && !placed;
    tsr_report_add(check->report, in_hand ? TSR_OUTCOME_NOTE : TSR_OUTCOME_PROBLEM, path,
                   &level->uuid, "'%s' is unfinished: %s", level->name, failure.message);
    return true;
}

static bool check_progress(Check *check, TsrError *error)
{
    const char *folder = check->files.store->folders[TSR_PART_PROGRESS];
    TsrError failure;
    g_autoptr(GPtrArray) names = tsr_folder_list(folder, &failure);
    if (!names)
        tsr_report_add_failure(check->report, folder, NULL, &failure);
    for (guint i = 0; names && i < names->len; i++) {
        g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
        TsrUuid uuid;
        if (!tsr_name_has_extension(path, ".progress") || !tsr_name_uuid(path, &uuid))
            continue;
        g_autoptr(TsrScores) scores = tsr_scores_read(path, &failure);
        if (!scores)
            tsr_report_add_failure(check->report, path, &uuid, &failure);
        if (!tsr_store_tick(tick, 0, 0, check, error))
            return false;
    }
    return true;
}

static bool run(Check *check, TsrError *error)
{
    const TsrStore *store = check->files.store;
    TsrError failure;
    g_autoptr(TsrSequence) sequence = tsr_store_read_sequence(store, &failure);
    if (!sequence) {
        tsr_report_add_failure(check->report, store->sequence_path, NULL, &failure);
        sequence = tsr_sequence_new();
    }
    if (!tsr_level_files_scan(&check->files, error))
        return false;
    check_sequence(check, sequence);
    g_autoptr(GHashTable) placed = tsr_level_files_placed(&check->files, sequence);
    for (guint i = 0; i < check->files.all->len; i++) {
        const TsrLevelFile *file = check->files.all->pdata[i];
        if (!tsr_store_tick(tick, 0, 0, check, error) ||
            !check_level(check, file, g_hash_table_contains(placed, &file->uuid), error))
            return false;
        check->report->level_count++;
    }
    if (check->solver && check->other_games)
        tsr_report_add(check->report, TSR_OUTCOME_NOTE, store->folders[TSR_PART_LEVELS], NULL,
                       "%zu %s for another game, and so not searched", check->other_games,
                       check->other_games == 1 ? "level is" : "levels are");
    return check_progress(check, error);
}

TsrReport *tsr_store_check(const TsrStore *store, TsrSolver *solver, TsrProgressFunc progress,
                           void *data, TsrError *error)
{
    g_autoptr(TsrReport) report = tsr_report_new();
    Check check = {{store}, report, solver, progress, data};
    bool finished = run(&check, error);
    tsr_level_files_clear(&check.files);
    return finished ? g_steal_pointer(&report) : NULL;
}
