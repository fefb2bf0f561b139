#include "store/store.h"

#include <string.h>

#include "base/error.h"
#include "base/file.h"
#include "store/format/level.h"
#include "store/format/names.h"
#include "store/starter.h"

static const struct {
    const char *folder;
    const char *extension;
} parts[TSR_PART_COUNT] = {
    [TSR_PART_ROOT] = {NULL, NULL},
    [TSR_PART_LEVELS] = {"levels", ".level"},
    [TSR_PART_PROGRESS] = {"save-data/progress", ".progress"},
    [TSR_PART_TRASH] = {"trash", ".level"},
    [TSR_PART_DRAFTS] = {"drafts", ".draft"},
};

static TsrStore *open_folder(const char *folder, TsrError *error)
{
    if (!*folder) {
        tsr_error_set(error, TSR_ERROR_INVALID, "the name of the store's folder is empty");
        return NULL;
    }
    if (g_file_test(folder, G_FILE_TEST_EXISTS) && !g_file_test(folder, G_FILE_TEST_IS_DIR)) {
        tsr_error_set(error, TSR_ERROR_INVALID, "%s: a store is a folder, and this is a file",
                      folder);
        return NULL;
    }
    TsrStore *store = g_new0(TsrStore, 1);
    for (TsrStorePart part = 0; part < TSR_PART_COUNT; part++)
        store->folders[part] = g_build_filename(folder, parts[part].folder, NULL);
    for (TsrStorePart part = 0; part <= TSR_PART_PROGRESS; part++)
        store->watched[part] = store->folders[part];
    store->sequence_path = g_build_filename(folder, "sequence.json", NULL);
    store->swept = g_new0(int, 1);
    return store;
}

TsrStore *tsr_store_open(const char *folder, TsrError *error)
{
    if (folder)
        return open_folder(folder, error);
    g_autofree char *home = tsr_home();
    g_autofree char *own = g_build_filename(home, "store", NULL);
    return tsr_starter_seed(own, error) ? open_folder(own, error) : NULL;
}

void tsr_store_free(TsrStore *store)
{
    if (!store)
        return;
    for (TsrStorePart part = 0; part < TSR_PART_COUNT; part++)
        g_free(store->folders[part]);
    g_free(store->sequence_path);
    g_free(store->swept);
    g_free(store);
}

const char *tsr_store_folder(const TsrStore *store)
{
    return store->folders[TSR_PART_ROOT];
}

const char *const *tsr_store_watch_folders(const TsrStore *store)
{
    return store->watched;
}

char *tsr_store_path(const TsrStore *store, TsrStorePart part, const TsrUuid *uuid)
{
    g_autofree char *name = tsr_name_for(uuid, parts[part].extension);
    return g_build_filename(store->folders[part], name, NULL);
}

TsrLock *tsr_store_lock_asking(const TsrStore *store, TsrWaitFunc also, void *data, TsrError *error)
{
    const char *folder = tsr_store_folder(store);
    TsrLock *lock =
        tsr_folder_make(folder, error) ? tsr_lock_take_asking(folder, also, data, error) : NULL;
    if (lock && g_atomic_int_compare_and_exchange(store->swept, false, true))
        for (TsrStorePart part = 0; part < TSR_PART_COUNT; part++)
            tsr_folder_sweep(store->folders[part]);
    return lock;
}

TsrLock *tsr_store_lock(const TsrStore *store, TsrError *error)
{
    return tsr_store_lock_asking(store, NULL, NULL, error);
}

static bool is_absent(const TsrError *failure, TsrError *error)
{
    if (failure->code != TSR_ERROR_NOT_FOUND && error)
        *error = *failure;
    return failure->code == TSR_ERROR_NOT_FOUND;
}

TsrSequence *tsr_store_read_sequence(const TsrStore *store, TsrError *error)
{
    TsrError failure;
    TsrSequence *sequence = tsr_sequence_read(store->sequence_path, &failure);
    return !sequence && is_absent(&failure, error) ? tsr_sequence_new() : sequence;
}

bool tsr_store_write_sequence(const TsrStore *store, const TsrSequence *sequence, TsrError *error)
{
    g_autofree char *text = tsr_sequence_format(sequence, error);
    return text && tsr_file_write(store->sequence_path, text, strlen(text), error);
}

TsrScores *tsr_store_read_scores(const TsrStore *store, const TsrUuid *uuid, TsrError *error)
{
    g_autofree char *path = tsr_store_path(store, TSR_PART_PROGRESS, uuid);
    TsrError failure;
    TsrScores *scores = tsr_scores_read(path, &failure);
    return !scores && is_absent(&failure, error) ? tsr_scores_new() : scores;
}

bool tsr_store_write_scores(const TsrStore *store, const TsrUuid *uuid, const TsrScores *scores,
                            TsrError *error)
{
    if (!tsr_scores_changed(scores))
        return true;
    g_autofree char *path = tsr_store_path(store, TSR_PART_PROGRESS, uuid);
    g_autofree char *text = tsr_scores_format(scores, error);
    return text && tsr_folder_make(store->folders[TSR_PART_PROGRESS], error) &&
           tsr_file_write(path, text, strlen(text), error);
}

bool tsr_store_merge_scores(const TsrStore *store, const TsrUuid *uuid, const TsrScores *wins,
                            const char *fingerprint, TsrError *error)
{
    g_autoptr(TsrScores) scores = tsr_store_read_scores(store, uuid, error);
    if (!scores)
        return false;
    tsr_scores_merge(scores, wins, fingerprint);
    return tsr_store_write_scores(store, uuid, scores, error);
}

bool tsr_store_record_win(const TsrStore *store, const TsrLevel *level, const char *solution,
                          bool hinted, TsrError *error)
{
    TsrScore score;
    g_autofree char *moves = NULL;
    if (!tsr_level_replay(level, solution, &score, &moves, error))
        return false;
    g_autoptr(TsrScores) win = tsr_scores_new();
    tsr_scores_add_win(win, level->fingerprint, score, moves, hinted);
    g_autoptr(TsrLock) lock = tsr_store_lock(store, error);
    return lock && tsr_store_merge_scores(store, &level->uuid, win, NULL, error);
}
