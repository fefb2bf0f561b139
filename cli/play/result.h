/* How a game came out, for programs. */
#ifndef CLI_PLAY_RESULT_H
#define CLI_PLAY_RESULT_H

#include <tessera/level.h>

#include "view/play/milestone.h"

/* Prints the game so far, won or not, as --json gives it. */
void result_print_json(const TsrUuid *level, const TsrGame *game);

/* A whole line about the page or the game that a win has finished, or "". The caller frees it. */
char *result_spell_milestone(const ViewMilestone *milestone);

#endif
