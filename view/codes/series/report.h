/* A series' report as a document. */
#ifndef VIEW_CODES_SERIES_REPORT_H
#define VIEW_CODES_SERIES_REPORT_H

#include <tessera/batch.h>

typedef struct {
    const char *batch; /* NULL for them all */
    TsrCodeReport which;
    bool as_json; /* or else CSV */
    TsrWriteFunc write;
    void *data;
    /* Unless NULL, counts the cells that got an apostrophe to keep a spreadsheet from running them.
     */
    uint64_t *escaped;
} ViewSeriesReport;

/* Streams it in constant memory. Fails with TSR_ERROR_CANCELLED if `write` returns false. */
bool view_write_series_report(TsrSeries *series, const ViewSeriesReport *report, TsrError *error);

#endif
