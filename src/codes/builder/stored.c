/* A shape as a series stores it. docs/formats.md describes the format. */
#include "codes/builder/stored.h"

#include <string.h>

#include "base/error.h"
#include "base/json.h"
#include "codes/builder/assemble.h"
#include "codes/shape/unicode.h"

enum {
    FORMAT = 1,
};

static const struct {
    const char *key;
    TsrShapeFlags flag;
} flag_keys[] = {
    {"ignore-case", TSR_SHAPE_IGNORE_CASE},
    {"check-char", TSR_SHAPE_CHECK_CHAR},
    {"spreadsheet-safe", TSR_SHAPE_SPREADSHEET_SAFE},
    {"block-default", TSR_SHAPE_BLOCK_DEFAULT},
};

static json_t *store_texts(const GPtrArray *texts)
{
    json_t *array = json_array();
    for (guint i = 0; i < texts->len; i++)
        json_array_append_new(array, json_string(texts->pdata[i]));
    return array;
}

static json_t *store_folds(GHashTable *folds)
{
    json_t *object = json_object();
    GHashTableIter each;
    g_hash_table_iter_init(&each, folds);
    for (void *from, *to; g_hash_table_iter_next(&each, &from, &to);) {
        char key[8] = {0};
        char value[8] = {0};
        g_unichar_to_utf8(GPOINTER_TO_UINT(from), key);
        g_unichar_to_utf8(GPOINTER_TO_UINT(to), value);
        json_object_set_new(object, key, json_string(value));
    }
    return object;
}

static int compare_codes(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

const char **tsr_shape_list_excluded(const TsrShape *shape, unsigned *count)
{
    *count = 0;
    return shape->excluded ? (const char **)g_hash_table_get_keys_as_array(shape->excluded, count)
                           : g_new0(const char *, 1);
}

/* One string of lines, since there may be millions. */
static json_t *store_excluded(const TsrShape *shape)
{
    unsigned count = 0;
    g_autofree const char **codes = tsr_shape_list_excluded(shape, &count);
    qsort(codes, count, sizeof *codes, compare_codes);
    g_autofree char *lines = g_strjoinv("\n", (char **)codes);
    return json_string(lines);
}

static char *serialize(const TsrShape *shape, bool whole)
{
    g_autoptr(json_t) root =
        json_pack("{si so so}", "format", FORMAT, "elements", store_texts(shape->elements), "gaps",
                  store_texts(shape->gaps));
    for (size_t i = 0; i < G_N_ELEMENTS(flag_keys); i++)
        json_object_set_new(root, flag_keys[i].key, json_boolean(shape->flags & flag_keys[i].flag));
    if (shape->blocked) {
        json_object_set_new(root, "blocked", store_texts(shape->blocked->words));
        json_object_set_new(root, "folds", store_folds(shape->blocked->folds));
    }
    if (shape->excluded)
        json_object_set_new(root, "excluded", whole ? store_excluded(shape) : json_string(""));
    return json_dumps(root, JSON_COMPACT | JSON_SORT_KEYS);
}

char *tsr_shape_serialize(const TsrShape *shape)
{
    return serialize(shape, true);
}

char *tsr_shape_serialize_outline(const TsrShape *shape)
{
    return serialize(shape, false);
}

/* NULL unless it is an array of `least` to `most` strings that could be part of a code. */
static GPtrArray *load_texts(const json_t *array, size_t least, size_t most, bool may_be_empty)
{
    if (json_array_size(array) < least || json_array_size(array) > most)
        return NULL;
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < json_array_size(array); i++) {
        const char *text = json_string_value(json_array_get(array, i));
        if (!text || (!*text && !may_be_empty) || tsr_find_control(text))
            return NULL;
        g_ptr_array_add(texts, g_strdup(text));
    }
    return g_steal_pointer(&texts);
}

static bool all_differ(const GPtrArray *texts)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < texts->len; i++)
        if (!g_hash_table_add(seen, texts->pdata[i]))
            return false;
    return true;
}

static GHashTable *load_folds(json_t *object)
{
    g_autoptr(GHashTable) folds = g_hash_table_new(NULL, NULL);
    const char *from;
    json_t *value;
    json_object_foreach (object, from, value) {
        const char *to = json_string_value(value);
        if (!to || g_utf8_strlen(from, -1) != 1 || g_utf8_strlen(to, -1) > 1 ||
            (g_str_is_ascii(from) && !g_str_is_ascii(to)))
            return NULL;
        g_hash_table_insert(folds, GUINT_TO_POINTER(g_utf8_get_char(from)),
                            GUINT_TO_POINTER(g_utf8_get_char(to)));
    }
    return json_is_object(object) ? g_steal_pointer(&folds) : NULL;
}

static bool load_filters(TsrShape *shape, const json_t *root)
{
    const json_t *blocked = json_object_get(root, "blocked");
    if (blocked) {
        g_autoptr(GPtrArray) words = load_texts(blocked, 1, G_MAXINT, false);
        g_autoptr(GHashTable) folds = load_folds(json_object_get(root, "folds"));
        if (!words || !folds)
            return false;
        shape->blocked = tsr_block_list_new(g_steal_pointer(&words), g_steal_pointer(&folds));
    }
    const json_t *excluded = json_object_get(root, "excluded");
    if (!excluded)
        return true;
    g_autofree char *lines = g_strdup(json_string_value(excluded));
    for (char *rest = lines; rest;)
        tsr_shape_exclude(shape, strsep(&rest, "\n"));
    return lines != NULL;
}

static TsrShape *load(const json_t *root)
{
    unsigned flags = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(flag_keys); i++) {
        const json_t *value = json_object_get(root, flag_keys[i].key);
        if (!json_is_boolean(value))
            return NULL;
        flags |= json_is_true(value) ? flag_keys[i].flag : 0;
    }
    size_t extra_gaps = flags & TSR_SHAPE_CHECK_CHAR ? 2 : 1;
    g_autoptr(GPtrArray) elements =
        load_texts(json_object_get(root, "elements"), 1, TSR_SHAPE_MAX_ELEMENTS, false);
    g_autoptr(GPtrArray) gaps = load_texts(json_object_get(root, "gaps"), 1 + extra_gaps,
                                           TSR_SHAPE_MAX_SLOTS + extra_gaps, true);
    if (!elements || !gaps || !all_differ(elements))
        return NULL;
    g_autoptr(TsrShape) shape =
        tsr_shape_assemble(g_steal_pointer(&elements), g_steal_pointer(&gaps), flags);
    return load_filters(shape, root) ? g_steal_pointer(&shape) : NULL;
}

TsrShape *tsr_shape_deserialize(const char *text, TsrError *error)
{
    g_autoptr(json_t) root = json_loads(text, JSON_REJECT_DUPLICATES, NULL);
    json_int_t format = json_integer_value(json_object_get(root, "format"));
    if (format > FORMAT) {
        tsr_error_set(error, TSR_ERROR_TOO_NEW,
                      "the shape has format %" JSON_INTEGER_FORMAT ", which needs a later Tessera",
                      format);
        return NULL;
    }
    TsrShape *shape = format == FORMAT ? load(root) : NULL;
    if (!shape)
        tsr_error_set(error, TSR_ERROR_INVALID, "the stored shape is damaged");
    return shape;
}
