/* An import of view/levels/import/import.h, which runs in a worker while the page watches. */
#ifndef WEB_LEVELS_IMPORT_IMPORT_H
#define WEB_LEVELS_IMPORT_IMPORT_H

#include "web/bridge/bridge.h"

/* In the worker. `paths` is a JSON array of at least one, `choice` a TsrConflictChoice and `wins` a
 * ViewWins. */
WEB_EXPORT WEB_JSON(Imported) web_levels_import(const char *paths, int choice, int wins);

/* On the page. */
WEB_EXPORT WEB_JSON(NextTry) web_levels_import_next_try(const char *answer, int choice, int wins);
WEB_EXPORT WEB_JSON(Question) web_levels_import_question(void);
WEB_EXPORT WEB_JSON(Progress) web_levels_import_progress(double done, double total);
WEB_EXPORT void web_levels_import_stopped(void);

#endif
