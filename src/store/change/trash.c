/* Removing and restoring. Each takes several steps. The note of a level's place is written first
 * and deleted last, so a note with no level beside it marks work that was cut short, and either
 * call can finish it. */
#include "store/change/trash.h"

#include "base/error.h"
#include "base/file.h"
#include "store/format/level.h"
#include "store/format/names.h"
#include "store/listing/list.h"

enum {
    NOTE_FORMAT = 1,
    NOTE_MAX_BYTES = 4096,
};

static char *trash_path(const TsrStore *store, const TsrUuid *uuid, const char *extension)
{
    g_autofree char *name = tsr_name_for(uuid, extension);
    return g_build_filename(store->folders[TSR_PART_TRASH], name, NULL);
}

static char *note_path(const TsrStore *store, const TsrUuid *uuid)
{
    return trash_path(store, uuid, ".place");
}

static bool is_in_trash(const TsrStore *store, const TsrUuid *uuid)
{
    g_autofree char *path = tsr_store_path(store, TSR_PART_TRASH, uuid);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

/* Was removing or restoring it cut short, with its file among the levels? */
static bool is_halfway(TsrLevelFiles *files, const TsrUuid *uuid)
{
    g_autofree char *note = note_path(files->store, uuid);
    return g_file_test(note, G_FILE_TEST_EXISTS) && !is_in_trash(files->store, uuid) &&
           tsr_level_files_has(files, uuid);
}

bool tsr_trash_call_off(TsrLevelFiles *files, const TsrUuid *uuid, TsrError *error)
{
    g_autofree char *note = note_path(files->store, uuid);
    return !is_halfway(files, uuid) || tsr_file_remove(note, error);
}

char *tsr_trash_version_path(const TsrStore *store, const TsrUuid *uuid, const char *digest)
{
    g_autofree char *name = tsr_name_for_version(uuid, digest);
    return g_build_filename(store->folders[TSR_PART_TRASH], name, NULL);
}

char *tsr_trash_keep_version(const TsrStore *store, const TsrUuid *uuid, const char *path,
                             TsrError *error)
{
    size_t size = 0;
    g_autofree char *bytes = tsr_file_read(path, TSR_LEVEL_MAX_BYTES, &size, error);
    if (!bytes || !tsr_level_may_overwrite(path, error))
        return NULL;
    g_autofree char *digest = tsr_level_digest(bytes, size);
    g_autofree char *kept = tsr_trash_version_path(store, uuid, digest);
    if (!tsr_folder_make(store->folders[TSR_PART_TRASH], error) ||
        !tsr_file_write(kept, bytes, size, error))
        return NULL;
    return g_steal_pointer(&kept);
}

/* The time tells it from any other, since there may be no bytes to take a digest of. */
bool tsr_trash_take_draft(const TsrStore *store, const TsrUuid *uuid, const char *path,
                          TsrError *error)
{
    g_autofree char *extension = g_strdup_printf(".%" G_GINT64_FORMAT ".draft", g_get_real_time());
    g_autofree char *kept = trash_path(store, uuid, extension);
    return tsr_folder_make(store->folders[TSR_PART_TRASH], error) &&
           tsr_file_move(path, kept, error);
}

/* A level that was removed before under the same UUID becomes an older version, and its place is
 * forgotten. Nothing is overwritten, so this suits a file that is damaged or too new as well. */
static bool make_room(const TsrStore *store, const TsrUuid *uuid, const char *target,
                      TsrError *error)
{
    if (!g_file_test(target, G_FILE_TEST_EXISTS))
        return true;
    size_t size = 0;
    g_autofree char *bytes = tsr_file_read(target, TSR_LEVEL_MAX_BYTES, &size, error);
    if (!bytes)
        return false;
    g_autofree char *digest = tsr_level_digest(bytes, size);
    g_autofree char *older = tsr_trash_version_path(store, uuid, digest);
    g_autofree char *note = note_path(store, uuid);
    return tsr_file_remove(note, error) && tsr_file_move(target, older, error);
}

/* In the trash the file is named by its UUID, so a name that it gave the level must go inside. */
static bool write_name_in(TsrLevelFiles *files, const TsrUuid *uuid, const char *path,
                          TsrError *error)
{
    TsrUuid unused;
    g_autoptr(TsrLevel) level =
        tsr_name_uuid(path, &unused) ? NULL : tsr_level_files_load(files, uuid, NULL);
    g_autofree char *stem = tsr_name_stem(path);
    g_autofree char *text =
        level && g_str_equal(level->name, stem) ? tsr_level_format(level, NULL) : NULL;
    return !text || tsr_level_files_write(files, uuid, text, error);
}

/* Notes where the level stands, for its return, and takes it off its page. */
static bool leave_page(TsrLevelFiles *files, TsrSequence *sequence, const TsrUuid *uuid,
                       TsrError *error)
{
    g_autofree char *path = note_path(files->store, uuid);
    size_t page = 0;
    size_t place = 0;
    if (!sequence || !tsr_level_files_locate(files, sequence, uuid, &page, &place))
        return true;
    g_autoptr(json_t) note = json_pack("{sisIsI}", "format", NOTE_FORMAT, "page",
                                       (json_int_t)page + 1, "place", (json_int_t)place + 1);
    size_t key = tsr_sequence_key(sequence, page);
    if (key != page)
        json_object_set_new(note, "page-key", json_integer((json_int_t)key + 1));
    g_free(tsr_level_files_take_off(files, sequence, uuid));
    return tsr_json_write(path, note, error) &&
           tsr_store_write_sequence(files->store, sequence, error);
}

/* Reads the sequence, or leaves it NULL if it is damaged: the level can still come and go. */
static bool read_sequence_if_sound(const TsrStore *store, TsrSequence **sequence, TsrError *error)
{
    TsrError failure;
    *sequence = tsr_store_read_sequence(store, &failure);
    return *sequence || failure.code != TSR_ERROR_SYSTEM ||
           TSR_FAIL(error, failure.code, "%s", failure.message);
}

bool tsr_store_remove(const TsrStore *store, const TsrUuid *uuid, TsrError *error)
{
    g_autoptr(TsrLock) lock = tsr_store_lock(store, error);
    g_autoptr(TsrSequence) sequence = NULL;
    if (!lock || !read_sequence_if_sound(store, &sequence, error))
        return false;
    g_auto(TsrLevelFiles) files = {store};
    if (!tsr_level_files_has(&files, uuid)) {
        g_autofree char *name = sequence ? tsr_level_files_take_off(&files, sequence, uuid) : NULL;
        return name ? tsr_store_write_sequence(store, sequence, error)
                    : tsr_level_files_fail_missing(&files, uuid, error);
    }
    g_autofree char *path = tsr_level_files_path(&files, uuid);
    g_autofree char *target = tsr_store_path(store, TSR_PART_TRASH, uuid);
    return tsr_folder_make(store->folders[TSR_PART_TRASH], error) &&
           write_name_in(&files, uuid, path, error) && make_room(store, uuid, target, error) &&
           leave_page(&files, sequence, uuid, error) && tsr_file_move(path, target, error);
}

/* Its page may have been moved since. */
static bool return_to_page(TsrLevelFiles *files, TsrSequence *sequence, const TsrUuid *uuid,
                           const json_t *note, TsrError *error)
{
    const json_t *moved = json_object_get(note, "page-key");
    json_int_t key = json_integer_value(moved ? moved : json_object_get(note, "page"));
    json_int_t place = json_integer_value(json_object_get(note, "place"));
    if (!sequence || key < 1 || key > TSR_STORE_MAX_PAGES || place < 1)
        return true;
    size_t page = tsr_sequence_find_key(sequence, (size_t)key - 1);
    size_t unused[2];
    if (tsr_sequence_length(sequence, page) >= TSR_STORE_PAGE_SIZE ||
        tsr_level_files_locate(files, sequence, uuid, &unused[0], &unused[1]))
        return true;
    g_autofree char *name = tsr_name_for(uuid, ".level");
    tsr_sequence_insert(sequence, page, (size_t)MIN(place, G_MAXINT) - 1, name);
    return tsr_store_write_sequence(files->store, sequence, error);
}

static bool return_to_files(TsrLevelFiles *files, const TsrUuid *uuid, TsrError *error)
{
    g_autofree char *from = tsr_store_path(files->store, TSR_PART_TRASH, uuid);
    g_autofree char *to = tsr_store_path(files->store, TSR_PART_LEVELS, uuid);
    if (!is_in_trash(files->store, uuid))
        return TSR_FAIL(error, TSR_ERROR_NOT_FOUND, "%s: no such level is in the trash", from);
    if (tsr_level_files_has(files, uuid))
        return TSR_FAIL(error, TSR_ERROR_CONFLICT,
                        "%s: the store has a level with this UUID; import the file to choose "
                        "between them",
                        from);
    return tsr_level_files_admit(files, uuid, error) && tsr_file_move(from, to, error);
}

bool tsr_store_restore(const TsrStore *store, const TsrUuid *uuid, TsrError *error)
{
    g_autoptr(TsrLock) lock = tsr_store_lock(store, error);
    g_autoptr(TsrSequence) sequence = NULL;
    if (!lock || !read_sequence_if_sound(store, &sequence, error))
        return false;
    g_auto(TsrLevelFiles) files = {store};
    g_autofree char *path = note_path(store, uuid);
    g_autoptr(json_t) note = tsr_json_read(path, NOTE_MAX_BYTES, NULL);
    if (!is_halfway(&files, uuid) && !return_to_files(&files, uuid, error))
        return false;
    /* While the order can't be read, the note is all that remembers the place. */
    return !sequence ||
           (return_to_page(&files, sequence, uuid, note, error) && tsr_file_remove(path, error));
}

static bool stands_for_a_level(TsrLevelFiles *files, const char *name, TsrUuid *uuid)
{
    if (tsr_name_is_for(name, ".place", uuid))
        return is_halfway(files, uuid);
    return tsr_name_is_for(name, ".level", uuid);
}

static TsrLevel *load_removed(const TsrStore *store, const TsrUuid *uuid, TsrError *error)
{
    g_autofree char *path = tsr_store_path(store, TSR_PART_TRASH, uuid);
    return is_in_trash(store, uuid) ? tsr_level_load_stored(path, error)
                                    : tsr_store_load(store, uuid, error);
}

TsrLevelList *tsr_store_list_trash(const TsrStore *store, TsrError *error)
{
    return tsr_store_list_part(store, TSR_PART_TRASH, stands_for_a_level, load_removed, error);
}
