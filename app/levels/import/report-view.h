/* A scrolling list of what an import did with each file. */
#ifndef APP_REPORT_VIEW_H
#define APP_REPORT_VIEW_H

#include <gtk/gtk.h>
#include <tessera/import.h>

GtkWidget *app_report_view_new(const TsrReport *report, int window_width);

#endif
