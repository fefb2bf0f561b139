/* Reports. Codes are made again in order, and the ledger's rows are read a few thousand at a time,
 * however many batches those are of. */
#include <string.h>

#include "base/error.h"
#include "internal/report-from.h"
#include "ledger/batch.h"
#include "ledger/verdict.h"

#define ROWS_AT_ONCE 4096

/* Every query here gives these cells. */
enum {
    SERIAL,
    TURN,
    REDEEMED,
    REF,
    CANCELLED,
    UNDONE,
    CELLS,
};

#define SELECT_REDEEMED                                                                            \
    "SELECT serial, 0, redeemed, {ref}, 0, 0 FROM tessera_redemptions "                            \
    "WHERE series = $1 AND serial > $2 "

typedef struct {
    TsrSeries *series;
    TsrCodeReport which;
    TsrCodeVerdictFunc each;
    void *data;
    TsrError *error;
    bool failed, stopped;
    const TsrBatch *batch;
    GString *code;
    uint64_t serial, turn; /* of the last row that was looked at */
    GPtrArray *cells;      /* the rows in hand, or NULL */
    unsigned at;           /* the first cell that is not used yet */
    uint64_t covered;      /* the last serial number that they could be of */
} Report;

static bool read_rows(Report *report, const char *sql, const char *const *values)
{
    g_clear_pointer(&report->cells, g_ptr_array_unref);
    report->at = 0;
    report->cells =
        tsr_ledger_read(report->series->ledger, report->series->name, sql, values, report->error);
    return report->cells != NULL;
}

static bool read_number(const Report *report, unsigned cell, uint64_t *number)
{
    return tsr_ledger_number(report->series->ledger, report->cells, report->at + cell, number,
                             report->error);
}

/* It borrows its text. */
static TsrCodeVerdict blank_verdict(const Report *report, uint64_t serial)
{
    static char no_message[] = "";
    const TsrBatch *batch = report->batch;
    return (TsrCodeVerdict){batch->status,
                            .message = no_message,
                            .code = report->code->str,
                            .batch = batch->label,
                            .serial = serial,
                            .expires = batch->expires,
                            .cancelled_at = batch->cancelled_at};
}

static bool take_row(Report *report, TsrCodeVerdict *verdict)
{
    const TsrLedger *ledger = report->series->ledger;
    const GPtrArray *cells = report->cells;
    int64_t cancelled_at;
    if (!tsr_ledger_time(ledger, cells, report->at + REDEEMED, &verdict->redeemed_at,
                         report->error) ||
        !tsr_ledger_time(ledger, cells, report->at + CANCELLED, &cancelled_at, report->error) ||
        !tsr_ledger_time(ledger, cells, report->at + UNDONE, &verdict->undone_at, report->error))
        return false;
    char *ref = cells->pdata[report->at + REF];
    verdict->ref = *ref ? ref : NULL;
    verdict->status = cancelled_at ? TSR_CODE_STATUS_CANCELLED : TSR_CODE_STATUS_REDEEMED;
    if (cancelled_at)
        verdict->cancelled_at = cancelled_at;
    report->at += CELLS;
    return true;
}

/* Looks at the next row of the batch among those in hand. Sets `*found` if it is of `last` or an
 * earlier serial number. */
static bool peek(Report *report, uint64_t last, bool *found)
{
    *found = false;
    for (; report->at < report->cells->len; report->at += CELLS) {
        if (!read_number(report, SERIAL, &report->serial) ||
            !read_number(report, TURN, &report->turn))
            return false;
        if (report->serial >= report->batch->first_serial) {
            *found = report->serial <= last;
            break;
        }
    }
    return true;
}

/* Reports the code in hand. Serial numbers rise from call to call. A backup that was made as they
 * changed may hold both a code's cancellation and its redemption, which outranks that. */
static bool report_code(Report *report, uint64_t serial)
{
    if (!report->cells || serial > report->covered) {
        report->covered = MIN(serial + ROWS_AT_ONCE, report->series->limit);
        if (!read_rows(report,
                       SELECT_REDEEMED
                       "AND serial <= $3 "
                       "UNION ALL SELECT serial, 0, 0, '', cancelled, 0 "
                       "FROM tessera_cancellations "
                       "WHERE series = $1 AND serial > $2 AND serial <= $3 ORDER BY 1, 3",
                       TSR_VALUES(report->series->name, tsr_digits(serial - 1).text,
                                  tsr_digits(report->covered).text)))
            return false;
    }
    TsrCodeVerdict verdict = blank_verdict(report, serial);
    for (bool found = true; found;) {
        if (!peek(report, serial, &found))
            return false;
        if (found && report->serial < serial) /* of a code that the series never made */
            return tsr_ledger_fail_damaged(report->series->ledger, report->series->name,
                                           report->error);
        if (found && !take_row(report, &verdict))
            return false;
    }
    report->stopped = !report->each(&verdict, report->data);
    return true;
}

/* A run does not say which counters its filters passed over, so such a code is deciphered. */
static bool find_serial(const Report *report, uint64_t *serial)
{
    const TsrSeries *series = report->series;
    uint64_t counter = *serial;
    if (tsr_shape_has_filters(series->shape)) {
        g_autofree char *found =
            tsr_press_find(series->press, report->code->str, &counter, report->error);
        if (!found)
            return false;
    }
    *serial = counter + 1;
    return true;
}

