#include "store/level-files.h"

#include <string.h>

#include "base/error.h"
#include "base/file.h"
#include "store/format/level.h"
#include "store/format/names.h"

static void free_file(void *file)
{
    g_free(((TsrLevelFile *)file)->name);
    g_free(file);
}

void tsr_level_files_clear(TsrLevelFiles *files)
{
    g_clear_pointer(&files->by_uuid, g_hash_table_unref);
    g_clear_pointer(&files->by_name, g_hash_table_unref);
    g_clear_pointer(&files->all, g_ptr_array_unref);
}

static char *path_of(const TsrLevelFiles *files, const char *name)
{
    return g_build_filename(files->store->folders[TSR_PART_LEVELS], name, NULL);
}

/* Reading a pipe that lies among the levels would wait for ever. */
static TsrLevel *load_file(const char *path, TsrError *error)
{
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return tsr_level_load_stored(path, error);
    tsr_error_set(error, TSR_ERROR_INVALID, "%s: not a plain file", path);
    return NULL;
}

static TsrUuid stand_in_uuid(const char *name)
{
    g_autofree char *stem = tsr_name_stem(name);
    return tsr_name_derive_uuid(stem, "");
}

static bool has_usual_name(const TsrLevelFile *file)
{
    g_autofree char *usual = tsr_name_for(&file->uuid, ".level");
    return g_str_equal(file->name, usual);
}

static void add_file(TsrLevelFiles *files, const char *name)
{
    TsrLevelFile *file = g_new(TsrLevelFile, 1);
    file->name = g_strdup(name);
    if (!tsr_name_uuid(name, &file->uuid)) {
        g_autofree char *path = path_of(files, name);
        g_autoptr(TsrLevel) level = load_file(path, NULL);
        file->uuid = level ? level->uuid : stand_in_uuid(name);
        g_hash_table_insert(files->by_name, tsr_name_stem(name), file);
    }
    g_ptr_array_add(files->all, file);
    if (!g_hash_table_contains(files->by_uuid, &file->uuid) || has_usual_name(file))
        g_hash_table_insert(files->by_uuid, &file->uuid, file);
}

bool tsr_level_files_scan(TsrLevelFiles *files, TsrError *error)
{
    if (files->all)
        return true;
    g_autoptr(GPtrArray) names = tsr_folder_list(files->store->folders[TSR_PART_LEVELS], error);
    if (!names)
        return false;
    files->all = g_ptr_array_new_with_free_func(free_file);
    files->by_uuid = g_hash_table_new(tsr_uuid_hash, tsr_uuid_equal);
    files->by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < names->len; i++)
        if (tsr_name_is_level(names->pdata[i]))
            add_file(files, names->pdata[i]);
    return true;
}

char *tsr_level_files_path(TsrLevelFiles *files, const TsrUuid *uuid)
{
    g_autofree char *usual = tsr_store_path(files->store, TSR_PART_LEVELS, uuid);
    const TsrLevelFile *file = NULL;
    if (!g_file_test(usual, G_FILE_TEST_EXISTS) && tsr_level_files_scan(files, NULL))
        file = g_hash_table_lookup(files->by_uuid, uuid);
    return file ? path_of(files, file->name) : g_steal_pointer(&usual);
}

