#include "backup/order.h"

#include "backup/starters.h"
#include "base/file.h"
#include "store/format/names.h"

static bool backup_has(const TsrMerge *merge, TsrBackupPart part, const TsrStarterFile *starter)
{
    g_autofree char *name = g_path_get_basename(starter->path);
    return tsr_backup_archive_find(merge->archive, part, name);
}

/* The paths of the starter levels that the backup has thrown away. NULL if the backup's order would
 * take a level off its page that has to stay. */
static GPtrArray *find_discarded(const TsrMerge *merge)
{
    const TsrStore *store = merge->files.store;
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (const TsrStarterFile *starter = tsr_starter_files; starter->path; starter++) {
        g_autofree char *path = g_build_filename(tsr_store_folder(store), starter->path, NULL);
        if (!tsr_name_is_level(path) || !g_file_test(path, G_FILE_TEST_EXISTS) ||
            backup_has(merge, TSR_BACKUP_LEVELS, starter))
            continue;
        if (!backup_has(merge, TSR_BACKUP_TRASH, starter) ||
            !tsr_starter_is_untouched(store, starter))
            return NULL;
        g_ptr_array_add(paths, g_steal_pointer(&path));
    }
    return g_steal_pointer(&paths);
}

static bool adopt(const TsrIncoming *incoming, const GPtrArray *discarded, TsrError *error)
{
    TsrLevelFiles *files = &incoming->merge->files;
    for (guint i = 0; discarded && i < discarded->len; i++)
        if (!tsr_file_remove(discarded->pdata[i], error))
            return false;
    return tsr_level_files_sync(files, error) &&
           tsr_incoming_write(incoming, files->store->sequence_path, error) &&
           tsr_incoming_report(incoming, TSR_OUTCOME_MERGED, NULL, "arranged as in the backup");
}

bool tsr_merge_order(const TsrIncoming *incoming, TsrError *error)
{
    TsrMerge *merge = incoming->merge;
    const TsrStore *store = merge->files.store;
    const char *path = incoming->file->path;
    g_autoptr(TsrSequence) sound =
        tsr_sequence_parse_foreign(incoming->bytes, incoming->size, path, error);
    g_autoptr(TsrLock) lock = sound ? tsr_store_lock(store, error) : NULL;
    if (!lock)
        return false;
    if (!tsr_incoming_equals(incoming, store->sequence_path)) {
        g_autoptr(GPtrArray) discarded =
            tsr_starter_is_untouched(store, tsr_starter_like(incoming->file))
                ? find_discarded(merge)
                : NULL;
        if (!discarded && g_file_test(store->sequence_path, G_FILE_TEST_EXISTS))
            return tsr_incoming_stage(incoming, true, error);
        if (!adopt(incoming, discarded, error))
            return false;
    }
    /* A level that is kept under a new UUID still needs a place. */
    return g_hash_table_size(merge->awaited) == 0 || tsr_incoming_stage(incoming, true, error);
}
