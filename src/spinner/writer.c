/* Writes a wheel as a list. */
#include <string.h>

#include "internal/formula.h"
#include "spinner/wheel.h"
#include "table/grid/csv.h"

static bool same_entries(const TsrWheel *one, const TsrWheel *other)
{
    if (tsr_wheel_count(one) != tsr_wheel_count(other))
        return false;
    for (size_t i = 0; i < tsr_wheel_count(one); i++)
        if (!g_str_equal(tsr_wheel_label(one, i), tsr_wheel_label(other, i)) ||
            !g_str_equal(tsr_wheel_weight(one, i), tsr_wheel_weight(other, i)) ||
            g_strcmp0(tsr_wheel_given_color(one, i), tsr_wheel_given_color(other, i)) != 0)
            return false;
    return true;
}

static bool reads_back(const GString *text, const TsrWheel *wheel)
{
    TsrWheelList *list = tsr_wheel_list_new(text->str, text->len, NULL, NULL);
    g_autoptr(TsrWheel) read = list ? tsr_wheel_list_read(list, NULL) : NULL;
    tsr_wheel_list_free(list);
    return read && same_entries(read, wheel);
}

/* A space before a label keeps a spreadsheet from running it, and is trimmed when it is read. */
static const char *guard_for(const char *label)
{
    return tsr_starts_formula(*label) ? " " : "";
}

static bool would_split_into_formula(const char *line)
{
    for (const char *at = strpbrk(line, ",;"); at; at = strpbrk(at + 1, ",;")) {
        if (tsr_starts_formula(at[1 + (at[1] == '"')]))
            return true;
    }
    return *line == '"' && tsr_starts_formula(line[1]);
}

void tsr_label_append_cell(GString *text, const char *label)
{
    g_autofree char *guarded = g_strconcat(guard_for(label), label, NULL);
    if (strpbrk(label, ",;|\"`"))
        tsr_csv_append_quoted(text, guarded, strlen(guarded));
    else
        g_string_append(text, guarded);
}

char *tsr_wheel_to_text(const TsrWheel *wheel)
{
    GString *text = g_string_new(NULL);
    bool needs_quotes = false;
    for (size_t i = 0; i < tsr_wheel_count(wheel); i++) {
        const char *label = tsr_wheel_label(wheel, i);
        needs_quotes |= would_split_into_formula(label);
        g_string_append_printf(text, "%s%s\n", guard_for(label), label);
    }
    if (text->len == 0 || (!needs_quotes && reads_back(text, wheel)))
        return g_string_free(text, FALSE);

    g_string_assign(text, "label, weight, color\n");
    for (size_t i = 0; i < tsr_wheel_count(wheel); i++) {
        const char *color = tsr_wheel_given_color(wheel, i);
        tsr_label_append_cell(text, tsr_wheel_label(wheel, i));
        g_string_append_printf(text, ", %s%s%s\n", tsr_wheel_weight(wheel, i), color ? ", " : "",
                               color ? color : "");
    }
    return g_string_free(text, FALSE);
}
