#include "store/format/level.h"

#include <string.h>

#include "base/file.h"
#include "store/format/board-json.h"

enum {
    LONGEST_FILE_STEM = 50, /* characters, so at most 200 bytes */
};

/* A new object that starts with `key`, unless `object` has a place for it already. */
static json_t *with_leading(json_t *object, const char *key, json_t *value)
{
    json_t *result = json_object();
    if (!json_object_get(object, key))
        json_object_set_new(result, key, json_null());
    json_object_update(result, object);
    json_object_set_new(result, key, value);
    return result;
}

static void write_measure(json_t *score, const char *key, int64_t measure)
{
    if (measure > 0)
        json_object_set_new(score, key, json_integer(measure));
    else
        json_object_del(score, key);
}

static void write_score(json_t *info, const char *key, TsrScore score)
{
    json_t *value = tsr_json_unshare(info, key);
    write_measure(value, "moves", score.moves);
    write_measure(value, "distance", score.distance);
    if (json_object_size(value) == 0)
        json_object_del(info, key);
}

/* The other spelling is only read, but must not keep a score that no longer holds. */
static void write_creator_score(json_t *info, TsrScore score)
{
    write_score(info, "creator-score", score);
    if (json_is_object(json_object_get(info, "creator-scores")))
        write_score(info, "creator-scores", (TsrScore){0, 0});
}

static void write_puzzle(const TsrLevel *level, json_t *document)
{
    tsr_board_update_json(level->board, tsr_json_unshare(document, "board"));
    json_t *info = json_object_get(document, "info");
    write_creator_score(info, tsr_level_creator_score(level));
    if (!tsr_board_check(level->board, NULL))
        json_object_set_new(info, "unfinished", json_true());
    else if (tsr_level_is_marked_unfinished(level))
        json_object_del(info, "unfinished");
}

json_t *tsr_level_to_json(const TsrLevel *level)
{
    g_autoptr(json_t) document = json_copy(level->document);
    char uuid[TSR_UUID_TEXT_SIZE];
    json_t *info = with_leading(json_object_get(document, "info"), "uuid",
                                json_string(tsr_uuid_format(&level->uuid, uuid)));
    json_object_set_new(document, "info", info);
    if (level->is_other_game) {
        if (tsr_level_json_passes_for_puzzle(document))
            json_object_set_new(info, TSR_OTHER_GAME_MARK, json_true());
        return g_steal_pointer(&document);
    }
    write_puzzle(level, document);
    return with_leading(document, "format", json_integer(TSR_LEVEL_FORMAT));
}

char *tsr_level_format(const TsrLevel *level, TsrError *error)
{
    g_autoptr(json_t) document = tsr_level_to_json(level);
    return tsr_json_format(document, TSR_LEVEL_MAX_BYTES, "the level", error);
}

char *tsr_level_format_stored(const TsrLevel *level, TsrError *error)
{
    g_autoptr(json_t) document = tsr_level_to_json(level);
    if (level->stamp)
        json_object_set(json_object_get(document, "info"), TSR_LEVEL_STAMP, level->stamp);
    return tsr_json_format(document, TSR_LEVEL_MAX_BYTES, "the level", error);
}

bool tsr_level_may_overwrite(const char *path, TsrError *error)
{
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return true;
    g_autoptr(json_t) document = tsr_json_read(path, TSR_LEVEL_MAX_BYTES, NULL);
    return json_number_value(json_object_get(document, "format")) <= TSR_LEVEL_FORMAT ||
           tsr_json_check_format(document, TSR_LEVEL_FORMAT, path, error);
}

bool tsr_level_export(const TsrLevel *level, const char *path, TsrError *error)
{
    g_autofree char *text = tsr_level_format(level, error);
    return text && tsr_level_may_overwrite(path, error) &&
           tsr_file_write(path, text, strlen(text), error);
}

static bool is_unsafe_in_file_name(gunichar c)
{
    return !g_unichar_isprint(c) || (c < 0x80 && strchr("/\\:*?\"<>|.", (int)c));
}

static bool is_device_name(const char *stem)
{
    static const char *const plain[] = {"con", "prn", "aux", "nul", NULL};
    g_autofree char *name = g_ascii_strdown(stem, -1);
    if (g_str_has_prefix(name, "com") || g_str_has_prefix(name, "lpt"))
        return g_utf8_strlen(name, -1) == 4 && g_unichar_isdigit(g_utf8_get_char(name + 3));
    return g_strv_contains(plain, name);
}

char *tsr_level_file_name(const TsrLevel *level)
{
    g_autoptr(GString) kept = g_string_new(NULL);
    const char *next = level->name;
    for (int i = 0; *next && i < LONGEST_FILE_STEM; i++, next = g_utf8_next_char(next)) {
        gunichar c = g_utf8_get_char(next);
        g_string_append_unichar(kept, is_unsafe_in_file_name(c) ? ' ' : c);
    }
    const char *stem = g_strchomp(kept->str + strspn(kept->str, " -"));
    /* Windows reserves the names of its devices, and a UUID here would become the level's. */
    TsrUuid uuid;
    bool reserved = is_device_name(stem) || tsr_uuid_parse(stem, &uuid, NULL);
    return g_strconcat(reserved ? "level " : "", *stem ? stem : "level", ".blevel", NULL);
}
