#include "store/import/levels.h"

#include <string.h>

#include "base/error.h"
#include "base/file.h"
#include "base/text.h"
#include "store/change/trash.h"
#include "store/format/level.h"
#include "store/format/names.h"
#include "store/pack/stamp.h"
#include "store/report/blockade.h"

typedef struct {
    TsrImport *import;
    TsrInput *input;
    TsrLevel *level;
} Arrival;

/* NULL for a file that is not a level, or after reporting why it can't be read. */
static json_t *read_if_level(TsrImport *import, TsrInput *input, const char **assumed_encoding)
{
    bool expected = input->kind == TSR_INPUT_LEVEL || input->kind == TSR_INPUT_MAYBE_LEVEL;
    TsrError failure;
    size_t size = 0;
    g_autofree char *bytes = tsr_file_read(input->path, TSR_LEVEL_MAX_BYTES, &size, &failure);
    g_autoptr(json_t) document =
        bytes ? tsr_json_parse_foreign(bytes, size, input->path, &failure) : NULL;
    *assumed_encoding = document ? tsr_text_assumed_encoding(bytes, size) : NULL;
    if (!expected && !tsr_level_json_has_body(document))
        return NULL;
    if (document && input->kind == TSR_INPUT_MAYBE_LEVEL && !tsr_level_json_has_body(document) &&
        !json_object_get(document, "info") && !json_object_get(document, "format")) {
        input->kind = TSR_INPUT_OTHER;
        tsr_report_add(import->report, TSR_OUTCOME_NOTE, input->path, NULL,
                       "skipped: not a level, since it has no \"%s\"",
                       json_object_get(document, "game") ? "info" : "board");
        return NULL;
    }
    input->kind = TSR_INPUT_LEVEL;
    if (!document)
        tsr_report_add_failure(import->report, input->path, NULL, &failure);
    return g_steal_pointer(&document);
}

static bool is_in_played_store(const TsrInput *input)
{
    g_autofree char *progress = g_build_filename(input->folder, "..", "save-data", NULL);
    return tsr_input_is_in(input, "levels") && g_file_test(progress, G_FILE_TEST_IS_DIR);
}

static TsrLevel *read_level(TsrImport *import, TsrInput *input)
{
    const char *assumed_encoding = NULL;
    g_autoptr(json_t) document = read_if_level(import, input, &assumed_encoding);
    if (!document)
        return NULL;
    TsrError failure;
    TsrLevel *level = is_in_played_store(input)
                          ? tsr_level_from_stored_json(document, input->path, &failure)
                          : tsr_level_from_json(document, input->path, &failure);
    if (level)
        level->assumed_encoding = assumed_encoding;
    else
        tsr_report_add_failure(import->report, input->path, NULL, &failure);
    return level;
}

static bool arrive(const Arrival *arrival, TsrOutcome outcome, const char *message)
{
    TsrInput *input = arrival->input;
    input->arrived = true;
    input->uuid = arrival->level->uuid;
    g_strlcpy(input->fingerprint, arrival->level->fingerprint, sizeof input->fingerprint);
    tsr_uuid_set_add(arrival->import->brought, &input->uuid);
    tsr_report_note_encoding(arrival->import->report, input->path, arrival->level);
    tsr_blockade_note_differences(arrival->import->report, input->path, arrival->level);
    TsrError lack;
    bool finished = tsr_level_check_finished(arrival->level, &lack);
    tsr_report_add(arrival->import->report, outcome, input->path, &input->uuid, "%s%s%s", message,
                   finished ? "" : "; it is unfinished: ", finished ? "" : lack.message);
    return true;
}

static bool put(const Arrival *arrival, TsrOutcome outcome, const char *message, TsrError *error)
{
    TsrError failure;
    g_autofree char *text = tsr_level_format_stored(arrival->level, &failure);
    if (!text) {
        tsr_report_add_failure(arrival->import->report, arrival->input->path, NULL, &failure);
        return true;
    }
    return tsr_level_files_write(&arrival->import->files, &arrival->level->uuid, text, error) &&
           arrive(arrival, outcome, message);
}

