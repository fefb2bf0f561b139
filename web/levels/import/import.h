/* An import of view/levels/import/import.h, which runs in a worker while the page watches. */
#ifndef WEB_LEVELS_IMPORT_IMPORT_H
#define WEB_LEVELS_IMPORT_IMPORT_H

#include "web/bridge/bridge.h"

/* In the worker. `paths` is a JSON array of at least one, and `choice` a TsrConflictChoice. */
WEB_EXPORT WEB_JSON(Imported) web_levels_import(const char *paths, int choice);

/* On the page. */
WEB_EXPORT WEB_JSON(Question) web_levels_import_question(void);
WEB_EXPORT WEB_JSON(Progress) web_levels_import_progress(double done, double total);
WEB_EXPORT void web_levels_import_stopped(void);

#endif
