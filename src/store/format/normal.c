#include "store/format/normal.h"

#include <stdbool.h>

static int compare_classes(const void *a, const void *b)
{
    return g_unichar_combining_class(*(const gunichar *)a) -
           g_unichar_combining_class(*(const gunichar *)b);
}

/* Moves the marks to the end of the text, in canonical order. GLib's sort is stable. */
static void flush_marks(GArray *text, GArray *marks)
{
    if (marks->len == 0)
        return;
    g_array_sort(marks, compare_classes);
    g_array_append_vals(text, marks->data, marks->len);
    g_array_set_size(marks, 0);
}

static GArray *decompose(const char *text, bool compatible)
{
    GArray *result = g_array_new(TRUE, FALSE, sizeof(gunichar));
    g_autoptr(GArray) marks = g_array_new(FALSE, FALSE, sizeof(gunichar));
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
        size_t count = g_unichar_fully_decompose(g_utf8_get_char(text), compatible, parts,
                                                 G_N_ELEMENTS(parts));
        for (size_t i = 0; i < count; i++) {
            bool is_mark = g_unichar_combining_class(parts[i]) != 0;
            if (!is_mark)
                flush_marks(result, marks);
            g_array_append_vals(is_mark ? marks : result, &parts[i], 1);
        }
    }
    flush_marks(result, marks);
    return result;
}

/* A character joins the last starter, unless one of its own class or higher stands between. */
static void compose(GArray *array)
{
    gunichar *text = &g_array_index(array, gunichar, 0);
    guint kept = 0;
    guint starter = 0;
    for (guint i = 0; i < array->len; i++) {
        int class = g_unichar_combining_class(text[i]);
        bool reaches =
            kept == starter + 1 || (kept > 0 && g_unichar_combining_class(text[kept - 1]) < class);
        gunichar joined = 0;
        if (reaches && g_unichar_compose(text[starter], text[i], &joined)) {
            text[starter] = joined;
            continue;
        }
        if (class == 0)
            starter = kept;
        text[kept++] = text[i];
    }
    g_array_set_size(array, kept);
}

char *tsr_normalize(const char *text, GNormalizeMode mode)
{
    if (g_str_is_ascii(text))
        return g_strdup(text);
    g_autoptr(GArray) parts = decompose(text, mode == G_NORMALIZE_NFKD || mode == G_NORMALIZE_NFKC);
    if (mode == G_NORMALIZE_NFC || mode == G_NORMALIZE_NFKC)
        compose(parts);
    return g_ucs4_to_utf8(&g_array_index(parts, gunichar, 0), parts->len, NULL, NULL, NULL);
}
