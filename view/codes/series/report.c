#include "view/codes/series/report.h"

#include <glib.h>
#include <string.h>

#include "internal/formula.h"
#include "view/codes/series/json.h"
#include "view/wording/sentence.h"

enum {
    FLUSH_BYTES = 64 << 10,
    COLUMNS = 7,
};

/* Only a report of undone redemptions has the last. */
static const char *const columns[COLUMNS] = {
    "code", "serial", "batch", "status", "redeemed-at", "ref", "undone-at",
};

typedef struct {
    const ViewSeriesReport *report;
    size_t columns;
    GString *pending;
    uint64_t rows;
    bool refused; /* by `write` */
} Writer;

static bool flush(Writer *writer)
{
    const ViewSeriesReport *report = writer->report;
    writer->refused = !report->write(writer->pending->str, writer->pending->len, report->data);
    g_string_truncate(writer->pending, 0);
    return !writer->refused;
}

/* Cells are written as tsr_code_writer_add() writes them. Semicolons and tabs are quoted, since a
 * spreadsheet may split there and find a formula after them. */
static void append_cell(Writer *writer, const char *text)
{
    GString *out = writer->pending;
    bool quoted = strpbrk(text, "\",;\t\r\n");
    if (quoted)
        g_string_append_c(out, '"');
    if (tsr_starts_formula(text[strspn(text, " \t")])) {
        g_string_append_c(out, '\'');
        if (writer->report->escaped)
            ++*writer->report->escaped;
    }
    if (!quoted) {
        g_string_append(out, text);
        return;
    }
    for (; *text; text++) {
        if (*text == '"')
            g_string_append_c(out, '"');
        g_string_append_c(out, *text);
    }
    g_string_append_c(out, '"');
}

static void append_csv_row(Writer *writer, const char *const *cells)
{
    for (size_t i = 0; i < writer->columns; i++) {
        if (cells[i])
            append_cell(writer, cells[i]);
        g_string_append_c(writer->pending, i + 1 < writer->columns ? ',' : '\n');
    }
}

static bool needs_json_escapes(const char *text)
{
    for (; *text; text++)
        if ((unsigned char)*text < ' ' || *text == '"' || *text == '\\')
            return true;
    return false;
}

/* Jansson would take most of a report's time, so it gets only the strings that need it. */
static void append_json_string(GString *out, const char *text)
{
    if (!needs_json_escapes(text)) {
        g_string_append_c(out, '"');
        g_string_append(out, text);
        g_string_append_c(out, '"');
        return;
    }
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    json_auto_t *string = json_string(valid);
    g_autofree char *quoted = json_dumps(string, JSON_ENCODE_ANY);
    g_string_append(out, quoted);
}

static void append_json_row(Writer *writer, const char *const *cells)
{
    GString *out = writer->pending;
    g_string_append(out, writer->rows > 0 ? ",\n  {\"" : "\n  {\"");
    for (size_t i = 0; i < writer->columns; i++) {
        g_string_append(out, columns[i]);
        g_string_append(out, "\": ");
        if (cells[i])
            append_json_string(out, cells[i]);
        else
            g_string_append(out, "null");
        g_string_append(out, i + 1 < writer->columns ? ", \"" : "}");
    }
}

/* Fills in the digits before `end`, and returns where they start. printf() is too slow here. */
static const char *spell_serial(uint64_t serial, char *end)
{
    do
        *--end = (char)('0' + serial % 10);
    while (serial /= 10);
    return end;
}

static bool add_row(const TsrCodeVerdict *verdict, void *data)
{
    Writer *writer = data;
    char serial[sizeof "18446744073709551615"] = "";
    g_autofree char *redeemed_at = view_utc_time(tsr_code_verdict_redeemed_at(verdict));
    g_autofree char *undone_at = view_utc_time(tsr_code_verdict_undone_at(verdict));
    const char *cells[COLUMNS] = {
        tsr_code_verdict_code(verdict),
        spell_serial(tsr_code_verdict_serial(verdict), serial + sizeof serial - 1),
        tsr_code_verdict_batch(verdict),
        view_code_status_name(tsr_code_verdict_status(verdict)),
        redeemed_at,
        tsr_code_verdict_ref(verdict),
        undone_at,
    };
    (writer->report->as_json ? append_json_row : append_csv_row)(writer, cells);
    writer->rows++;
    return writer->pending->len < FLUSH_BYTES || flush(writer);
}

static bool makes_ascii(const TsrShape *shape)
{
    for (size_t i = 0; i < tsr_shape_element_count(shape); i++)
        if (!g_str_is_ascii(tsr_shape_element(shape, i)))
            return false;
    return g_str_is_ascii(tsr_shape_pattern(shape));
}

/* Excel needs a byte-order mark for UTF-8, and scripts trip over one. It goes by the codes alone,
 * as in an issue, so that no later ref changes how a series' report begins. */
static void begin(Writer *writer, const TsrShape *shape)
{
    if (writer->report->as_json) {
        g_string_append(writer->pending, "{\"codes\": [");
        return;
    }
    if (!makes_ascii(shape))
        g_string_append(writer->pending, "\uFEFF");
    append_csv_row(writer, columns);
}

bool view_write_series_report(TsrSeries *series, const ViewSeriesReport *report, TsrError *error)
{
    g_autoptr(GString) pending = g_string_new(NULL);
    Writer writer = {report, COLUMNS - (report->which != TSR_CODE_REPORT_UNDONE), pending};
    begin(&writer, tsr_series_shape(series));
    if (!tsr_series_report(series, report->batch, report->which, add_row, &writer, error))
        return false;
    if (report->as_json)
        g_string_append(pending, writer.rows > 0 ? "\n]}\n" : "]}\n");
    if (!writer.refused && (pending->len == 0 || flush(&writer)))
        return true;
    return view_fail(error, TSR_ERROR_CANCELLED, "the report was stopped");
}
