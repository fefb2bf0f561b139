#include "store/format/level.h"

#include <string.h>

#include "base/error.h"
#include "base/file.h"
#include "base/text.h"
#include "store/format/board-json.h"
#include "store/format/body.h"
#include "store/format/names.h"

bool tsr_level_json_has_body(const json_t *document)
{
    return json_object_get(document, "board") || json_object_get(document, "tiles");
}

/* Turns Blockade's older body into today's. Unknown keys under "data" move to "info". */
static bool modernise(json_t *document, TsrError *error)
{
    json_t *data = tsr_json_member(document, "data");
    if (data && !json_is_object(data))
        return TSR_FAIL(error, TSR_ERROR_INVALID, "\"data\" must be an object");
    json_t *board = tsr_board_json_from_cells(document, error);
    if (!board)
        return false;
    json_object_set_new(document, "board", board);
    json_t *info = tsr_json_ensure_object(document, "info");
    json_object_update_missing(info, data);
    if (json_object_get(data, "moves")) {
        json_object_set(tsr_json_ensure_object(info, "creator-score"), "moves",
                        json_object_get(data, "moves"));
        json_object_del(info, "moves");
    }
    json_object_del(document, "data");
    return true;
}

static bool read_measure(const json_t *value, const char *key, int64_t *measure, TsrError *error)
{
    const json_t *member = tsr_json_member(value, key);
    *measure = 0;
    if (member && !tsr_json_whole(member, measure))
        return TSR_FAIL(error, TSR_ERROR_INVALID, "\"%s\" must be a whole number", key);
    *measure = MAX(*measure, 0);
    return true;
}

bool tsr_score_from_json(const json_t *value, TsrScore *score, TsrError *error)
{
    if (value && !json_is_object(value))
        return TSR_FAIL(error, TSR_ERROR_INVALID,
                        "a score must be like {\"moves\": 4, \"distance\": 10}");
    return read_measure(value, "moves", &score->moves, error) &&
           read_measure(value, "distance", &score->distance, error);
}

bool tsr_creator_score_from_json(const json_t *info, TsrScore *score, TsrError *error)
{
    const char *key = tsr_json_member(info, "creator-score") ? "creator-score" : "creator-scores";
    if (tsr_score_from_json(tsr_json_member(info, key), score, error))
        return true;
    tsr_error_prefix(error, "%s", key);
    return false;
}

static char *take_name(TsrLevel *level, const char *text)
{
    char *name = tsr_text_trim(g_strdup(text));
    if (strlen(name) > TSR_LEVEL_MAX_NAME)
        g_hash_table_add(level->long_names, g_strdup(name));
    return name;
}

/* A file name that is a UUID says nothing that is worth writing into the level as its name. */
static bool read_name(TsrLevel *level, const json_t *info, const char *file, TsrError *error)
{
    const json_t *name = tsr_json_member(info, "name");
    if (name && !json_is_string(name))
        return TSR_FAIL(error, TSR_ERROR_INVALID, "\"name\" must be text in quotes");
    level->name = take_name(level, name ? json_string_value(name) : "");
    if (*level->name)
        return true;
    g_free(level->name);
    level->name = tsr_name_stem(file);
    TsrUuid uuid;
    if (!tsr_name_uuid(file, &uuid) && !tsr_name_version_uuid(file, &uuid))
        (void)tsr_level_set_name(level, level->name, NULL);
    return true;
}

static bool read_creators(TsrLevel *level, const json_t *info, TsrError *error)
{
    const json_t *value = tsr_json_member(info, "creators");
    bool single = value && !json_is_array(value);
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (size_t i = 0; i < (single ? 1 : json_array_size(value)); i++) {
        const char *text = json_string_value(single ? value : json_array_get(value, i));
        if (!text)
            return TSR_FAIL(error, TSR_ERROR_INVALID,
                            "\"creators\" must be a list of names in quotes");
        g_autofree char *name = take_name(level, text);
        if (*name)
            g_strv_builder_add(names, name);
    }
    level->creators = g_strv_builder_end(names);
    return true;
}

static bool read_identity(TsrLevel *level, const json_t *info, const char *file, TsrError *error)
{
    if (tsr_name_uuid(file, &level->uuid) || tsr_name_version_uuid(file, &level->uuid))
        return true;
    const json_t *uuid = tsr_json_member(info, "uuid");
    const char *text = json_string_value(uuid);
    if (!uuid || (text && !*text))
        level->uuid = tsr_name_derive_uuid(level->name, level->fingerprint);
    else if (!text || !tsr_uuid_parse(text, &level->uuid, NULL))
        return TSR_FAIL(error, TSR_ERROR_INVALID,
                        "\"uuid\" is not a UUID; take it out, and the level will be given one");
    return true;
}

static void take_stamp(TsrLevel *level, json_t *info)
{
    json_t *stamp = json_object_get(info, TSR_LEVEL_STAMP);
    if (!json_is_string(json_object_get(stamp, "digest")))
        return;
    level->stamp = json_incref(stamp);
    json_object_del(info, TSR_LEVEL_STAMP);
}

static TsrBoard *read_board(json_t *document, TsrError *error)
{
    if (!json_object_get(document, "board") && !modernise(document, error))
        return NULL;
    return tsr_board_from_json(json_object_get(document, "board"), error);
}

bool tsr_level_json_passes_for_puzzle(const json_t *document)
{
    g_autoptr(json_t) copy = tsr_level_json_has_body(document) ? json_deep_copy(document) : NULL;
    g_autoptr(TsrBoard) board = copy ? read_board(copy, NULL) : NULL;
    return board && (tsr_board_check(board, NULL) ||
                     json_is_true(json_object_get(json_object_get(copy, "info"), "unfinished")));
}

