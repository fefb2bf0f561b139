#ifndef APP_WINDOW_H
#define APP_WINDOW_H

#include "widgets/page.h"

G_DECLARE_FINAL_TYPE(AppWindow, app_window, APP, WINDOW, AdwApplicationWindow)

AppWindow *app_window_new(GtkApplication *application);

bool app_window_has_page(const char *name);

/* A page is built when it is first needed. */
AppPage *app_window_page(AppWindow *self, const char *name);

/* Brings the window up at a page, or where it was if `page` is NULL. */
void app_window_present(AppWindow *self, const char *page);

/* Opens a raffle's file on the spinner's page. False leaves any other file to the caller. */
bool app_window_offer_receipt(AppWindow *self, GFile *file);

#endif
