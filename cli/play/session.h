#ifndef CLI_PLAY_SESSION_H
#define CLI_PLAY_SESSION_H

#include "levels/open.h"

/* Plays with the keyboard until the player leaves, and returns the exit status. Going on to the
 * next level replaces what is in `found` and `game`. With `quiet`, no list of wins is printed. */
int session_play(CliLevel *found, TsrGame **game, bool quiet);

#endif
