#include <string.h>

#include "base/error.h"
#include "base/process.h"
#include "ledger/series.h"

struct TsrLease {
    TsrSeries *series;
    uint64_t size;
    TsrCodes *codes;     /* NULL until some are reserved */
    unsigned generation; /* of the process that reserved them */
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
static bool renew(TsrLease *lease, TsrError *error)
{
    g_clear_pointer(&lease->codes, tsr_codes_free);
    lease->generation = tsr_process_generation();
    for (;; lease->size /= 2) {
        TsrError failure;
        lease->codes = tsr_series_issue(lease->series, lease->size, NULL, NULL, &failure);
        if (lease->codes)
            return true;
        if (failure.code != TSR_ERROR_EXHAUSTED || lease->size == 1)
            return TSR_FAIL(error, failure.code, "%s", failure.message);
    }
}

const char *tsr_lease_next(TsrLease *lease, TsrError *error)
{
    /* What was reserved before a fork stays with the parent. */
    bool usable = lease->codes && lease->generation == tsr_process_generation() &&
                  !tsr_codes_finished(lease->codes);
    if (!usable && !renew(lease, error))
        return NULL;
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
