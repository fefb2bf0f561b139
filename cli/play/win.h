/* Keeping a win, and telling of it. */
#ifndef CLI_PLAY_WIN_H
#define CLI_PLAY_WIN_H

#include <jansson.h>

#include "internal/autoptr.h"
#include "levels/open.h"

/* "Level 3: Corners", or only the name of an unlisted level. The caller frees the result. */
char *win_level_title(const TsrLevelEntry *entry);

/* Records the won game, and brings `found->entry` up to date. Returns a sentence on how the win
 * stands, which the caller frees, or NULL if it could not be recorded. */
char *win_record(CliLevel *found, const TsrGame *game, TsrError *error);

/* The game so far, won or not, as --json gives it. */
json_t *win_json(const CliLevel *found, const TsrGame *game);

#endif