bool tsr_level_files_has(TsrLevelFiles *files, const TsrUuid *uuid)
{
    g_autofree char *path = tsr_level_files_path(files, uuid);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

bool tsr_level_files_fail_missing(const TsrLevelFiles *files, const TsrUuid *uuid, TsrError *error)
{
    g_autofree char *path = tsr_store_path(files->store, TSR_PART_LEVELS, uuid);
    return TSR_FAIL(error, TSR_ERROR_NOT_FOUND, "%s: the level's file is missing", path);
}

TsrLevel *tsr_level_files_load(TsrLevelFiles *files, const TsrUuid *uuid, TsrError *error)
{
    g_autofree char *path = tsr_level_files_path(files, uuid);
    TsrLevel *level = load_file(path, error);
    if (!level && !g_file_test(path, G_FILE_TEST_EXISTS) && tsr_level_files_scan(files, error))
        (void)tsr_level_files_fail_missing(files, uuid, error);
    return level;
}

TsrUuid tsr_level_files_identify(TsrLevelFiles *files, const char *name)
{
    TsrUuid uuid;
    if (tsr_name_uuid(name, &uuid))
        return uuid;
    g_autofree char *stem = tsr_name_stem(name);
    const TsrLevelFile *file =
        tsr_level_files_scan(files, NULL) ? g_hash_table_lookup(files->by_name, stem) : NULL;
    return file ? file->uuid : stand_in_uuid(name);
}

bool tsr_level_files_locate(TsrLevelFiles *files, const TsrSequence *sequence, const TsrUuid *uuid,
                            size_t *page, size_t *place)
{
    for (*page = 0; *page < tsr_sequence_page_count(sequence); ++*page) {
        for (*place = 0; *place < tsr_sequence_length(sequence, *page); ++*place) {
            TsrUuid there =
                tsr_level_files_identify(files, tsr_sequence_name(sequence, *page, *place));
            if (tsr_uuid_equal(&there, uuid))
                return true;
        }
    }
    return false;
}

GHashTable *tsr_level_files_placed(TsrLevelFiles *files, const TsrSequence *sequence)
{
    GHashTable *placed = tsr_uuid_set_new();
    for (size_t page = 0; page < tsr_sequence_page_count(sequence); page++) {
        for (size_t place = 0; place < tsr_sequence_length(sequence, page); place++) {
            TsrUuid uuid =
                tsr_level_files_identify(files, tsr_sequence_name(sequence, page, place));
            tsr_uuid_set_add(placed, &uuid);
        }
    }
    return placed;
}

char *tsr_level_files_take_off(TsrLevelFiles *files, TsrSequence *sequence, const TsrUuid *uuid)
{
    char *taken = NULL;
    for (size_t page = tsr_sequence_page_count(sequence); page-- > 0;) {
        for (size_t place = tsr_sequence_length(sequence, page); place-- > 0;) {
            const char *name = tsr_sequence_name(sequence, page, place);
            TsrUuid there = tsr_level_files_identify(files, name);
            if (!tsr_uuid_equal(&there, uuid))
                continue;
            g_free(taken);
            taken = g_strdup(name);
            tsr_sequence_remove(sequence, page, place);
        }
    }
    return taken;
}

bool tsr_level_files_admit(TsrLevelFiles *files, const TsrUuid *uuid, TsrError *error)
{
    if (!tsr_level_files_scan(files, error))
        return false;
    if (files->all->len >= TSR_STORE_MAX_LEVELS)
        return TSR_FAIL(error, TSR_ERROR_LIMIT, "%s: the store is at its limit of 100,000 levels",
                        tsr_store_folder(files->store));
    g_autofree char *name = tsr_name_for(uuid, ".level");
    add_file(files, name);
    return tsr_folder_make(files->store->folders[TSR_PART_LEVELS], error);
}

bool tsr_level_files_write(TsrLevelFiles *files, const TsrUuid *uuid, const char *text,
                           TsrError *error)
{
    g_autofree char *path = tsr_level_files_path(files, uuid);
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        return tsr_file_write(path, text, strlen(text), error);
    if (!tsr_level_files_admit(files, uuid, error) ||
        !tsr_file_add(path, text, strlen(text), error))
        return false;
    files->unsynced = true;
    return true;
}

bool tsr_level_files_sync(TsrLevelFiles *files, TsrError *error)
{
    bool needed = files->unsynced;
    files->unsynced = false;
    return !needed || tsr_folder_sync(files->store->folders[TSR_PART_LEVELS], error);
}

TsrLevel *tsr_store_load(const TsrStore *store, const TsrUuid *uuid, TsrError *error)
{
    g_auto(TsrLevelFiles) files = {store};
    return tsr_level_files_load(&files, uuid, error);
}
