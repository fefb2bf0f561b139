#ifndef APP_SPINNER_PAGE_H
#define APP_SPINNER_PAGE_H

#include "widgets/page.h"

G_DECLARE_FINAL_TYPE(AppSpinnerPage, app_spinner_page, APP, SPINNER_PAGE, AppPage)

#endif
