/* How a game came out, for programs. */
#ifndef CLI_PLAY_RESULT_H
#define CLI_PLAY_RESULT_H

#include <tessera/level.h>

/* Prints the game so far, won or not, as --json gives it. */
void result_print_json(const TsrUuid *level, const TsrGame *game);

#endif
