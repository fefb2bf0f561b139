#include "view/codes/wording.h"

#include <glib.h>
#include <string.h>

#include "view/wording/numbers.h"

enum {
    MOST_DIGITS_SHOWN = 30,
};

char *view_counted(uint64_t count, const char *noun)
{
    g_autofree char *figure = view_grouped_count(count);
    return g_strdup_printf("%s %s%s", figure, noun, count == 1 ? "" : "s");
}

char *view_count_of_codes(uint64_t count)
{
    return view_counted(count, "code");
}

char *view_row_number(unsigned index, uint64_t rows)
{
    g_autofree char *number = view_grouped_count((uint64_t)index + 1);
    g_autofree char *last = view_grouped_count(rows);
    return g_strdup_printf("%*s", (int)strlen(last), number);
}

const char *view_space_noun(const TsrShape *shape)
{
    return g_str_equal(tsr_shape_space(shape), "1") ? "code" : "codes";
}

char *view_shape_makeup(const TsrShape *shape)
{
    g_autofree char *elements = view_counted(tsr_shape_element_count(shape), "element");
    g_autofree char *slots = view_counted(tsr_shape_slot_count(shape), "slot");
    return g_strconcat(elements, " in ", slots, NULL);
}

char *view_guess_odds(const TsrShape *shape, uint64_t count)
{
    g_autofree char *odds = tsr_shape_guess_odds(shape, count);
    size_t digits = strlen(odds);
    if (digits > MOST_DIGITS_SHOWN)
        return g_strdup_printf("1 in %c.%c × 10^%zu", odds[0], odds[1], digits - 1);
    g_autofree char *figure = view_grouped_digits(odds);
    return g_strconcat("1 in ", figure, NULL);
}
