/* The best next move of a game, found in the background unless the game has a plan for it. */
#ifndef APP_HINTS_H
#define APP_HINTS_H

#include "play/stage.h"

typedef struct AppHints AppHints;

/* The arrow has no block if there is no move to suggest. `words` says so, or describes it. */
typedef void (*AppHintFunc)(void *owner, AppArrow arrow, const char *words);

AppHints *app_hints_new(AppHintFunc found, void *owner);
void app_hints_free(AppHints *hints);

/* Calls `found`, now or later, and marks the game as hinted if it learns anything. The game must
 * stay as it is until then, or until app_hints_cancel(). */
void app_hints_ask(AppHints *hints, TsrGame *game);
void app_hints_cancel(AppHints *hints);

#endif
