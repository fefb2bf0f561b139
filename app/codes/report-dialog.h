/* Asks which report to save, and where. */
#ifndef APP_CODES_REPORT_DIALOG_H
#define APP_CODES_REPORT_DIALOG_H

#include "codes/saving-bar.h"

/* On one batch, or with NULL on them all. */
void app_ask_for_report(AppSavingBar *bar, const char *batch);

#endif
