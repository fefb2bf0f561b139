/* Large numbers for people, as both front ends show them. The caller frees each result. */
#ifndef TSR_DIGITS_H
#define TSR_DIGITS_H

#include <glib.h>
#include <inttypes.h>

/* Decimal digits with commas between the thousands. */
static inline char *grouped_digits(const char *digits)
{
    GString *text = g_string_new(digits);
    for (gssize at = (gssize)text->len - 3; at > 0; at -= 3)
        g_string_insert_c(text, at, ',');
    return g_string_free(text, FALSE);
}

static inline char *grouped_count(uint64_t count)
{
    char digits[sizeof "18446744073709551615"];
    g_snprintf(digits, sizeof digits, "%" PRIu64, count);
    return grouped_digits(digits);
}

#endif
