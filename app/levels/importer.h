/* Bringing files and folders into the store, on another thread, with progress and a report. */
#ifndef APP_IMPORTER_H
#define APP_IMPORTER_H

#include "levels/select-view.h"

/* A lone level is then played, by way of "levels.play". `paths` ends in NULL. */
void app_import(AppSelectView *view, const char *const *paths);

#endif
