#include "codes/builder/pattern.h"

#include <string.h>

#include "base/error.h"
#include "codes/shape/shape.h"
#include "codes/shape/unicode.h"

static bool check_slots(size_t slots, TsrError *error)
{
    if (slots == 0)
        return TSR_FAIL(error, TSR_ERROR_INVALID, "a code needs a length of at least 1");
    if (slots > TSR_SHAPE_MAX_SLOTS)
        return TSR_FAIL(error, TSR_ERROR_LIMIT, "a shape is limited to %d slots, not %zu",
                        TSR_SHAPE_MAX_SLOTS, slots);
    return true;
}

bool tsr_pattern_check_text(const char *text, size_t limit, const char *name, TsrError *error)
{
    if (!g_utf8_validate(text, -1, NULL))
        return TSR_FAIL(error, TSR_ERROR_INVALID, "%s is not UTF-8", name);
    if (strlen(text) > limit)
        return TSR_FAIL(error, TSR_ERROR_LIMIT, "%s is limited to %zu bytes", name, limit);
    gunichar control = tsr_find_control(text);
    if (control)
        return TSR_FAIL(error, TSR_ERROR_INVALID, "%s cannot hold the control character U+%04X",
                        name, control);
    if (tsr_starts_with_accent(text))
        return TSR_FAIL(error, TSR_ERROR_INVALID,
                        "%s has the accent U+%04X with no letter under it", name,
                        g_utf8_get_char(text));
    return true;
}

static bool split(const char *pattern, GPtrArray *gaps, TsrError *error)
{
    g_autoptr(GString) gap = g_string_new(NULL);
    for (const char *at = pattern;; at++) {
        if (*at == '\\' && at[1] != '#' && at[1] != '\\')
            return TSR_FAIL(error, TSR_ERROR_INVALID,
                            "the pattern: character %ld: only # or \\ may follow a \\",
                            g_utf8_pointer_to_offset(pattern, at) + 1);
        if (*at && *at != '#') {
            at += *at == '\\';
            g_string_append_c(gap, *at);
            continue;
        }
        if (!tsr_pattern_check_text(gap->str, TSR_MAX_FIXED_BYTES, "the pattern", error))
            return false;
        g_ptr_array_add(gaps, g_strdup(gap->str));
        g_string_truncate(gap, 0);
        if (!*at)
            return true;
    }
}

GPtrArray *tsr_pattern_parse(const char *pattern, TsrError *error)
{
    g_autoptr(GPtrArray) gaps = g_ptr_array_new_with_free_func(g_free);
    if (!tsr_pattern_check_text(pattern, TSR_MAX_FIXED_BYTES, "the pattern", error) ||
        !split(pattern, gaps, error))
        return NULL;
    if (gaps->len == 1) {
        tsr_error_set(error, TSR_ERROR_INVALID,
                      "the pattern has no slot; write a # for each, as in 'SALE-####'");
        return NULL;
    }
    return check_slots(gaps->len - 1, error) ? g_steal_pointer(&gaps) : NULL;
}

GPtrArray *tsr_pattern_plain(size_t slots, TsrError *error)
{
    if (!check_slots(slots, error))
        return NULL;
    GPtrArray *gaps = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i <= slots; i++)
        g_ptr_array_add(gaps, g_strdup(""));
    return gaps;
}

GPtrArray *tsr_pattern_complete(const GPtrArray *gaps, const char *separator, bool check)
{
    GPtrArray *complete = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < gaps->len; i++) {
        const char *gap = g_ptr_array_index(gaps, i);
        bool last = i == gaps->len - 1;
        if (last && check)
            g_ptr_array_add(complete, g_strdup(separator));
        g_ptr_array_add(complete, g_strdup(*gap || i == 0 || last ? gap : separator));
    }
    return complete;
}
