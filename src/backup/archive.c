#include "backup/archive.h"

#include <string.h>

#include "store/listing/list.h"

void tsr_backup_archive_free(TsrBackupArchive *archive)
{
    if (!archive)
        return;
    g_hash_table_unref(archive->by_path);
    g_ptr_array_unref(archive->files);
    g_ptr_array_unref(archive->strangers);
    tsr_marked_zip_clear(&archive->file);
    g_free(archive->settings);
    g_free(archive);
}

const TsrBackupFile *tsr_backup_archive_find(const TsrBackupArchive *archive, TsrBackupPart part,
                                             const char *name)
{
    g_autofree char *path = g_strconcat(tsr_backup_folder(part), "/", name, NULL);
    return g_hash_table_lookup(archive->by_path, path);
}

char *tsr_backup_archive_read(const TsrBackupArchive *archive, const TsrZipMember *member,
                              TsrError *error)
{
    return tsr_zip_read(archive->file.zip, member, error);
}

static bool add_file(TsrBackupArchive *archive, const TsrZipMember *member, const char *path)
{
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    g_autofree char *folder = g_strndup(path, slash ? (size_t)(slash - path) : 0);
    for (TsrBackupPart part = 0; part < TSR_BACKUP_PART_COUNT; part++) {
        if (!g_str_equal(folder, tsr_backup_folder(part)) || !tsr_backup_holds(part, name) ||
            g_hash_table_contains(archive->by_path, path))
            continue;
        TsrBackupFile *file = g_new(TsrBackupFile, 1);
        *file = (TsrBackupFile){*member, part, path, name};
        g_ptr_array_add(archive->files, file);
        g_hash_table_insert(archive->by_path, (char *)path, file);
        return true;
    }
    return false;
}

static bool take_settings(TsrBackupArchive *archive, const TsrZipMember *member, TsrError *error)
{
    if (member->size > TSR_BACKUP_MAX_SETTINGS) {
        archive->settings_problem = "left out, since it is past the limit of 16 MiB";
        return true;
    }
    g_autofree char *bytes = tsr_backup_archive_read(archive, member, error);
    if (!bytes)
        return false;
    if (g_utf8_validate_len(bytes, member->size, NULL))
        archive->settings = g_steal_pointer(&bytes);
    else
        archive->settings_problem = "left out, since it is not UTF-8 text";
    return true;
}

static bool take_member(TsrBackupArchive *archive, const TsrZipMember *member, TsrError *error)
{
    const char *path = tsr_marked_zip_path(&archive->file, member);
    if (!archive->settings && !archive->settings_problem && g_str_equal(path, TSR_BACKUP_SETTINGS))
        return take_settings(archive, member, error);
    if (!add_file(archive, member, path)) {
        if (!tsr_marked_zip_is_litter(member, TSR_BACKUP_MARKER))
            g_ptr_array_add(archive->strangers, (char *)member->name);
        return true;
    }
    g_autofree char *bytes = tsr_backup_archive_read(archive, member, error);
    return bytes != NULL;
}

static int compare_parts(const void *a, const void *b)
{
    return (int)(*(TsrBackupFile *const *)a)->part - (int)(*(TsrBackupFile *const *)b)->part;
}

TsrBackupArchive *tsr_backup_archive_open(const char *path, TsrProgressFunc progress, void *data,
                                          TsrError *error)
{
    g_autoptr(TsrBackupArchive) archive = g_new(TsrBackupArchive, 1);
    *archive = (TsrBackupArchive){
        .files = g_ptr_array_new_with_free_func(g_free),
        .by_path = g_hash_table_new(g_str_hash, g_str_equal),
        .strangers = g_ptr_array_new(),
    };
    if (!tsr_marked_zip_open(&archive->file, &tsr_backup_kind, TSR_BACKUP_MARKER, TSR_BACKUP_FORMAT,
                             path, error))
        return NULL;
    TsrZipMember member;
    for (size_t i = 0; tsr_zip_member(archive->file.zip, i, &member); i++)
        if (!tsr_store_tick(progress, 0, 0, data, error) || !take_member(archive, &member, error))
            return NULL;
    g_ptr_array_sort(archive->files, compare_parts);
    return g_steal_pointer(&archive);
}
