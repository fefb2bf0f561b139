/* The series of a ledger: choosing one, its counts, and checking its codes. It emits "changed". */
#ifndef APP_CODES_SERIES_PANEL_H
#define APP_CODES_SERIES_PANEL_H

#include <adwaita.h>

#include "codes/shape-spec.h"

#define APP_TYPE_SERIES_PANEL (app_series_panel_get_type())
G_DECLARE_FINAL_TYPE(AppSeriesPanel, app_series_panel, APP, SERIES_PANEL, AdwBin)

/* The chosen series, or NULL. */
const char *app_series_panel_name(AppSeriesPanel *self);
/* NULL for the usual ledger. */
const char *app_series_panel_ledger(AppSeriesPanel *self);

void app_series_panel_refresh(AppSeriesPanel *self);

/* Takes over `spec`. */
void app_series_panel_create(AppSeriesPanel *self, const char *name, AppShapeSpec *spec);

#endif
