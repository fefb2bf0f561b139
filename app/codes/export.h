/* A run's codes on their way out of the app. */
#ifndef APP_CODES_EXPORT_H
#define APP_CODES_EXPORT_H

#include "codes/code-run.h"

/* Puts the chosen codes on the clipboard, one to a line, and says so. False if they are too many.
 */
bool app_copy_codes(GtkWidget *owner, AppCodeRun *run, const GtkBitset *chosen);

typedef void (*AppExportedFunc)(GtkWidget *owner, AppCodeRun *run);

/* Writes a run that has ended to a file, and says how it went. `exported` follows success. */
void app_export_codes(GtkWidget *owner, AppCodeRun *run, GFile *file, TsrCodeFormat format,
                      AppExportedFunc exported);

#endif
