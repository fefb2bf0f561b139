/* Finding, listing, reprinting and cancelling batches. counter.c adds them. */
#include "ledger/batch.h"

#include "base/error.h"
#include "ledger/names.h"
#include "ledger/schema.h"

#define STORED TSR_SELECT_BATCHES("tessera_batches")
#define LOOSE TSR_SELECT_BATCHES("(" TSR_LOOSE_BATCH("0") ")")
#define PAGE 500

enum {
    LABEL,
    FIRST_SERIAL,
    LAST_SERIAL,
    COUNT,
    CREATED,
    EXPIRES,
    CANCELLED,
    REDEEMED,
    CELLS,
};

TsrCodeStatus tsr_unredeemed_status(int64_t cancelled_at, int64_t expires, int64_t now)
{
    if (cancelled_at)
        return TSR_CODE_STATUS_CANCELLED;
    return expires && now >= expires ? TSR_CODE_STATUS_EXPIRED : TSR_CODE_STATUS_ISSUED;
}

TsrBatch *tsr_batch_from_cells(const TsrSeries *series, const GPtrArray *cells, unsigned at,
                               int64_t now, TsrError *error)
{
    const TsrLedger *ledger = series->ledger;
    TsrBatch batch;
    if (!tsr_ledger_number(ledger, cells, at + FIRST_SERIAL, &batch.first_serial, error) ||
        !tsr_ledger_number(ledger, cells, at + LAST_SERIAL, &batch.last_serial, error) ||
        !tsr_ledger_number(ledger, cells, at + COUNT, &batch.count, error) ||
        !tsr_ledger_number(ledger, cells, at + REDEEMED, &batch.redeemed, error) ||
        !tsr_ledger_time(ledger, cells, at + CREATED, &batch.created, error) ||
        !tsr_ledger_time(ledger, cells, at + EXPIRES, &batch.expires, error) ||
        !tsr_ledger_time(ledger, cells, at + CANCELLED, &batch.cancelled_at, error))
        return NULL;
    if (batch.first_serial == 0 || batch.last_serial < batch.first_serial ||
        batch.last_serial > series->limit ||
        batch.count > batch.last_serial - batch.first_serial + 1) {
        tsr_ledger_fail_damaged(ledger, series->name, error);
        return NULL;
    }
    batch.label = g_strdup(cells->pdata[at + LABEL]);
    batch.status = tsr_unredeemed_status(batch.cancelled_at, batch.expires, now);
    return g_memdup2(&batch, sizeof batch);
}

void tsr_batch_free(TsrBatch *batch)
{
    if (!batch)
        return;
    g_free(batch->label);
    g_free(batch);
}

/* Reads the batch of a proper label, after the changes of `exchange`. */
static TsrBatch *read_labelled(TsrSeries *series, const char *label, TsrExchange exchange,
                               TsrError *error)
{
    const char *const *values = TSR_VALUES(series->name, label);
    const TsrStatement queries[] = {{STORED "AND label = $2", values},
                                    {LOOSE "AND label = $2", values}};
    int64_t now;
    exchange.series = series->name;
    exchange.queries = queries;
    exchange.query_count = G_N_ELEMENTS(queries);
    exchange.now = &now;
    g_autoptr(GPtrArray) cells = tsr_ledger_exchange(series->ledger, &exchange, error);
    if (cells && cells->len == 0)
        tsr_error_set(error, TSR_ERROR_NOT_FOUND, "series '%s' has no batch '%s'", series->name,
                      label);
    return cells && cells->len > 0 ? tsr_batch_from_cells(series, cells, 0, now, error) : NULL;
}

TsrBatch *tsr_series_batch(TsrSeries *series, const char *label, TsrError *error)
{
    g_autofree char *proper = tsr_proper_label(label, error);
    return proper ? read_labelled(series, proper, (TsrExchange){TSR_ACCESS_READ}, error) : NULL;
}

