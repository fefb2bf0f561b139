#include "view/wording/numbers.h"

#include <glib.h>
#include <inttypes.h>

char *view_grouped_digits(const char *digits)
{
    GString *text = g_string_new(digits);
    for (gssize at = (gssize)text->len - 3; at > 0; at -= 3)
        g_string_insert_c(text, at, ',');
    return g_string_free(text, FALSE);
}

char *view_grouped_count(uint64_t count)
{
    char digits[sizeof "18446744073709551615"];
    g_snprintf(digits, sizeof digits, "%" PRIu64, count);
    return view_grouped_digits(digits);
}
