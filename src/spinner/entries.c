#include "spinner/entries.h"

#include <string.h>

#include "base/color.h"
#include "base/error.h"
#include "internal/autoptr.h"
#include "table/rows/listing.h"

typedef struct {
    const TsrTable *table;
    TsrWheel *wheel;
    GHashTable *labels;
    char decimal_mark; /* 0 where the weights don't show it */
    bool has_percent;
    TsrLineSet unweighted;
    TsrLineSet miscolored;
    TsrLineSet repeated;
} Maker;

/* "1,5" shows that the comma is the decimal mark, which then settles "1,250". */
static void survey_weights(Maker *maker)
{
    const TsrTable *table = maker->table;
    bool points = false;
    bool commas = false;
    for (size_t i = 0; i < table->rows->len; i++) {
        const char *cell = tsr_table_cell(table, i, table->weights);
        maker->has_percent |= g_str_has_suffix(cell, "%");
        if (!strpbrk(cell, ".,"))
            continue;
        g_autofree char *with_point = tsr_content_number(cell, '.');
        g_autofree char *with_comma = tsr_content_number(cell, ',');
        points |= with_point && !with_comma;
        commas |= with_comma && !with_point;
    }
    if (points != commas)
        maker->decimal_mark = points ? '.' : ',';
}

static char *read_weight(const Maker *maker, const char *cell, TsrError *error)
{
    g_autofree char *with_point = tsr_content_number(cell, '.');
    g_autofree char *with_comma = tsr_content_number(cell, ',');
    if (!with_point && !with_comma) {
        g_autofree char *what = maker->table->choices->is_discreet
                                    ? g_strdup("its cell")
                                    : g_strdup_printf("'%s'", tsr_excerpt(cell).text);
        tsr_error_set(error, TSR_ERROR_INVALID,
                      "%s is not a weight; write a number such as 3, 0.5 or 25%%, or choose "
                      "other weights, or none (--weights)",
                      what);
        return NULL;
    }
    if (maker->has_percent && !g_str_has_suffix(cell, "%") && cell[strspn(cell, "0.,")]) {
        tsr_error_set(error, TSR_ERROR_INVALID,
                      "the weight '%s' has no %% sign, but others do; write them all one way",
                      cell);
        return NULL;
    }
    if (!with_point || !with_comma || g_str_equal(with_point, with_comma))
        return with_point ? g_steal_pointer(&with_point) : g_steal_pointer(&with_comma);
    char mark = maker->decimal_mark;
    /* Where commas separate the cells, decimals have a point. */
    if (!mark && maker->table->grid->separator == ',' && !strchr(cell, ','))
        mark = '.';
    if (mark)
        return tsr_content_number(cell, mark);
    bool has_comma = strchr(cell, ',');
    const char *decimal = has_comma ? with_comma : with_point;
    tsr_error_set(error, TSR_ERROR_INVALID,
                  "the weight '%s' may have thousands or decimals; write %s or %.*s0", cell,
                  has_comma ? with_point : with_comma, (int)strcspn(decimal, "e%"), decimal);
    return NULL;
}

static bool add_entry(Maker *maker, const char *label, TsrError *error)
{
    const TsrTable *table = maker->table;
    size_t index = tsr_wheel_count(maker->wheel);
    size_t line = tsr_table_row(table, index)->line;
    const char *weight_cell = tsr_table_cell(table, index, table->weights);
    const char *color = tsr_table_cell(table, index, table->colors);
    if (!*weight_cell && maker->has_percent)
        return TSR_FAIL(error, TSR_ERROR_INVALID,
                        "'%s' has no weight, and the others are percentages; give it one",
                        tsr_excerpt(label).text);
    if (!*weight_cell && table->weights != TSR_NONE && table->header != TSR_NONE)
        tsr_line_set_add(&maker->unweighted, line, label);
    bool colored = tsr_color_parse(color, NULL);
    if (*color && !colored)
        tsr_line_set_add_private(&maker->miscolored, line, color);
    g_autofree char *weight = *weight_cell ? read_weight(maker, weight_cell, error) : g_strdup("1");
    if (!weight || !tsr_wheel_add(maker->wheel, label, weight, colored ? color : NULL, error))
        return false;
    if (!g_hash_table_add(maker->labels, (char *)tsr_wheel_label(maker->wheel, index)))
        tsr_line_set_add(&maker->repeated, line, label);
    return true;
}

TsrWheel *tsr_wheel_from_table(const TsrTable *table, TsrError *error)
{
    if (table->rows->len > TSR_WHEEL_MAX_ENTRIES) {
        tsr_error_set(error, TSR_ERROR_LIMIT, "more than the limit of 100,000 entries");
        return NULL;
    }
    g_autoptr(TsrWheel) wheel = tsr_wheel_new();
    g_autoptr(GHashTable) labels = g_hash_table_new(g_str_hash, g_str_equal);
    Maker maker = {table, wheel, labels};
    survey_weights(&maker);
    for (size_t i = 0; i < table->listing->len; i++) {
        const TsrListedRow *listed = &g_array_index(table->listing, TsrListedRow, i);
        if (!listed->is_in || add_entry(&maker, listed->label, error))
            continue;
        size_t line = tsr_grid_row(table->grid, listed->row)->line;
        if (table->choices->is_discreet) /* a table on a screen has no line numbers */
            tsr_error_prefix(error, "line %zu, '%s'", line, tsr_excerpt(listed->label).text);
        else
            tsr_error_prefix(error, "line %zu", line);
        return NULL;
    }
    tsr_note_lines(table->notes, TSR_NOTE_CELL, &maker.unweighted,
                   "has no weight, so it counts as 1", "have no weight, so each counts as 1");
    tsr_note_lines(table->notes, TSR_NOTE_CELL, &maker.repeated,
                   "came before, and each time is a chance to win",
                   "came before, and each time is a chance to win");
    tsr_note_lines(table->notes, TSR_NOTE_CELL, &maker.miscolored,
                   "is no known colour, so another is used; write it as #rrggbb",
                   "are no known colours, so others are used; write them as #rrggbb");
    return g_steal_pointer(&wheel);
}