static bool report_all(Report *report)
{
    g_autoptr(TsrCodes) codes = tsr_batch_codes(report->series, report->batch, report->error);
    uint64_t serial = report->batch->first_serial - 1;
    while (codes && !tsr_codes_finished(codes) && !report->stopped) {
        size_t size;
        const char *line = tsr_codes_next(codes, ROWS_AT_ONCE, &size, report->error);
        if (!line)
            return false;
        for (const char *end = line + size; line < end && !report->stopped;) {
            const char *stop = memchr(line, '\n', (size_t)(end - line));
            g_string_append_len(g_string_truncate(report->code, 0), line, stop - line);
            if (!find_serial(report, &serial) || !report_code(report, serial))
                return false;
            line = stop + 1;
        }
    }
    return codes != NULL;
}

static bool make_code(Report *report, TsrChunk *chunk, uint64_t serial)
{
    tsr_press_print(report->series->press, serial - 1, 1, chunk);
    if (chunk->count == 0)
        return tsr_ledger_fail_damaged(report->series->ledger, report->series->name, report->error);
    g_string_append_len(g_string_truncate(report->code, 0), chunk->text, (gssize)chunk->size - 1);
    return true;
}

/* Reads on, if the rows in hand are used up and there may be more. */
static bool read_more_rows(Report *report)
{
    if (!report->cells) {
        report->serial = report->batch->first_serial - 1;
        report->turn = INT64_MAX;
    } else if (report->at < ROWS_AT_ONCE * CELLS) {
        return true;
    }
    const char *name = report->series->name;
    TsrDigits serial = tsr_digits(report->serial);
    if (report->which == TSR_CODE_REPORT_REDEEMED)
        return read_rows(report, SELECT_REDEEMED "ORDER BY serial LIMIT " G_STRINGIFY(ROWS_AT_ONCE),
                         TSR_VALUES(name, serial.text));
    return read_rows(report,
                     "SELECT serial, turn, redeemed, ref, 0, undone FROM tessera_undone "
                     "WHERE series = $1 AND serial >= $2 AND (serial > $2 OR turn > $3) "
                     "ORDER BY serial, turn LIMIT " G_STRINGIFY(ROWS_AT_ONCE),
                     TSR_VALUES(name, serial.text, tsr_digits(report->turn).text));
}

static bool report_rows_with(Report *report, TsrChunk *chunk)
{
    while (!report->stopped) {
        bool found;
        if (!read_more_rows(report) || !peek(report, report->batch->last_serial, &found))
            return false;
        if (!found && report->at < ROWS_AT_ONCE * CELLS)
            break;
        if (!found)
            continue;
        if (!make_code(report, chunk, report->serial))
            return false;
        TsrCodeVerdict verdict = blank_verdict(report, report->serial);
        if (!take_row(report, &verdict))
            return false;
        report->stopped = !report->each(&verdict, report->data);
    }
    return true;
}

/* Makes only the codes that have a row. */
static bool report_rows(Report *report)
{
    TsrChunk chunk;
    tsr_chunk_init(&chunk, report->series->shape, 1, 1);
    bool reported = report_rows_with(report, &chunk);
    tsr_chunk_clear(&chunk);
    return reported;
}

static bool report_batch(const TsrBatch *batch, void *data)
{
    Report *report = data;
    report->batch = batch;
    report->failed = !(report->which == TSR_CODE_REPORT_ALL ? report_all : report_rows)(report);
    return !report->failed && !report->stopped;
}

/* Of `only`, or with NULL of every batch. */
static bool run_report(Report report, const TsrBatch *only)
{
    g_autoptr(GString) code = g_string_new(NULL);
    report.code = code;
    if (only)
        report_batch(only, &report);
    else if (!tsr_series_list_batches(report.series, false, report_batch, &report, report.error))
        report.failed = true;
    g_clear_pointer(&report.cells, g_ptr_array_unref);
    return !report.failed;
}

bool tsr_series_report(TsrSeries *series, const char *label, TsrCodeReport which,
                       TsrCodeVerdictFunc each, void *data, TsrError *error)
{
    if (which > TSR_CODE_REPORT_UNDONE)
        return TSR_FAIL(error, TSR_ERROR_UNSUPPORTED, "this Tessera has no report %d", (int)which);
    g_autoptr(TsrBatch) batch = label ? tsr_series_batch(series, label, error) : NULL;
    return (batch || !label) && run_report((Report){series, which, each, data, error}, batch);
}

bool tsr_series_report_from(TsrSeries *series, const char *label, uint64_t first_serial,
                            TsrCodeVerdictFunc each, void *data, TsrError *error)
{
    g_autoptr(TsrBatch) rest = tsr_series_batch(series, label, error);
    if (!rest || first_serial > rest->last_serial)
        return rest != NULL;
    rest->first_serial = MAX(rest->first_serial, first_serial);
    rest->count = TSR_CODES_ALL;
    return run_report((Report){series, TSR_CODE_REPORT_ALL, each, data, error}, rest);
}
