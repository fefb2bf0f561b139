#include "backup/archive.h"

#include <string.h>

#include "base/error.h"
#include "base/file.h"
#include "base/json.h"
#include "store/listing/list.h"

enum {
    /* With room for the names and headers of the members. */
    MAX_FILE_BYTES = TSR_ZIP_MAX_UNPACKED + (64 << 20),
};

void tsr_backup_archive_free(TsrBackupArchive *archive)
{
    if (!archive)
        return;
    g_hash_table_unref(archive->by_path);
    g_ptr_array_unref(archive->files);
    g_ptr_array_unref(archive->strangers);
    tsr_zip_free(archive->zip);
    g_free(archive->bytes);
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
    g_autofree char *bytes = g_try_malloc0(member->size + 1);
    if (!bytes)
        tsr_error_set(error, TSR_ERROR_LIMIT, "there is too little memory for the backup");
    return bytes && tsr_zip_unpack(archive->zip, member, bytes, error) ? g_steal_pointer(&bytes)
                                                                       : NULL;
}

static const char *last_part(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

/* A backup that was unpacked and zipped again has everything in one more folder, which this
 * returns. Otherwise that is "". */
static char *check_marker(const TsrBackupArchive *archive, TsrError *error)
{
    TsrZipMember member;
    for (size_t i = 0; tsr_zip_member(archive->zip, i, &member); i++) {
        const char *name = last_part(member.name);
        if (!g_str_equal(name, TSR_BACKUP_MARKER))
            continue;
        g_autofree char *bytes = tsr_backup_archive_read(archive, &member, error);
        g_autoptr(json_t) marker =
            bytes ? tsr_json_parse_foreign(bytes, member.size, name, error) : NULL;
        return marker && tsr_json_check_format(marker, TSR_BACKUP_FORMAT, "the backup", error)
                   ? g_strndup(member.name, (size_t)(name - member.name))
                   : NULL;
    }
    tsr_error_set(error, TSR_ERROR_INVALID,
                  "this is not a Tessera backup: it is a zip with no " TSR_BACKUP_MARKER);
    return NULL;
}

static bool add_file(TsrBackupArchive *archive, const TsrZipMember *member, const char *path)
{
    const char *name = last_part(path);
    g_autofree char *folder = g_strndup(path, name > path ? (size_t)(name - path) - 1 : 0);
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

/* Folders, and what a file manager leaves behind, are not worth a word. */
static bool is_litter(const char *name)
{
    return !*name || *name == '.' || g_str_equal(name, TSR_BACKUP_MARKER);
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

static bool take_member(TsrBackupArchive *archive, const TsrZipMember *member, const char *top,
                        TsrError *error)
{
    const char *path = g_str_has_prefix(member->name, top) ? member->name + strlen(top) : "";
    if (!archive->settings && !archive->settings_problem && g_str_equal(path, TSR_BACKUP_SETTINGS))
        return take_settings(archive, member, error);
    if (!add_file(archive, member, path)) {
        if (!is_litter(last_part(member->name)))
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

static bool read_zip(TsrBackupArchive *archive, size_t size, TsrProgressFunc progress, void *data,
                     TsrError *error)
{
    if (!g_str_has_prefix(archive->bytes, "PK"))
        return TSR_FAIL(error, TSR_ERROR_INVALID, "this is not a Tessera backup: it is %s",
                        size ? "not a zip" : "empty");
    archive->zip = tsr_zip_open(&tsr_backup_kind, archive->bytes, size, error);
    g_autofree char *top = archive->zip ? check_marker(archive, error) : NULL;
    if (!top)
        return false;
    TsrZipMember member;
    for (size_t i = 0; tsr_zip_member(archive->zip, i, &member); i++)
        if (!tsr_store_tick(progress, 0, 0, data, error) ||
            !take_member(archive, &member, top, error))
            return false;
    g_ptr_array_sort(archive->files, compare_parts);
    return true;
}

TsrBackupArchive *tsr_backup_archive_open(const char *path, TsrProgressFunc progress, void *data,
                                          TsrError *error)
{
    size_t size = 0;
    g_autoptr(TsrBackupArchive) archive = g_new(TsrBackupArchive, 1);
    *archive = (TsrBackupArchive){
        .bytes = tsr_file_read(path, MAX_FILE_BYTES, &size, error),
        .files = g_ptr_array_new_with_free_func(g_free),
        .by_path = g_hash_table_new(g_str_hash, g_str_equal),
        .strangers = g_ptr_array_new(),
    };
    return archive->bytes && read_zip(archive, size, progress, data, error)
               ? g_steal_pointer(&archive)
               : NULL;
}