/* Where two values first differ, as in ".info.flags[2]"; "" if as a whole, NULL if nowhere. */
static char *find_difference(json_t *a, json_t *b)
{
    if (json_equal(a, b))
        return NULL;
    bool in_step = json_array_size(a) == json_array_size(b);
    for (size_t i = 0; in_step && i < json_array_size(a); i++) {
        g_autofree char *inside = find_difference(json_array_get(a, i), json_array_get(b, i));
        if (inside)
            return g_strdup_printf("[%zu]%s", i, inside);
    }
    if (!json_is_object(a) || !json_is_object(b))
        return g_strdup("");
    for (void *at = json_object_iter(a); at; at = json_object_iter_next(a, at)) {
        const char *key = json_object_iter_key(at);
        g_autofree char *inside =
            find_difference(json_object_iter_value(at), json_object_get(b, key));
        if (inside)
            return g_strconcat(".", key, inside, NULL);
    }
    return find_difference(b, a); /* which has a key more */
}

static char *compare_levels(const TsrLevel *a, const TsrLevel *b)
{
    g_autoptr(json_t) first = tsr_level_to_json(a);
    g_autoptr(json_t) second = tsr_level_to_json(b);
    return find_difference(first, second);
}

static bool has_same_board(const TsrLevel *level, const TsrLevel *stored)
{
    return stored && g_str_equal(stored->fingerprint, level->fingerprint);
}

/* Why a pack's level has not updated one that a pack brought. NULL for any other two levels. */
static char *why_not_updated(const Arrival *arrival, const TsrLevel *stored)
{
    if (arrival->input->kind != TSR_INPUT_PACK || !stored->stamp)
        return NULL;
    if (tsr_level_is_as_stamped(stored))
        return g_strdup_printf("the store has '%s' from a later edition", stored->name);
    return g_strdup_printf("you have changed '%s', and the pack has another version of it",
                           stored->name);
}

/* `difference` is from compare_levels(). */
static char *describe_present(const Arrival *arrival, const TsrLevel *stored,
                              const char *difference)
{
    if (!difference)
        return g_strdup_printf("already in the store as '%s'", stored->name);
    char *why = why_not_updated(arrival, stored);
    return why ? why
               : g_strdup_printf("already in the store as '%s', but this file differs, first at %s",
                                 stored->name, difference + strlen("."));
}

static bool report_present(const Arrival *arrival, const TsrLevel *stored, const char *difference)
{
    g_autofree char *message = describe_present(arrival, stored, difference);
    arrive(arrival, TSR_OUTCOME_PRESENT, message);
    if (difference)
        tsr_report_mark_differing(arrival->import->report);
    return true;
}

static bool replace(const Arrival *arrival, const char *verb, TsrError *error)
{
    TsrLevelFiles *files = &arrival->import->files;
    const TsrLevel *level = arrival->level;
    if (!tsr_level_files_sync(files, error))
        return false;
    g_autofree char *path = tsr_level_files_path(files, &level->uuid);
    TsrError failure;
    g_autofree char *kept = tsr_trash_keep_version(files->store, &level->uuid, path, &failure);
    if (!kept)
        return tsr_import_survive(arrival->import, arrival->input->path, &failure, error);
    g_autofree char *message =
        g_strdup_printf("%s '%s'; the old version is kept as %s", verb, level->name, kept);
    return put(arrival, TSR_OUTCOME_REPLACED, message, error);
}

static char *describe_conflict(const Arrival *arrival, const TsrLevel *stored)
{
    const char *name = arrival->level->name;
    if (!stored)
        return g_strdup_printf("the store has a file that can't be read under the UUID of '%s'",
                               name);
    char *why = why_not_updated(arrival, stored);
    return why ? why
               : g_strdup_printf("the store has a different %s, '%s', under the UUID of '%s'",
                                 stored->is_other_game ? "level" : "board", stored->name, name);
}

static bool report_conflict(const Arrival *arrival, const TsrUuid *uuid, const TsrLevel *stored)
{
    g_autofree char *conflict = describe_conflict(arrival, stored);
    tsr_report_add(arrival->import->report, TSR_OUTCOME_CONFLICT, arrival->input->path, uuid,
                   "conflict: %s", conflict);
    return true;
}

