/* A series' report in CSV, as a document to save. */
#ifndef VIEW_CODES_SERIES_REPORT_DOCUMENT_H
#define VIEW_CODES_SERIES_REPORT_DOCUMENT_H

#include <tessera/batch.h>

#include "view/codes/export.h"
#include "view/codes/series/saving.h"

/* On one batch, or with NULL on them all. Takes over the destination. */
ViewSeriesDocument view_report_document(const char *batch, TsrCodeReport which,
                                        ViewDestination destination);

/* How its file's name ends, as in "-redeemed.csv". */
const char *view_report_ending(TsrCodeReport which);

#endif
