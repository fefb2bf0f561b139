#include "store/listing/entry.h"

#include "store/format/level.h"

static void clear_best(void *data)
{
    TsrBest *best = data;
    g_free((char *)best->name);
    g_free((char *)best->replay);
}

static GArray *copy_bests(const TsrScores *scores, const char *fingerprint)
{
    GArray *bests = tsr_scores_bests(scores, fingerprint);
    for (guint i = 0; i < bests->len; i++) {
        TsrBest *best = &g_array_index(bests, TsrBest, i);
        best->name = g_strdup(best->name);
        best->replay = g_strdup(best->replay);
    }
    g_array_set_clear_func(bests, clear_best);
    return bests;
}

static void add_progress(TsrLevelEntry *entry, const TsrScores *scores, const TsrLevel *level)
{
    if (!tsr_scores_completed(scores, level->fingerprint)) {
        entry->state = tsr_scores_any(scores) ? TSR_LEVEL_CHANGED : TSR_LEVEL_UNSOLVED;
        return;
    }
    if (level->is_other_game) {
        entry->bests = copy_bests(scores, level->fingerprint);
        entry->state = TSR_LEVEL_SOLVED;
        return;
    }
    for (TsrMetric metric = 0; metric < G_N_ELEMENTS(entry->solutions); metric++) {
        TsrBestWin win = tsr_scores_best(scores, level->fingerprint, metric);
        *(metric == TSR_METRIC_MOVES ? &entry->best.moves : &entry->best.distance) = win.score;
        entry->solutions[metric] = g_strdup(win.solution);
        entry->hinted[metric] = win.hinted;
    }
    entry->state = tsr_level_rate(level, entry->best);
}

TsrLevelEntry *tsr_level_entry_new(const TsrStore *store, const TsrLevel *level)
{
    TsrLevelEntry *entry = g_new0(TsrLevelEntry, 1);
    entry->uuid = level->uuid;
    entry->name = g_strdup(level->name);
    entry->game = g_strdup(tsr_level_game(level));
    entry->creators = g_strdupv(level->creators);
    entry->creator_score = tsr_level_creator_score(level);

    TsrError failure;
    bool finished = tsr_level_check_finished(level, &failure);
    g_autoptr(TsrScores) scores =
        finished ? tsr_store_read_scores(store, &level->uuid, &failure) : NULL;
    entry->state = finished ? TSR_LEVEL_UNSOLVED : TSR_LEVEL_UNFINISHED;
    if (scores)
        add_progress(entry, scores, level);
    else
        entry->problem = g_strdup(failure.message);
    return entry;
}

TsrLevelEntry *tsr_level_entry_new_failed(const TsrUuid *uuid, const char *name,
                                          const TsrError *failure)
{
    TsrLevelEntry *entry = g_new0(TsrLevelEntry, 1);
    entry->uuid = *uuid;
    entry->name = g_utf8_make_valid(name, -1);
    entry->creators = g_new0(char *, 1);
    entry->state = failure->code == TSR_ERROR_NOT_FOUND ? TSR_LEVEL_MISSING : TSR_LEVEL_UNREADABLE;
    entry->problem = g_strdup(failure->message);
    return entry;
}

TsrLevelEntry *tsr_level_entry_read(TsrLevelFiles *files, const TsrUuid *uuid, const char *name)
{
    TsrError failure;
    g_autoptr(TsrLevel) level = tsr_level_files_load(files, uuid, &failure);
    if (level)
        return tsr_level_entry_new(files->store, level);
    g_autofree char *path = tsr_level_files_path(files, uuid);
    g_autofree char *file = g_path_get_basename(path);
    return tsr_level_entry_new_failed(uuid, name ? name : file, &failure);
}

TsrLevelEntry *tsr_level_entry_at(TsrLevelFiles *files, const TsrSequence *sequence, size_t page,
                                  size_t place)
{
    const char *name = tsr_sequence_name(sequence, page, place);
    TsrUuid uuid = tsr_level_files_identify(files, name);
    TsrLevelEntry *entry = tsr_level_entry_read(files, &uuid, name);
    entry->number = tsr_sequence_number(page, place);
    return entry;
}

TsrLevelEntry *tsr_level_entry_share(TsrLevelEntry *entry)
{
    g_atomic_int_inc(&entry->sharers);
    return entry;
}

void tsr_level_entry_free(TsrLevelEntry *entry)
{
    if (!entry || g_atomic_int_add(&entry->sharers, -1) > 0)
        return;
    g_free(entry->words);
    g_free(entry->sort_key);
    g_free(entry->name);
    g_free(entry->game);
    g_clear_pointer(&entry->bests, g_array_unref);
    g_strfreev(entry->creators);
    g_free(entry->problem);
    for (size_t i = 0; i < G_N_ELEMENTS(entry->solutions); i++)
        g_free(entry->solutions[i]);
    g_free(entry);
}

const TsrUuid *tsr_level_entry_uuid(const TsrLevelEntry *entry)
{
    return &entry->uuid;
}

size_t tsr_level_entry_number(const TsrLevelEntry *entry)
{
    return entry->number;
}

const char *tsr_level_entry_name(const TsrLevelEntry *entry)
{
    return entry->name;
}

TsrLevelState tsr_level_entry_state(const TsrLevelEntry *entry)
{
    return entry->state;
}

bool tsr_level_entry_is_completed(const TsrLevelEntry *entry)
{
    return entry->state == TSR_LEVEL_SOLVED || entry->state == TSR_LEVEL_MATCHED ||
           entry->state == TSR_LEVEL_BEATEN;
}

const char *tsr_level_entry_problem(const TsrLevelEntry *entry)
{
    return entry->problem;
}

const char *const *tsr_level_entry_creators(const TsrLevelEntry *entry)
{
    return (const char *const *)entry->creators;
}

TsrScore tsr_level_entry_creator_score(const TsrLevelEntry *entry)
{
    return entry->creator_score;
}

TsrScore tsr_level_entry_best(const TsrLevelEntry *entry)
{
    return entry->best;
}

const char *tsr_level_entry_solution(const TsrLevelEntry *entry, TsrMetric metric)
{
    return entry->solutions[metric];
}

bool tsr_level_entry_is_hinted(const TsrLevelEntry *entry, TsrMetric metric)
{
    return entry->hinted[metric];
}

const char *tsr_level_entry_game(const TsrLevelEntry *entry)
{
    return entry->game;
}

size_t tsr_level_entry_best_count(const TsrLevelEntry *entry)
{
    return entry->bests ? entry->bests->len : 0;
}

const TsrBest *tsr_level_entry_best_at(const TsrLevelEntry *entry, size_t index)
{
    return index < tsr_level_entry_best_count(entry) ? &g_array_index(entry->bests, TsrBest, index)
                                                     : NULL;
}

const TsrBest *tsr_level_entry_best_named(const TsrLevelEntry *entry, const char *name)
{
    const TsrBest *best = NULL;
    for (size_t i = 0; (best = tsr_level_entry_best_at(entry, i)); i++)
        if (g_strcmp0(best->name, name) == 0)
            break;
    return best;
}