/* The second UUID follows from the first and the board, so keeping both twice makes no third. */
static bool settle_conflict(const Arrival *arrival, const TsrLevel *stored, TsrError *error)
{
    TsrLevelFiles *files = &arrival->import->files;
    TsrLevel *level = arrival->level;
    TsrUuid first = level->uuid;
    g_autoptr(TsrLevel) twin = NULL;
    arrival->input->renumbered = true;
    do {
        char text[TSR_UUID_TEXT_SIZE];
        level->uuid = tsr_name_derive_uuid(tsr_uuid_format(&level->uuid, text), level->fingerprint);
        tsr_level_free(twin);
        twin = tsr_level_files_load(files, &level->uuid, NULL);
        if (has_same_board(level, twin))
            return report_present(arrival, twin, NULL);
    } while (tsr_level_files_has(files, &level->uuid));
    if (arrival->import->choice != TSR_CONFLICT_KEEP_BOTH)
        return report_conflict(arrival, &first, stored);
    g_autofree char *message = g_strdup_printf("added '%s' under a new UUID", level->name);
    return put(arrival, TSR_OUTCOME_KEPT_BOTH, message, error);
}

/* A level that the store had by other means is stamped too, so that the next edition updates it. */
static bool stamp_present(const Arrival *arrival, const TsrLevel *stored, TsrError *error)
{
    if (tsr_level_arrived_as(stored, arrival->level))
        return report_present(arrival, stored, NULL);
    g_autofree char *message = describe_present(arrival, stored, NULL);
    return put(arrival, TSR_OUTCOME_PRESENT, message, error);
}

/* The player has changed the level and the author has not, so there is nothing to choose. */
static bool keep_changed(const Arrival *arrival, const TsrLevel *stored)
{
    tsr_report_add(arrival->import->report, TSR_OUTCOME_NOTE, arrival->input->path, &stored->uuid,
                   "kept your version of '%s', which this edition has not changed", stored->name);
    return report_present(arrival, stored, NULL);
}

static bool take(const Arrival *arrival, TsrError *error)
{
    TsrImport *import = arrival->import;
    const TsrLevel *level = arrival->level;
    if (!tsr_level_files_has(&import->files, &level->uuid)) {
        g_autofree char *message = g_strdup_printf("added '%s'", level->name);
        return put(arrival, TSR_OUTCOME_ADDED, message, error);
    }
    TsrError failure;
    g_autoptr(TsrLevel) stored = tsr_level_files_load(&import->files, &level->uuid, &failure);
    if (!stored && failure.code == TSR_ERROR_SYSTEM)
        return TSR_FAIL(error, failure.code, "%s", failure.message);
    g_autofree char *difference = stored ? compare_levels(level, stored) : NULL;
    if (stored && arrival->input->kind == TSR_INPUT_PACK) {
        if (!difference)
            return stamp_present(arrival, stored, error);
        if (tsr_level_is_as_stamped(stored) && !tsr_level_is_later(stored, level))
            return replace(arrival, "updated", error);
        if (tsr_level_arrived_as(stored, level) && tsr_level_is_later(level, stored))
            return keep_changed(arrival, stored);
    }
    /* Two files of one import must not take turns at replacing each other. */
    if (import->choice == TSR_CONFLICT_REPLACE &&
        !g_hash_table_contains(import->brought, &level->uuid) && (difference || !stored))
        return replace(arrival, "replaced by", error);
    return has_same_board(level, stored) ? report_present(arrival, stored, difference)
                                         : settle_conflict(arrival, stored, error);
}

bool tsr_import_take(TsrImport *import, TsrInput *input, TsrLevel *level, TsrError *error)
{
    TsrError failure;
    if (!tsr_level_check_names(level, &failure) ||
        !(tsr_level_check_finished(level, &failure) || tsr_level_is_marked_unfinished(level))) {
        g_autofree char *member = tsr_name_for(&level->uuid, ".level");
        if (input->kind == TSR_INPUT_PACK)
            tsr_error_prefix(&failure, "%s", member);
        tsr_report_add_failure(import->report, input->path, NULL, &failure);
        return true;
    }
    /* The lock is taken for each level, so that a long import keeps no player waiting. */
    g_autoptr(TsrLock) lock = tsr_import_lock(import, error);
    return lock && take(&(Arrival){import, input, level}, error);
}

bool tsr_import_level(TsrImport *import, TsrInput *input, TsrError *error)
{
    g_autoptr(TsrLevel) level = read_level(import, input);
    return !level || tsr_import_take(import, input, level, error);
}
