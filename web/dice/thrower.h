/* Makes a long throw, in a worker, for the table in sessions.h. */
#ifndef WEB_DICE_THROWER_H
#define WEB_DICE_THROWER_H

#include "web/bridge/bridge.h"

/* Sends the bytes of the throw to "throw" and gives NULL, or else gives the reason. */
WEB_EXPORT char *web_dice_long_throw(const char *notation);

#endif
