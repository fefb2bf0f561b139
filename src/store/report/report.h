#ifndef TSR_STORE_REPORT_REPORT_H
#define TSR_STORE_REPORT_REPORT_H

#include <glib.h>
#include <tessera/import.h>

#include "internal/autoptr.h"

struct TsrReport {
    GArray *items;
    size_t level_count;
    TsrUuid *pack_start;
};

TsrReport *tsr_report_new(void);

/* `uuid` may be NULL. */
void tsr_report_add(TsrReport *report, TsrOutcome outcome, const char *path, const TsrUuid *uuid,
                    const char *format, ...) G_GNUC_PRINTF(5, 6);

/* Adds a note if the level's file was read in an assumed encoding. */
void tsr_report_note_encoding(TsrReport *report, const char *path, const TsrLevel *level);

/* Makes tsr_report_differs() true of the last item. */
void tsr_report_mark_differing(TsrReport *report);

/* Adds a failure as a problem, leaving the path out of its message. */
void tsr_report_add_failure(TsrReport *report, const char *path, const TsrUuid *uuid,
                            const TsrError *failure);

#endif
