/* The whole screen of a game: title, counters, board, message and keys. */
#ifndef CLI_PLAY_SCREEN_H
#define CLI_PLAY_SCREEN_H

#include "play/picture.h"

/* Without a `message`, it shows the lesson. False once the terminal takes no more output. */
bool screen_draw(Picture *picture, const char *message);

#endif
