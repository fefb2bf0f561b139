#include "backup/set-aside.h"

#include <string.h>

#include "store/change/trash.h"
#include "store/format/level.h"
#include "store/format/names.h"

/* A level has one draft, so a second becomes that of a new level. Its UUID follows from its bytes,
 * so that loading twice makes no third. */
static bool keep_as_new_level(const TsrIncoming *incoming, TsrLevel *draft, TsrError *error)
{
    TsrLevelFiles *files = &incoming->merge->files;
    draft->uuid = tsr_name_derive_uuid(incoming->file->name, draft->base);
    g_clear_pointer(&draft->base, g_free);
    g_autofree char *path = tsr_store_path(files->store, TSR_PART_DRAFTS, &draft->uuid);
    if (g_file_test(path, G_FILE_TEST_EXISTS) || tsr_level_files_has(files, &draft->uuid))
        return tsr_incoming_report_present(incoming, &draft->uuid);
    return tsr_store_save_draft(files->store, draft, error) &&
           tsr_incoming_report(incoming, TSR_OUTCOME_KEPT_BOTH, &draft->uuid,
                               "a level has another draft here, so the backup's is kept as the "
                               "draft of a new level");
}

bool tsr_merge_draft(const TsrIncoming *incoming, TsrError *error)
{
    g_autoptr(TsrLevel) draft =
        tsr_level_parse_stored(incoming->bytes, incoming->size, incoming->file->path, error);
    if (!draft)
        return false;
    g_autofree char *place = tsr_incoming_place(incoming);
    if (tsr_incoming_equals(incoming, place))
        return tsr_incoming_report_present(incoming, &draft->uuid);
    if (g_file_test(place, G_FILE_TEST_EXISTS))
        return keep_as_new_level(incoming, draft, error);
    return tsr_incoming_write(incoming, place, error) &&
           tsr_incoming_report(incoming, TSR_OUTCOME_ADDED, &draft->uuid, "added the draft");
}

/* Without its level, the note of a place would mark a removal that was cut short. */
static bool copy_note(const TsrIncoming *level, const TsrUuid *uuid, TsrError *error)
{
    const TsrBackupArchive *archive = level->merge->archive;
    g_autofree char *name = tsr_name_for(uuid, ".place");
    const TsrBackupFile *file = tsr_backup_archive_find(archive, TSR_BACKUP_TRASH, name);
    if (!file)
        return true;
    g_autofree char *bytes = tsr_backup_archive_read(archive, &file->member, error);
    const TsrIncoming note = {level->merge, file, bytes, file->member.size};
    g_autofree char *place = tsr_incoming_place(&note);
    return bytes && tsr_incoming_write(&note, place, error);
}

/* Where a file goes that can't have its own name: among a level's older versions. */
static char *other_place(const TsrIncoming *incoming)
{
    const TsrStore *store = incoming->merge->files.store;
    const char *name = incoming->file->name;
    g_autofree char *digest = tsr_level_digest(incoming->bytes, incoming->size);
    TsrUuid uuid;
    if (tsr_name_uuid(name, &uuid) || tsr_name_version_uuid(name, &uuid))
        return tsr_trash_version_path(store, &uuid, digest);
    return g_strconcat(store->folders[TSR_PART_TRASH], "/", digest, strrchr(name, '.'), NULL);
}

bool tsr_merge_trash(const TsrIncoming *incoming, TsrError *error)
{
    TsrMerge *merge = incoming->merge;
    const char *name = incoming->file->name;
    if (g_str_has_suffix(name, ".place"))
        return true;
    g_autoptr(TsrLock) lock = tsr_store_lock(merge->files.store, error);
    if (!lock)
        return false;
    TsrUuid uuid;
    bool is_removed_level = tsr_name_is_for(name, ".level", &uuid);
    /* What the backup has thrown away may be in use here, and then could not be restored. */
    g_autofree char *in_use =
        is_removed_level && !tsr_backup_archive_find(merge->archive, TSR_BACKUP_LEVELS, name) &&
                tsr_level_files_has(&merge->files, &uuid)
            ? tsr_level_files_path(&merge->files, &uuid)
            : NULL;
    g_autofree char *place = tsr_incoming_place(incoming);
    g_autofree char *other = other_place(incoming);
    if (tsr_incoming_equals(incoming, place) || (in_use && tsr_incoming_equals(incoming, in_use)))
        return tsr_incoming_report_present(incoming, NULL);
    bool is_free = !in_use && !g_file_test(place, G_FILE_TEST_EXISTS);
    if (!is_free && g_file_test(other, G_FILE_TEST_EXISTS))
        return tsr_incoming_report_present(incoming, NULL);
    return (!is_free || !is_removed_level || copy_note(incoming, &uuid, error)) &&
           tsr_incoming_write(incoming, is_free ? place : other, error) &&
           tsr_incoming_report(incoming, TSR_OUTCOME_ADDED, NULL, "added to the trash");
}
