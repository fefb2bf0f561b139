/* Each file is merged on its own, and only as far as it is not yet. A fault in one goes into the
 * report. Loading fails only when the data folder can't be written. */
#include <tessera/backup.h>

#include "backup/levels.h"
#include "backup/order.h"
#include "backup/set-aside.h"
#include "backup/wheels.h"
#include "base/error.h"
#include "raffle/kept.h"
#include "store/listing/list.h"

static bool merge_raffle(const TsrIncoming *incoming, TsrError *error)
{
    g_autofree char *folder =
        g_build_filename(incoming->merge->home, tsr_backup_folder(TSR_BACKUP_RAFFLES), NULL);
    TsrOutcome outcome = TSR_OUTCOME_PRESENT;
    if (!tsr_raffle_take_in(folder, incoming->bytes, incoming->size, incoming->file->path, &outcome,
                            error))
        return false;
    return outcome == TSR_OUTCOME_PRESENT
               ? tsr_incoming_report_present(incoming, NULL)
               : tsr_incoming_report(incoming, outcome, NULL, "added the result of a raffle");
}

static bool merge_file(TsrMerge *merge, const TsrBackupFile *file, TsrError *error)
{
    static bool (*const steps[TSR_BACKUP_PART_COUNT])(const TsrIncoming *, TsrError *) = {
        [TSR_BACKUP_WHEELS] = tsr_merge_wheel,      [TSR_BACKUP_RAFFLES] = merge_raffle,
        [TSR_BACKUP_LEVELS] = tsr_merge_level,      [TSR_BACKUP_ORDER] = tsr_merge_order,
        [TSR_BACKUP_PROGRESS] = tsr_merge_progress, [TSR_BACKUP_DRAFTS] = tsr_merge_draft,
        [TSR_BACKUP_TRASH] = tsr_merge_trash,
    };
    g_autofree char *bytes = tsr_backup_archive_read(merge->archive, &file->member, error);
    if (!bytes)
        return false;
    TsrError failure;
    return steps[file->part](&(TsrIncoming){merge, file, bytes, file->member.size}, &failure) ||
           tsr_merge_note_failure(merge, file, &failure, error);
}

static bool merge_all(TsrMerge *merge, TsrProgressFunc progress, void *data, TsrError *error)
{
    const TsrBackupArchive *archive = merge->archive;
    for (guint i = 0; i < archive->files->len; i++)
        if (!tsr_store_tick(progress, i, archive->files->len, data, error) ||
            !merge_file(merge, archive->files->pdata[i], error))
            return false;
    for (guint i = 0; i < archive->strangers->len; i++)
        tsr_report_add(merge->report, TSR_OUTCOME_PROBLEM, archive->strangers->pdata[i], NULL,
                       "left out, since it is no part of a backup");
    if (archive->settings_problem)
        tsr_report_add(merge->report, TSR_OUTCOME_PROBLEM, TSR_BACKUP_SETTINGS, NULL, "%s",
                       archive->settings_problem);
    return tsr_level_files_sync(&merge->files, error) &&
           tsr_merge_staged(merge, progress, data, error);
}

static void clear_merge(TsrMerge *merge)
{
    /* For what arrived before a failure or a cancel. */
    (void)tsr_level_files_sync(&merge->files, NULL);
    tsr_level_files_clear(&merge->files);
    tsr_merge_unstage(merge);
    tsr_report_free(merge->report);
    g_free(merge->staging);
    g_hash_table_unref(merge->staged);
    g_hash_table_unref(merge->awaited);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TsrMerge, clear_merge)

TsrReport *tsr_backup_load(const char *home, const char *path, char **settings,
                           TsrProgressFunc progress, void *data, TsrError *error)
{
    g_autoptr(TsrBackupArchive) archive = tsr_backup_archive_open(path, progress, data, error);
    g_autofree char *folder = tsr_backup_home(home);
    g_autofree char *own = g_build_filename(folder, TSR_BACKUP_STORE, NULL);
    g_autoptr(TsrStore) store = archive ? tsr_store_open(own, error) : NULL;
    if (!store)
        return NULL;
    g_auto(TsrMerge) merge = {
        .archive = archive,
        .home = folder,
        .files = {store},
        .report = tsr_report_new(),
        .staged = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .awaited = g_hash_table_new(NULL, NULL),
    };
    if (!merge_all(&merge, progress, data, error))
        return NULL;
    if (settings)
        *settings = g_steal_pointer(&archive->settings);
    return g_steal_pointer(&merge.report);
}