/* A puzzle that release 1.0.0 stored or wrote stays one, whatever it has under "game". */
static bool is_other_game(const json_t *document, bool stored)
{
    if (!tsr_body_game(document))
        return false;
    const json_t *info = json_object_get(document, "info");
    bool written = json_object_get(document, "format") && json_object_get(info, "uuid");
    return !(stored || written) || tsr_body_has_format(document) ||
           json_is_true(json_object_get(info, TSR_OTHER_GAME_MARK)) ||
           !tsr_level_json_passes_for_puzzle(document);
}

static bool read_content(TsrLevel *level, bool stored, TsrError *error)
{
    level->is_other_game = is_other_game(level->document, stored);
    level->board = level->is_other_game ? tsr_board_new() : read_board(level->document, error);
    if (level->is_other_game)
        tsr_body_fingerprint(level->document, level->fingerprint);
    else if (level->board)
        tsr_board_fingerprint(level->board, level->fingerprint);
    return level->board != NULL;
}

static bool read_level(TsrLevel *level, const char *file, bool stored, TsrError *error)
{
    json_t *document = level->document;
    if (!tsr_level_json_has_body(document) && !tsr_body_game(document))
        return TSR_FAIL(
            error, TSR_ERROR_INVALID, "not a level: it has no \"board\"%s",
            json_object_get(document, "game") ? ", and its \"game\" is not a name in quotes" : "");
    if (tsr_json_member(document, "info") && !json_is_object(json_object_get(document, "info")))
        return TSR_FAIL(error, TSR_ERROR_INVALID, "\"info\" must be an object");
    if (!read_content(level, stored, error))
        return false;

    json_t *info = tsr_json_ensure_object(document, "info");
    take_stamp(level, info);
    TsrScore score = {0, 0};
    if (!read_name(level, info, file, error) || !read_creators(level, info, error) ||
        !read_identity(level, info, file, error) ||
        (!level->is_other_game && !tsr_creator_score_from_json(info, &score, error)))
        return false;
    tsr_level_set_creator_score(level, score);
    return true;
}

static bool check_format(const json_t *document, const char *name, TsrError *error)
{
    return (tsr_body_game(document) && tsr_body_has_format(document)) ||
           tsr_json_check_format(document, TSR_LEVEL_FORMAT, name, error);
}

static TsrLevel *from_json(json_t *document, const char *name, bool stored, TsrError *error)
{
    if (!check_format(document, name, error))
        return NULL;
    g_autoptr(TsrLevel) level = tsr_level_wrap(json_incref(document));
    if (read_level(level, name, stored, error))
        return g_steal_pointer(&level);
    tsr_error_prefix(error, "%s", name);
    return NULL;
}

TsrLevel *tsr_level_from_json(json_t *document, const char *name, TsrError *error)
{
    return from_json(document, name, false, error);
}

TsrLevel *tsr_level_from_stored_json(json_t *document, const char *name, TsrError *error)
{
    return from_json(document, name, true, error);
}

char *tsr_level_digest(const void *bytes, size_t size)
{
    return g_compute_checksum_for_data(G_CHECKSUM_SHA256, bytes, size);
}

/* Takes over `document`, which was parsed from the bytes and may be NULL. */
static TsrLevel *from_file(json_t *document, const void *bytes, size_t size, const char *name,
                           bool stored, TsrError *error)
{
    TsrLevel *level = document ? from_json(document, name, stored, error) : NULL;
    if (level) {
        level->base = tsr_level_digest(bytes, size);
        level->assumed_encoding = tsr_text_assumed_encoding(bytes, size);
    }
    json_decref(document);
    return level;
}

static TsrLevel *parse(const void *bytes, size_t size, const char *name, bool stored,
                       TsrError *error)
{
    if (size > TSR_LEVEL_MAX_BYTES) {
        tsr_error_set(error, TSR_ERROR_LIMIT, "%s: larger than the limit of %d MiB", name,
                      TSR_LEVEL_MAX_BYTES >> 20);
        return NULL;
    }
    if (size >= 4 && memcmp(bytes, "PK\3\4", 4) == 0) {
        tsr_error_set(error, TSR_ERROR_INVALID,
                      "%s: this is a zip and not one level; if it is a pack, import it", name);
        return NULL;
    }
    return from_file(tsr_json_parse_foreign(bytes, size, name, error), bytes, size, name, stored,
                     error);
}

TsrLevel *tsr_level_parse(const void *bytes, size_t size, const char *name, TsrError *error)
{
    return parse(bytes, size, name, false, error);
}

TsrLevel *tsr_level_parse_stored(const void *bytes, size_t size, const char *name, TsrError *error)
{
    return parse(bytes, size, name, true, error);
}

TsrLevel *tsr_level_load(const char *path, TsrError *error)
{
    size_t size = 0;
    g_autofree char *bytes = tsr_file_read(path, TSR_LEVEL_MAX_BYTES, &size, error);
    return bytes ? tsr_level_parse(bytes, size, path, error) : NULL;
}

TsrLevel *tsr_level_load_stored(const char *path, TsrError *error)
{
    size_t size = 0;
    g_autofree char *bytes = tsr_file_read(path, TSR_LEVEL_MAX_BYTES, &size, error);
    if (!bytes)
        return NULL;
    return from_file(tsr_json_parse(bytes, size, path, error), bytes, size, path, true, error);
}
