/* The way from level select to a game or the editor. Each returns NULL once the session's listener
 * has been told why, and otherwise something that the caller frees. */
#ifndef VIEW_LEVELS_OPENING_H
#define VIEW_LEVELS_OPENING_H

#include "view/editor/document.h"
#include "view/levels/select.h"

/* The level is finished, so a game of it can't fail to start. */
TsrLevel *view_open_to_play(ViewSelect *select, const TsrUuid *uuid);

/* A NULL `uuid` starts a new level. A draft that can't be read goes to the trash, with an alert. */
ViewDocument *view_open_to_edit(ViewSelect *select, const TsrUuid *uuid);

#endif
