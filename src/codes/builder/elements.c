#include "codes/builder/elements.h"

#include <string.h>
#include <utf8proc.h>

#include "base/error.h"
#include "base/text.h"
#include "codes/shape/shape.h"
#include "codes/shape/unicode.h"

#define DIGITS "0123456789"
#define UPPER "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define LOWER "abcdefghijklmnopqrstuvwxyz"

static const struct {
    const char *name;
    const char *characters;
} presets[] = {
    {"base62", DIGITS UPPER LOWER},
    {"crockford", DIGITS "ABCDEFGHJKMNPQRSTVWXYZ"},
    {"digits", DIGITS},
    {"hex", DIGITS "abcdef"},
    {"letters", UPPER},
    {"url-safe", UPPER LOWER DIGITS "-_"},
};

enum {
    REPEATS_NAMED = 5,
};

typedef struct {
    const char *name; /* of the whole, for messages */
    const char *unit; /* "line" or "character" */
    TsrError *error;
    TsrElements *elements;
    GHashTable *times; /* how often each text came */
    GString *repeats;
    size_t repeated;
} Gathering;

static Gathering start_gathering(const char *name, const char *unit, TsrError *error)
{
    TsrElements *elements = g_new(TsrElements, 1);
    elements->texts = g_ptr_array_new_with_free_func(g_free);
    elements->notes = g_ptr_array_new_with_free_func(g_free);
    return (Gathering){
        name, unit, error, elements, g_hash_table_new(g_str_hash, g_str_equal), g_string_new(NULL),
    };
}

static bool check_element(const char *text, TsrError *error)
{
    gunichar control = tsr_find_control(text);
    if (control == '\t')
        return TSR_FAIL(error, TSR_ERROR_INVALID,
                        "an element cannot hold a tab; keep only one column");
    if (control)
        return TSR_FAIL(error, TSR_ERROR_INVALID,
                        "an element cannot hold the control character U+%04X", control);
    if (strlen(text) > TSR_MAX_ELEMENT_BYTES)
        return TSR_FAIL(error, TSR_ERROR_LIMIT, "an element is limited to %d bytes",
                        TSR_MAX_ELEMENT_BYTES);
    if (tsr_starts_with_accent(text))
        return TSR_FAIL(error, TSR_ERROR_INVALID,
                        "an element cannot start with the accent U+%04X, which would join the "
                        "element before it",
                        g_utf8_get_char(text));
    return true;
}

static bool gather(char *given, size_t place, void *data)
{
    Gathering *gathering = data;
    g_autofree char *text = tsr_compose(given);
    if (!check_element(text, gathering->error)) {
        tsr_error_prefix(gathering->error, "%s: %s %zu", gathering->name, gathering->unit, place);
        return false;
    }
    void *first = NULL;
    void *times = NULL;
    if (g_hash_table_lookup_extended(gathering->times, text, &first, &times)) {
        if (GPOINTER_TO_UINT(times) == 1 && gathering->repeated++ < REPEATS_NAMED)
            g_string_append_printf(gathering->repeats, ", '%s'", text);
        g_hash_table_insert(gathering->times, first, GUINT_TO_POINTER(2));
        return true;
    }
    if (gathering->elements->texts->len == TSR_SHAPE_MAX_ELEMENTS)
        return TSR_FAIL(gathering->error, TSR_ERROR_LIMIT,
                        "%s: %s %zu: a shape is limited to 65,536 elements", gathering->name,
                        gathering->unit, place);
    g_hash_table_insert(gathering->times, text, GUINT_TO_POINTER(1));
    g_ptr_array_add(gathering->elements->texts, g_steal_pointer(&text));
    return true;
}

