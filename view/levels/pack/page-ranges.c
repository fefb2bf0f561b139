#include "view/levels/pack/page-ranges.h"

#include <string.h>

#include "view/wording/sentence.h"

/* The same in ASCII, whichever dashes, spaces and digits the keyboard has. */
static char *in_ascii(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *plain = g_string_new(NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (g_unichar_isdigit(c))
            g_string_append_c(plain, (char)('0' + g_unichar_digit_value(c)));
        else if (g_unichar_type(c) == G_UNICODE_DASH_PUNCTUATION)
            g_string_append_c(plain, '-');
        else if (g_unichar_isspace(c))
            g_string_append_c(plain, ' ');
        else
            g_string_append_c(plain, g_utf8_strchr(",;，、،", -1, c) ? ',' : '?');
    }
    return g_string_free(plain, FALSE);
}

static bool read_page(char **at, size_t last_page, size_t *page, TsrError *error)
{
    if (!g_ascii_isdigit(**at))
        return view_fail(error, TSR_ERROR_INVALID, "Type page numbers, such as 1-3, 5.");
    guint64 number = g_ascii_strtoull(*at, at, 10);
    *at += strspn(*at, " ");
    if (number == 0)
        return view_fail(error, TSR_ERROR_INVALID, "Pages count from 1.");
    if (number > last_page)
        return view_fail(error, TSR_ERROR_NOT_FOUND, "The last page is page %zu.", last_page);
    *page = (size_t)number;
    return true;
}

static bool read_range(char **at, size_t last_page, ViewPageRange *range, TsrError *error)
{
    size_t from = 0;
    if (!read_page(at, last_page, &from, error))
        return false;
    size_t to = from;
    if (**at == '-') {
        *at += 1 + strspn(*at + 1, " ");
        to = last_page;
        if (**at && **at != ',' && !read_page(at, last_page, &to, error))
            return false;
    }
    *range = (ViewPageRange){MIN(from, to), MAX(from, to)};
    return true;
}

GArray *view_read_page_ranges(const char *text, size_t last_page, TsrError *error)
{
    g_autofree char *plain = in_ascii(text);
    g_autoptr(GArray) ranges = g_array_new(FALSE, FALSE, sizeof(ViewPageRange));
    for (char *at = plain + strspn(plain, " ,"); *at; at += strspn(at, " ,")) {
        ViewPageRange range;
        if (!read_range(&at, last_page, &range, error))
            return NULL;
        g_array_append_val(ranges, range);
    }
    return g_steal_pointer(&ranges);
}
