/* Turns the rows of a list into entries. */
#include <string.h>

#include "base/error.h"
#include "spinner/color.h"
#include "spinner/content.h"
#include "spinner/reading.h"

/* Things that may happen on many lines, and get one note. */
typedef enum {
    NO_LABEL,
    NO_WEIGHT,
    ONLY_LABEL,
    UNKNOWN_COLOR,
    REPEATED_LABEL,
    ODDITIES,
} Oddity;

static const char *const oddity_notes[] = {
    [NO_LABEL] = "no label, so it is left out",
    [NO_WEIGHT] = "no weight, so it counts as 1",
    [ONLY_LABEL] = "only one cell is filled in; remove the line if it is no entry",
    [UNKNOWN_COLOR] = "the colour is not known, so another is used; write it as #rrggbb",
    [REPEATED_LABEL] = "the label came before, and each time is a chance to win",
};

typedef struct {
    TsrReading *reading;
    TsrWheel *wheel;
    GHashTable *labels;
    char decimal_mark; /* 0 where the weights don't show it */
    bool has_percent;
    struct {
        size_t count;
        size_t first_line;
    } oddities[ODDITIES];
} Maker;

static const char *cell_at(const Maker *maker, size_t row, size_t column)
{
    return tsr_sheet_cell(maker->reading->sheet, row, column);
}

static void notice(Maker *maker, Oddity oddity, size_t row)
{
    if (maker->oddities[oddity].count++ == 0)
        maker->oddities[oddity].first_line = tsr_sheet_row(maker->reading->sheet, row)->line;
}

/* "1,5" shows that the comma is the decimal mark, which then settles "1,250". */
static void survey_weights(Maker *maker)
{
    const TsrReading *reading = maker->reading;
    bool points = false;
    bool commas = false;
    for (size_t row = reading->first; row < reading->end; row++) {
        const char *cell = cell_at(maker, row, reading->weights);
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
    if (!with_point && !with_comma)
        return g_strdup(cell); /* for tsr_wheel_add() to refuse */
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
    if (!mark && maker->reading->sheet->separator == ',' && !strchr(cell, ','))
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

static char *join_label(const Maker *maker, size_t row)
{
    GString *label = g_string_new(NULL);
    for (size_t i = 0; i < maker->reading->label_count; i++) {
        const char *part = cell_at(maker, row, maker->reading->labels[i]);
        g_string_append(g_string_append(label, label->len && *part ? " " : ""), part);
    }
    return g_string_free(label, FALSE);
}

/* A long table copied from a document repeats its header on each page. */
static bool repeats_header(const Maker *maker, size_t row)
{
    const TsrReading *reading = maker->reading;
    if (reading->header == TSR_NONE)
        return false;
    size_t width = tsr_sheet_row(reading->sheet, reading->header)->width;
    for (size_t i = 0; i < width; i++)
        if (!g_str_equal(cell_at(maker, row, i), cell_at(maker, reading->header, i)))
            return false;
    return true;
}

static void notice_gaps(Maker *maker, size_t row)
{
    const TsrReading *reading = maker->reading;
    if (reading->header == TSR_NONE)
        return;
    if (reading->weights != TSR_NONE && !*cell_at(maker, row, reading->weights))
        notice(maker, NO_WEIGHT, row);
    else if (tsr_sheet_row(reading->sheet, row)->filled == 1 &&
             tsr_sheet_row(reading->sheet, reading->header)->filled > 2)
        notice(maker, ONLY_LABEL, row);
}

static bool add_row(Maker *maker, size_t row, TsrError *error)
{
    const TsrReading *reading = maker->reading;
    g_autofree char *label = join_label(maker, row);
    const char *weight_cell = cell_at(maker, row, reading->weights);
    const char *color = cell_at(maker, row, reading->colors);
    if (!*label && *weight_cell)
        return TSR_FAIL(error, TSR_ERROR_INVALID, "the weight '%s' has no label",
                        tsr_excerpt(weight_cell).text);
    if (!*label) {
        notice(maker, NO_LABEL, row);
        return true;
    }
    if (!*weight_cell && maker->has_percent)
        return TSR_FAIL(error, TSR_ERROR_INVALID,
                        "'%s' has no weight, and the others are percentages; give it one",
                        tsr_excerpt(label).text);
    notice_gaps(maker, row);
    bool colored = tsr_color_parse(color, NULL);
    if (*color && !colored)
        notice(maker, UNKNOWN_COLOR, row);
    g_autofree char *weight = *weight_cell ? read_weight(maker, weight_cell, error) : g_strdup("1");
    if (!weight || !tsr_wheel_add(maker->wheel, label, weight, colored ? color : NULL, error))
        return false;
    if (!g_hash_table_add(maker->labels, g_steal_pointer(&label)))
        notice(maker, REPEATED_LABEL, row);
    return true;
}

static void note_oddities(const Maker *maker)
{
    for (Oddity i = 0; i < ODDITIES; i++) {
        size_t count = maker->oddities[i].count;
        size_t line = maker->oddities[i].first_line;
        if (count == 1)
            tsr_reading_note(maker->reading, "line %zu: %s", line, oddity_notes[i]);
        else if (count > 1)
            tsr_reading_note(maker->reading, "line %zu and %zu more: %s", line, count - 1,
                             oddity_notes[i]);
    }
}

TsrWheel *tsr_reading_make_wheel(TsrReading *reading, TsrError *error)
{
    g_autoptr(TsrWheel) wheel = tsr_wheel_new();
    g_autoptr(GHashTable) labels = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Maker maker = {reading, wheel, labels};
    survey_weights(&maker);
    for (size_t row = reading->first; row < reading->end; row++) {
        if (!repeats_header(&maker, row) && !add_row(&maker, row, error)) {
            tsr_error_prefix(error, "line %zu", tsr_sheet_row(reading->sheet, row)->line);
            return NULL;
        }
    }
    if (tsr_wheel_count(wheel) == 0) {
        tsr_error_set(error, TSR_ERROR_INVALID, "there are no entries in the column of labels");
        return NULL;
    }
    note_oddities(&maker);
    return g_steal_pointer(&wheel);
}