static TsrElements *finish_gathering(Gathering *gathering, bool succeeded)
{
    TsrElements *elements = gathering->elements;
    g_autoptr(GString) repeats = gathering->repeats;
    g_hash_table_unref(gathering->times);
    if (succeeded && elements->texts->len == 0)
        succeeded = TSR_FAIL(gathering->error, TSR_ERROR_INVALID,
                             "%s is empty; a code needs at least one element", gathering->name);
    if (!succeeded) {
        tsr_elements_free(elements);
        return NULL;
    }
    if (gathering->repeated > REPEATS_NAMED)
        g_string_append_printf(repeats, " and %zu more", gathering->repeated - REPEATS_NAMED);
    if (gathering->repeated > 0)
        g_ptr_array_add(elements->notes,
                        g_strdup_printf("%s: %s %s once", gathering->name, repeats->str + 2,
                                        gathering->repeated == 1
                                            ? "is repeated, and counts"
                                            : "are repeated, and each counts"));
    return elements;
}

/* The end of the character that starts at `text`, as people see characters. */
static const char *character_end(const char *text)
{
    utf8proc_int32_t state = 0;
    for (;;) {
        const char *next = g_utf8_next_char(text);
        if (!*next ||
            utf8proc_grapheme_break_stateful((utf8proc_int32_t)g_utf8_get_char(text),
                                             (utf8proc_int32_t)g_utf8_get_char(next), &state))
            return next;
        text = next;
    }
}

static const char *find_range(const char *characters)
{
    static const char *const ranges[] = {"0-9", "1-9", "2-9", "A-Z", "a-z", "A-F", "a-f"};
    for (size_t i = 0; i < G_N_ELEMENTS(ranges); i++)
        if (strstr(characters, ranges[i]))
            return ranges[i];
    return NULL;
}

TsrElements *tsr_elements_from_alphabet(const char *characters, TsrError *error)
{
    if (!g_utf8_validate(characters, -1, NULL)) {
        tsr_error_set(error, TSR_ERROR_INVALID, "the alphabet is not UTF-8");
        return NULL;
    }
    Gathering gathering = start_gathering("the alphabet", "character", error);
    GPtrArray *notes = gathering.elements->notes;
    bool succeeded = true;
    bool spaced = false;
    size_t place = 0;
    for (const char *at = characters, *end; *at && succeeded; at = end) {
        end = character_end(at);
        g_autofree char *character = g_strndup(at, (size_t)(end - at));
        place++;
        if (*tsr_text_trim(character))
            succeeded = gather(character, place, &gathering);
        else
            spaced = true;
    }
    if (spaced)
        g_ptr_array_add(notes, g_strdup("the alphabet: spaces are left out"));
    const char *range = find_range(characters);
    if (range)
        g_ptr_array_add(notes, g_strdup_printf("the alphabet: '%s' is three characters, not a "
                                               "range; write them all out, or use a preset",
                                               range));
    return finish_gathering(&gathering, succeeded);
}

TsrElements *tsr_elements_from_list(const TsrInput *list, TsrError *error)
{
    Gathering gathering = start_gathering(list->name, "line", error);
    bool succeeded = tsr_lines_each_entry(list, gathering.elements->notes, gather, &gathering);
    return finish_gathering(&gathering, succeeded);
}

const char *tsr_shape_preset_name(size_t index)
{
    return index < G_N_ELEMENTS(presets) ? presets[index].name : NULL;
}

TsrElements *tsr_elements_from_preset(const char *name, TsrError *error)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(presets); i++) {
        if (g_ascii_strcasecmp(name, presets[i].name) == 0)
            return tsr_elements_from_alphabet(presets[i].characters, error);
        g_string_append_printf(names, "%s%s", i > 0 ? ", " : "", presets[i].name);
    }
    tsr_error_set(error, TSR_ERROR_NOT_FOUND, "no preset is called '%s'; there are %s", name,
                  names->str);
    return NULL;
}

void tsr_elements_free(TsrElements *elements)
{
    if (!elements)
        return;
    g_ptr_array_unref(elements->texts);
    g_ptr_array_unref(elements->notes);
    g_free(elements);
}

GPtrArray *tsr_elements_choose(const TsrElements *elements, bool ignore_case)
{
    GPtrArray *chosen = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < elements->texts->len; i++) {
        const char *text = g_ptr_array_index(elements->texts, i);
        if (!ignore_case || g_hash_table_add(seen, tsr_comparable(text, true)))
            g_ptr_array_add(chosen, g_strdup(text));
    }
    return chosen;
}
