/* Every change to the order of the levels, and undoing it: the "arrange." actions of an
 * AppSelectView. All but remove and undo work only in Arrange. */
#ifndef APP_ARRANGER_H
#define APP_ARRANGER_H

#include "levels/my-levels.h"
#include "levels/page-grid.h"
#include "levels/select-view.h"

#define APP_TYPE_ARRANGER (app_arranger_get_type())
G_DECLARE_FINAL_TYPE(AppArranger, app_arranger, APP, ARRANGER, GObject)

/* The view owns the result, and the grids are its own. */
AppArranger *app_arranger_new(AppSelectView *view, AppPageGrid *pages, AppMyLevels *mine);

void app_arranger_bind_keys(GtkWidgetClass *class);

/* Turns on the actions that suit the mode and the chosen level. */
void app_arranger_update(AppArranger *self, bool arranging);

bool app_arranger_is_arranging(AppArranger *self);

/* A page of 0 is My Levels, and a place of 0 is the end of the page. Tells the user how it went. */
bool app_arranger_move(AppArranger *self, TsrUuid level, size_t page, size_t place);

#endif
