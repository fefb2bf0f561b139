#ifndef APP_CODES_PAGE_H
#define APP_CODES_PAGE_H

#include "widgets/page.h"

G_DECLARE_FINAL_TYPE(AppCodesPage, app_codes_page, APP, CODES_PAGE, AppPage)

#endif
