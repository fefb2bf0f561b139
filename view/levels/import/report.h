/* The wording of what an import did. */
#ifndef VIEW_LEVELS_IMPORT_REPORT_H
#define VIEW_LEVELS_IMPORT_REPORT_H

#include <glib.h>
#include <tessera/import.h>

/* Does it need the user's attention? */
bool view_outcome_is_fault(TsrOutcome outcome);

/* How an item is shown: a level that is present but differs is worth a note. */
TsrOutcome view_report_shown_outcome(const TsrReport *report, size_t index);

/* A pack is one file, so its levels get a line only where there is something to know. */
bool view_report_goes_unsaid(const TsrReport *report, size_t index);

/* Is tsr_report_differs() true of any item? */
bool view_report_any_differs(const TsrReport *report);

/* "27 added, 1 with a problem." for a dialog, and "27 levels added, 1 problem." for the end of the
 * command's output. The caller frees the result. */
char *view_report_summary(const TsrReport *report);
char *view_report_last_line(const TsrReport *report);

typedef struct {
    char *heading; /* the file's name, marked if it is at fault */
    char *sentence;
} ViewReportItem;

/* Each file and what became of it, with those that need attention first. The caller frees the
 * array of ViewReportItem. */
GArray *view_report_items(const TsrReport *report);

#endif
