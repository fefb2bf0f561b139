#include <string.h>

#include "base/error.h"
#include "base/process.h"
#include "internal/series-groups.h"
#include "ledger/batch.h"

#define BUSY_WITHIN G_TIME_SPAN_SECOND

struct TsrLease {
    TsrSeries *series;
    uint64_t size;
    TsrCodes *codes;      /* NULL until some are reserved */
    unsigned generation;  /* of the process that reserved them */
    uint64_t last_serial; /* of them */
    int64_t renewed_at;   /* by the monotonic clock */
    GString *code;
};

TsrLease *tsr_lease_new(TsrSeries *series, uint64_t size)
{
    TsrLease *lease = g_new(TsrLease, 1);
    *lease = (TsrLease){.series = series, .size = MAX(size, 1), .code = g_string_new(NULL)};
    return lease;
}

void tsr_lease_free(TsrLease *lease)
{
    if (!lease)
        return;
    tsr_codes_free(lease->codes);
    g_string_free(lease->code, true);
    g_free(lease);
}

/* Near the end of the series it settles for fewer, so that the last code is handed out too. */
static bool renew(TsrLease *lease, uint64_t size, TsrError *error)
{
    g_clear_pointer(&lease->codes, tsr_codes_free);
    lease->generation = tsr_process_generation();
    for (;; lease->size = size /= 2) {
        TsrError failure;
        lease->codes = tsr_series_reserve(lease->series, size, &failure);
        if (lease->codes)
            break;
        if (failure.code != TSR_ERROR_EXHAUSTED || size == 1)
            return TSR_FAIL(error, failure.code, "%s", failure.message);
    }
    lease->last_serial = lease->series->seen.counter;
    lease->renewed_at = g_get_monotonic_time();
    return true;
}

/* What was reserved before a fork stays with the parent. */
static bool has_codes(const TsrLease *lease)
{
    return lease->codes && lease->generation == tsr_process_generation() &&
           !tsr_codes_finished(lease->codes);
}

static const char *next_code(TsrLease *lease, TsrError *error)
{
    const char *line = NULL;
    size_t size = 0;
    while (size == 0) {
        line = tsr_codes_next(lease->codes, 1, &size, error);
        if (!line)
            return NULL;
    }
    g_string_truncate(lease->code, 0);
    return g_string_append_len(lease->code, line, (gssize)(size - strlen("\n")))->str;
}

const char *tsr_lease_next(TsrLease *lease, TsrError *error)
{
    return has_codes(lease) || renew(lease, lease->size, error) ? next_code(lease, error) : NULL;
}

/* The codes in hand were reserved together, and so are all of one batch. */
static bool drop_if_cancelled(TsrLease *lease, TsrError *error)
{
    TsrSeries *series = lease->series;
    TsrDigits serial = tsr_digits(lease->last_serial);
    const TsrStatement queries[] = {
        {TSR_SELECT_MARK, TSR_VALUES(series->name)},
        {"SELECT 1 FROM (SELECT 1) AS one JOIN " TSR_BATCH_OF_SERIAL " WHERE cancelled <> 0",
         TSR_VALUES(series->name, serial.text)},
    };
    TsrExchange exchange = {TSR_ACCESS_READ, series->name, .queries = queries,
                            .query_count = G_N_ELEMENTS(queries), .may_be_blind = true};
    g_autoptr(GPtrArray) cells = tsr_ledger_exchange(series->ledger, &exchange, error);
    if (!cells || !tsr_series_observe(series, cells, error))
        return false;
    if (cells->len > TSR_MARK_CELLS)
        g_clear_pointer(&lease->codes, tsr_codes_free);
    return true;
}

/* Twice as many as last time, if those went quickly. */
static uint64_t size_to_reserve(const TsrLease *lease, uint64_t wanted)
{
    bool busy = lease->codes && g_get_monotonic_time() - lease->renewed_at < BUSY_WITHIN;
    return MAX(wanted, busy ? MIN(2 * tsr_codes_total(lease->codes), lease->size) : 0);
}

bool tsr_lease_take(TsrLease *lease, size_t count, GPtrArray *codes, TsrError *error)
{
    if (has_codes(lease) && !drop_if_cancelled(lease, error))
        return false;
    for (; count > 0; count--) {
        if (!has_codes(lease) && !renew(lease, size_to_reserve(lease, count), error))
            return false;
        const char *code = next_code(lease, error);
        if (!code)
            return false;
        g_ptr_array_add(codes, g_strdup(code));
    }
    return true;
}
