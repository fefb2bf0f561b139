/* What an import did, for people. */
#ifndef APP_REPORT_VIEW_H
#define APP_REPORT_VIEW_H

#include <gtk/gtk.h>
#include <tessera/import.h>

/* "27 added, 1 with a problem." The caller frees the result. */
char *app_report_summary(const TsrReport *report);

/* Each file and what became of it, with those that need attention first. */
GtkWidget *app_report_view_new(const TsrReport *report, int window_width);

#endif
