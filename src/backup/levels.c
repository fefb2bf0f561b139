#include "backup/levels.h"

#include <string.h>

#include "backup/starters.h"
#include "base/file.h"
#include "store/change/trash.h"
#include "store/format/level.h"
#include "store/format/names.h"

/* A level that was removed after the backup was made comes back to its own place. */
static bool bring_out_of_trash(TsrLevelFiles *files, const TsrUuid *uuid, TsrError *error)
{
    g_autofree char *removed = tsr_store_path(files->store, TSR_PART_TRASH, uuid);
    return !g_file_test(removed, G_FILE_TEST_EXISTS) ||
           tsr_store_restore(files->store, uuid, error);
}

static bool add_level(const TsrIncoming *incoming, const TsrLevel *level, TsrError *error)
{
    TsrLevelFiles *files = &incoming->merge->files;
    g_autofree char *place = tsr_incoming_place(incoming);
    if (!tsr_level_files_admit(files, &level->uuid, error))
        return false;
    files->unsynced = true;
    return tsr_file_add(place, incoming->bytes, incoming->size, error);
}

static bool is_starter(const TsrIncoming *incoming, const TsrStarterFile *starter)
{
    return starter && starter->size == incoming->size &&
           memcmp(starter->bytes, incoming->bytes, starter->size) == 0;
}

/* TSR_OUTCOME_CONFLICT leaves it to the import. */
static bool settle(const TsrIncoming *incoming, const TsrLevel *level, TsrOutcome *outcome,
                   TsrError *error)
{
    TsrLevelFiles *files = &incoming->merge->files;
    g_autoptr(TsrLock) lock = tsr_store_lock(files->store, error);
    if (!lock)
        return false;
    g_autofree char *place = tsr_incoming_place(incoming);
    g_autofree char *own = tsr_level_files_path(files, &level->uuid);
    const TsrStarterFile *starter = tsr_starter_like(incoming->file);
    if (!g_file_test(own, G_FILE_TEST_EXISTS) && !g_file_test(place, G_FILE_TEST_EXISTS)) {
        *outcome = TSR_OUTCOME_ADDED;
        return add_level(incoming, level, error);
    }
    if (tsr_incoming_equals(incoming, place) || tsr_incoming_equals(incoming, own) ||
        is_starter(incoming, starter)) {
        *outcome = TSR_OUTCOME_PRESENT;
        return true;
    }
    bool gives_way = starter && tsr_starter_is_untouched(files->store, starter);
    *outcome = gives_way ? TSR_OUTCOME_REPLACED : TSR_OUTCOME_CONFLICT;
    return !gives_way || tsr_incoming_write(incoming, place, error);
}

bool tsr_merge_level(const TsrIncoming *incoming, TsrError *error)
{
    TsrLevelFiles *files = &incoming->merge->files;
    incoming->merge->report->level_count++;
    g_autoptr(TsrLevel) level =
        tsr_level_parse_stored(incoming->bytes, incoming->size, incoming->file->path, error);
    if (!level)
        return false;
    bool is_new = !tsr_level_files_has(files, &level->uuid);
    TsrOutcome outcome = TSR_OUTCOME_CONFLICT;
    if ((is_new && !bring_out_of_trash(files, &level->uuid, error)) ||
        !settle(incoming, level, &outcome, error))
        return false;
    if (outcome == TSR_OUTCOME_CONFLICT)
        return tsr_incoming_stage(incoming, true, error);
    if (outcome == TSR_OUTCOME_PRESENT && !is_new) {
        tsr_incoming_report_present(incoming, &level->uuid);
    } else {
        g_autofree char *message = g_strdup_printf(
            is_new ? "added '%s'" : "'%s' took the place of the starter level", level->name);
        tsr_incoming_report(incoming, is_new ? TSR_OUTCOME_ADDED : outcome, &level->uuid, message);
    }
    /* The order calls such a level by its file's name, which the import must see to follow it. */
    TsrUuid named;
    return tsr_name_uuid(incoming->file->name, &named) ||
           tsr_incoming_stage(incoming, false, error);
}

