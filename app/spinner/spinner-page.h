#ifndef APP_SPINNER_PAGE_H
#define APP_SPINNER_PAGE_H

#include "widgets/page.h"

G_DECLARE_FINAL_TYPE(AppSpinnerPage, app_spinner_page, APP, SPINNER_PAGE, AppPage)

/* Shows a file that is not a list, such as a raffle's receipt. False leaves it to the caller. */
bool app_spinner_page_offer_file(AppSpinnerPage *self, GFile *file);

#endif
