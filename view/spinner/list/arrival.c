#include "view/spinner/list/arrival.h"

#include <string.h>

#include "internal/autoptr.h"

enum {
    MOST_PASTED_BYTES = 500000, /* more may be past a list's limit, however few its lines */
    SAMPLE_BYTES = 50000,
};

static const char SEPARATORS[] = "\t;|,";

/* What a text is to the reader that typed lists have. */
typedef struct {
    TsrWheel *wheel; /* NULL after a fault */
    ViewReading in_use;
    bool has_columns; /* or may have, after an early fault */
    bool has_unused_column;
    bool has_preamble;
} Glance;

static void clear_glance(Glance *glance)
{
    tsr_wheel_free(glance->wheel);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Glance, clear_glance)

static Glance glance_at(const char *text, ViewReading reading)
{
    Glance glance = {0};
    g_autoptr(TsrWheelList) list =
        strpbrk(text, SEPARATORS) ? tsr_wheel_list_new(text, strlen(text), NULL, NULL) : NULL;
    if (!list)
        return glance;
    view_reading_apply(reading, list);
    glance.wheel = tsr_wheel_list_read(list, NULL);
    glance.in_use = view_reading_in_use(reading, list);
    size_t columns = 0;
    for (; tsr_wheel_list_column(list, columns); columns++)
        glance.has_unused_column |= tsr_wheel_list_column_use(list, columns) == TSR_COLUMN_UNUSED;
    glance.has_columns = columns != 1;
    const TsrWheelListRow *first = tsr_wheel_list_row(list, 0);
    glance.has_preamble = first && first->line > 1;
    return glance;
}

/* People put a space after each comma, and programs don't. */
static bool looks_typed(const char *text)
{
    for (const char *at = text; (at = strpbrk(at, SEPARATORS)); at++)
        if (*at == '\t' || !strchr(" \r\n", at[1]))
            return false;
    return true;
}

static bool shows_all(const Glance *glance)
{
    return glance->wheel && !glance->has_unused_column;
}

/* Whoever types "Ada, 3" means a weight. In a spreadsheet's columns it could as well be a mark. */
ViewTable *view_opened_table(const char *text)
{
    g_auto(Glance) glance = glance_at(looks_typed(text) ? text : "", (ViewReading){0});
    return view_table_new(text,
                          (ViewReading){.weights = shows_all(&glance) ? glance.in_use.weights : 0});
}

bool view_is_pasted_table(const char *text)
{
    g_auto(Glance) glance = glance_at(text, (ViewReading){0});
    bool is_typed = looks_typed(text) && shows_all(&glance);
    return (glance.has_columns && !is_typed) || strchr(text, '@');
}

static size_t count_lines(const char *text)
{
    size_t lines = 1;
    for (; *text; text++)
        lines += text[1] && (*text == '\n' || (*text == '\r' && text[1] != '\n'));
    return lines;
}

/* The whole lines at the start, which are enough to tell a table by. The caller frees them. */
static char *sample_of(const char *text)
{
    const char *rest = text + strnlen(text, SAMPLE_BYTES);
    return g_strndup(text, (size_t)(rest - text) + strcspn(rest, "\r\n"));
}

/* A lone email is somebody's own entry, and "@ada" is no email. */
static bool has_emails_among_words(const char *text)
{
    g_auto(GStrv) words = g_strsplit_set(text, " \t\r\n;|,", -1);
    size_t count = 0;
    bool has_email = false;
    for (char **word = words; *word; word++) {
        const char *at = strchr(*word, '@');
        has_email |= at && at > *word && strchr(at, '.');
        count += **word != '\0';
    }
    return has_email && count > 1;
}

ViewPasteRoute view_route_paste(const char *text, bool replaces_all)
{
    size_t lines = count_lines(text);
    g_autofree char *sample = sample_of(text);
    g_auto(Glance) glance = glance_at(sample, (ViewReading){0});
    bool has_tabs = strchr(sample, '\t');
    /* Lines such as "Ada,3" may be on the move within a list, which they must not replace. */
    bool may_be_moved = !replaces_all && !has_tabs && !glance.has_preamble;
    bool is_typed =
        lines == 1 ? !has_tabs : (may_be_moved || looks_typed(sample)) && shows_all(&glance);
    if (has_emails_among_words(sample) || (glance.has_columns && !is_typed))
        return VIEW_PASTE_ALONE;
    bool is_long = lines > VIEW_LIST_FIELD_LINES || strlen(text) > MOST_PASTED_BYTES;
    return is_long ? VIEW_PASTE_WITH_REST : VIEW_PASTE_IN_FIELD;
}

/* What its user typed may be the only copy, and so is not cut down unless it holds an email. */
static bool is_raw_table(const char *text, const Glance *glance)
{
    if (!glance->has_columns)
        return false;
    if (looks_typed(text))
        return !shows_all(glance) && strchr(text, '@');
    return !shows_all(glance) || glance->has_preamble;
}

ViewTable *view_kept_table(char **text, ViewReading *reading)
{
    if (reading->whole_lines || g_str_has_prefix(*text, "label, weight, color\n"))
        return NULL;
    g_auto(Glance) glance = glance_at(*text, *reading);
    if (!is_raw_table(*text, &glance))
        return NULL;
    if (!glance.wheel)
        return view_table_new(*text, *reading);
    g_autoptr(ViewTable) table = view_table_new(*text, glance.in_use);
    g_autoptr(TsrWheel) wheel = view_table_read(table, NULL);
    g_autofree char *entries = wheel ? tsr_wheel_to_text(wheel) : NULL;
    g_free(*text);
    *text = tsr_wheel_to_text(glance.wheel);
    *reading = (ViewReading){0};
    return g_strcmp0(entries, *text) == 0 ? g_steal_pointer(&table) : NULL;
}

char *view_kept_list_text(const char *text, ViewReading reading)
{
    g_autofree char *entries = g_strdup(text);
    g_autoptr(ViewTable) table = view_kept_table(&entries, &reading);
    return table && g_str_equal(entries, text) ? g_strdup("A table") : g_steal_pointer(&entries);
}