bool tsr_merge_progress(const TsrIncoming *incoming, TsrError *error)
{
    TsrMerge *merge = incoming->merge;
    const char *path = incoming->file->path;
    g_autoptr(json_t) document =
        tsr_json_parse_foreign(incoming->bytes, incoming->size, path, error);
    g_autoptr(TsrScores) wins = document ? tsr_scores_from_json(document, path, error) : NULL;
    g_autoptr(TsrLock) lock = wins ? tsr_store_lock(merge->files.store, error) : NULL;
    TsrUuid uuid;
    if (!lock || !tsr_name_uuid(path, &uuid))
        return false;
    /* A level that is kept under a new UUID takes its scores along. */
    g_autofree char *level = tsr_name_for(&uuid, ".level");
    if (g_hash_table_contains(merge->awaited,
                              tsr_backup_archive_find(merge->archive, TSR_BACKUP_LEVELS, level)) &&
        !tsr_incoming_stage(incoming, false, error))
        return false;
    g_autofree char *place = tsr_incoming_place(incoming);
    size_t size = 0;
    g_autofree char *before = tsr_file_read(place, TSR_LEVEL_MAX_BYTES, &size, NULL);
    if (!g_file_test(place, G_FILE_TEST_EXISTS))
        return tsr_incoming_write(incoming, place, error) &&
               tsr_incoming_report(incoming, TSR_OUTCOME_ADDED, &uuid, "added its scores");
    if (!tsr_store_merge_scores(merge->files.store, &uuid, wins, NULL, error))
        return false;
    return before && tsr_file_equals(place, before, size)
               ? tsr_incoming_report_present(incoming, &uuid)
               : tsr_incoming_report(incoming, TSR_OUTCOME_MERGED, &uuid, "merged its scores");
}

/* The import leaves out a file whose board the store has, whatever else it says. */
static bool keep_version(TsrMerge *merge, const char *staged, const TsrUuid *uuid, TsrError *error)
{
    const TsrBackupFile *file = g_hash_table_lookup(merge->staged, staged);
    g_autofree char *bytes = tsr_backup_archive_read(merge->archive, &file->member, error);
    g_autoptr(TsrLock) lock = bytes ? tsr_store_lock(merge->files.store, error) : NULL;
    if (!lock)
        return false;
    const TsrIncoming incoming = {merge, file, bytes, file->member.size};
    g_autofree char *digest = tsr_level_digest(bytes, incoming.size);
    g_autofree char *kept = tsr_trash_version_path(merge->files.store, uuid, digest);
    if (tsr_incoming_equals(&incoming, kept))
        return tsr_incoming_report_present(&incoming, uuid);
    g_autoptr(TsrLevel) level = tsr_level_parse_stored(bytes, incoming.size, file->path, error);
    if (!level || !tsr_incoming_write(&incoming, kept, error))
        return false;
    tsr_report_add(merge->report, TSR_OUTCOME_KEPT_BOTH, file->path, uuid,
                   "the board of '%s' is here with another name or other details, so the backup's "
                   "version is kept in the store's trash folder",
                   level->name);
    return true;
}

bool tsr_merge_staged(TsrMerge *merge, TsrProgressFunc progress, void *data, TsrError *error)
{
    if (!merge->staging)
        return true;
    g_autoptr(TsrReport) report =
        tsr_store_import(merge->files.store, (const char *[]){merge->staging, NULL},
                         TSR_CONFLICT_KEEP_BOTH, progress, data, error);
    for (size_t i = 0; report && i < tsr_report_count(report); i++) {
        const char *staged = tsr_report_path(report, i);
        const TsrBackupFile *file = g_hash_table_lookup(merge->staged, staged);
        TsrOutcome outcome = tsr_report_outcome(report, i);
        if (!g_hash_table_contains(merge->awaited, file) || outcome == TSR_OUTCOME_NOTE)
            continue;
        if (!tsr_report_differs(report, i))
            tsr_report_add(merge->report, outcome, file->path, tsr_report_uuid(report, i), "%s",
                           tsr_report_message(report, i));
        else if (!keep_version(merge, staged, tsr_report_uuid(report, i), error))
            return false;
    }
    return report != NULL;
}