TsrBatch *tsr_series_cancel_batch(TsrSeries *series, const char *label, TsrError *error)
{
    g_autoptr(TsrBatch) batch = tsr_series_batch(series, label, error);
    if (!batch || batch->cancelled_at)
        return g_steal_pointer(&batch);
    if (!tsr_ledger_close_to_1_0(series->ledger, error))
        return NULL;
    const TsrStatement changes[] = {
        {TSR_HOLD_COUNTER, TSR_VALUES(series->name)},
        {TSR_STORE_LOOSE_BATCH, TSR_VALUES(series->name)},
        {"UPDATE tessera_batches SET cancelled = {now} "
         "WHERE series = $1 AND label = $2 AND cancelled = 0",
         TSR_VALUES(series->name, batch->label)},
    };
    TsrExchange exchange = {TSR_ACCESS_ALONE, .changes = changes,
                            .change_count = G_N_ELEMENTS(changes)};
    return read_labelled(series, batch->label, exchange, error);
}

/* The batches that lie wholly beyond the serial number `edge`: a page of stored ones, and the loose
 * one. */
static GPtrArray *read_page(TsrSeries *series, bool newest_first, uint64_t edge, int64_t *now,
                            TsrError *error)
{
#define AFTER "AND last_serial > $2 AND first_serial > CAST($2 AS BIGINT) "
#define BEFORE "AND last_serial <= CAST($2 AS BIGINT) "
    TsrDigits digits = tsr_digits(newest_first ? edge - 1 : edge);
    const char *const *values = TSR_VALUES(series->name, digits.text);
    const TsrStatement forwards[] = {
        {STORED AFTER "ORDER BY last_serial LIMIT " G_STRINGIFY(PAGE), values},
        {LOOSE AFTER, values}};
    const TsrStatement backwards[] = {
        {LOOSE BEFORE, values},
        {STORED BEFORE "ORDER BY last_serial DESC LIMIT " G_STRINGIFY(PAGE), values}};
    TsrExchange exchange = {TSR_ACCESS_READ, series->name,
                            .queries = newest_first ? backwards : forwards,
                            .query_count = G_N_ELEMENTS(forwards), .now = now};
    return tsr_ledger_exchange(series->ledger, &exchange, error);
}

bool tsr_series_list_batches(TsrSeries *series, bool newest_first, TsrBatchFunc each, void *data,
                             TsrError *error)
{
    uint64_t edge = newest_first ? (uint64_t)INT64_MAX + 1 : 0;
    for (unsigned rows = PAGE; rows == PAGE;) {
        int64_t now;
        g_autoptr(GPtrArray) cells = read_page(series, newest_first, edge, &now, error);
        if (!cells)
            return false;
        rows = MIN(cells->len / CELLS, PAGE);
        for (unsigned row = 0; row < rows; row++) {
            g_autoptr(TsrBatch) batch =
                tsr_batch_from_cells(series, cells, row * CELLS, now, error);
            if (!batch)
                return false;
            edge = newest_first ? batch->first_serial : batch->last_serial;
            if (!each(batch, data))
                return true;
        }
    }
    return true;
}

TsrCodes *tsr_batch_codes(TsrSeries *series, const TsrBatch *batch, TsrError *error)
{
    if (!tsr_series_complete(series, error))
        return NULL;
    return tsr_permutation_codes(series->permutation, batch->first_serial - 1, batch->last_serial,
                                 batch->count);
}

TsrCodes *tsr_series_reprint(TsrSeries *series, const char *label, TsrError *error)
{
    g_autoptr(TsrBatch) batch = tsr_series_batch(series, label, error);
    return batch ? tsr_batch_codes(series, batch, error) : NULL;
}

const char *tsr_batch_label(const TsrBatch *batch)
{
    return batch->label;
}

uint64_t tsr_batch_count(const TsrBatch *batch)
{
    return batch->count;
}

uint64_t tsr_batch_first_serial(const TsrBatch *batch)
{
    return batch->first_serial;
}

uint64_t tsr_batch_last_serial(const TsrBatch *batch)
{
    return batch->last_serial;
}

uint64_t tsr_batch_redeemed(const TsrBatch *batch)
{
    return batch->redeemed;
}

int64_t tsr_batch_created(const TsrBatch *batch)
{
    return batch->created;
}

int64_t tsr_batch_expires(const TsrBatch *batch)
{
    return batch->expires;
}

int64_t tsr_batch_cancelled_at(const TsrBatch *batch)
{
    return batch->cancelled_at;
}

TsrCodeStatus tsr_batch_status(const TsrBatch *batch)
{
    return batch->status;
}
