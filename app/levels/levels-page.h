#ifndef APP_LEVELS_PAGE_H
#define APP_LEVELS_PAGE_H

#include "widgets/page.h"

G_DECLARE_FINAL_TYPE(AppLevelsPage, app_levels_page, APP, LEVELS_PAGE, AppPage)

/* Shows the store in `folder` in place of the one that is open. */
void app_levels_page_open_store(AppLevelsPage *self, GFile *folder);

#endif
