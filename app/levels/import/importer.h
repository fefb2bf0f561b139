/* The dialogs of an import: its progress, its report and its questions. */
#ifndef APP_IMPORTER_H
#define APP_IMPORTER_H

#include "levels/select/select-view.h"

/* A lone level is then played, by way of "levels.play". `paths` ends in NULL. */
void app_import(AppSelectView *view, const char *const *paths);

#endif
