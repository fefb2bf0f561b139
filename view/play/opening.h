/* The way from level select to a game. */
#ifndef VIEW_PLAY_OPENING_H
#define VIEW_PLAY_OPENING_H

#include "view/levels/select.h"

/* A finished level, so that a game of it can't fail to start, or NULL after an alert to the
 * session's listener. The caller frees it. */
TsrLevel *view_open_to_play(ViewSelect *select, const TsrUuid *uuid);

#endif
