/* One of the session's lists. A row that has an id opens it with the action sealed.earlier. */
#ifndef APP_SPINNER_SEALED_ROWS_H
#define APP_SPINNER_SEALED_ROWS_H

#include <adwaita.h>

#include "view/spinner/sealed/session.h"

G_DECLARE_FINAL_TYPE(AppSealedRows, app_sealed_rows, APP, SEALED_ROWS, AdwBin)

/* A ViewSealedFunc. Give it every row again, and then finish. Those that are the same stay, and so
 * keep the focus. */
void app_sealed_rows_add(const ViewSealedRow *row, void *rows);

/* `more` were left out. A list with no rows hides. */
void app_sealed_rows_finish(AppSealedRows *self, size_t more);

#endif
