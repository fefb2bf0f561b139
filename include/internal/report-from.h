/* The later part of a batch, without making the codes before it. Not promised. */
#ifndef TSR_INTERNAL_REPORT_FROM_H
#define TSR_INTERNAL_REPORT_FROM_H

#include <tessera/batch.h>

/* As tsr_series_report() of all the codes of a batch, from a serial number on. */
bool tsr_series_report_from(TsrSeries *series, const char *label, uint64_t first_serial,
                            TsrCodeVerdictFunc each, void *data, TsrError *error);

#endif
