#include "codes/shape/unicode.h"

#include <stdlib.h>
#include <utf8proc.h>

gunichar tsr_fold_case(gunichar c)
{
    if (c < 0x80)
        return (gunichar)g_ascii_tolower((char)c);
    return (gunichar)utf8proc_tolower(utf8proc_toupper((utf8proc_int32_t)c));
}

static char *normalize(const char *text, utf8proc_option_t form)
{
    if (g_str_is_ascii(text))
        return g_strdup(text);
    utf8proc_uint8_t *result = NULL;
    utf8proc_map((const utf8proc_uint8_t *)text, 0, &result, UTF8PROC_NULLTERM | form);
    char *copy = g_strdup(result ? (const char *)result : text);
    free(result);
    return copy;
}

char *tsr_compose(const char *text)
{
    return normalize(text, UTF8PROC_STABLE | UTF8PROC_COMPOSE);
}

char *tsr_comparable(const char *text, bool fold)
{
    g_autofree char *decomposed = normalize(text, UTF8PROC_STABLE | UTF8PROC_DECOMPOSE);
    if (!fold)
        return g_steal_pointer(&decomposed);
    GString *folded = g_string_new(NULL);
    for (const char *at = decomposed; *at; at = g_utf8_next_char(at))
        g_string_append_unichar(folded, tsr_fold_case(g_utf8_get_char(at)));
    return g_string_free(folded, FALSE);
}

gunichar tsr_find_control(const char *text)
{
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar c = g_utf8_get_char(text);
        if (c < 0x20 || (c >= 0x7F && c <= 0x9F) || c == 0x2028 || c == 0x2029)
            return c;
    }
    return 0;
}

bool tsr_starts_with_accent(const char *text)
{
    g_autofree char *decomposed = tsr_comparable(text, false);
    return utf8proc_get_property((utf8proc_int32_t)g_utf8_get_char(decomposed))->combining_class;
}

void tsr_collect_characters(GHashTable *set, const char *text)
{
    for (; *text; text = g_utf8_next_char(text))
        g_hash_table_add(set, GUINT_TO_POINTER(g_utf8_get_char(text)));
}
