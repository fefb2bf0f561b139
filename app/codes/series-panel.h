/* The series of a ledger: choosing one, its counts, and checking its codes. It emits "changed". */
#ifndef APP_CODES_SERIES_PANEL_H
#define APP_CODES_SERIES_PANEL_H

#include <adwaita.h>

#include "view/codes/series/session.h"

#define APP_TYPE_SERIES_PANEL (app_series_panel_get_type())
G_DECLARE_FINAL_TYPE(AppSeriesPanel, app_series_panel, APP, SERIES_PANEL, AdwBin)

ViewSeriesSession *app_series_panel_session(AppSeriesPanel *self);

#endif
