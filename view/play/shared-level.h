/* A level that travels in a link. Each failure is an alert to the session's listener. */
#ifndef VIEW_PLAY_SHARED_LEVEL_H
#define VIEW_PLAY_SHARED_LEVEL_H

#include "view/levels/select.h"

/* What follows the # of a link to a finished level of the store, or NULL. The caller frees it. */
char *view_share_level(ViewSelect *select, const TsrUuid *uuid);

/* The same for any finished level, with a listener of its own. */
char *view_link_to_level(const TsrLevel *level, const ViewListener *listener);

/* The finished level of a link, or NULL. It writes nothing. If the store has that level with the
 * same board, this gives the store's, and sets `is_kept`. If the store has other use for the UUID,
 * the level gets another, the same each time, so that neither its scores nor its file can ever
 * take the place of the user's. The caller frees it. */
TsrLevel *view_open_shared_level(ViewSelect *select, const char *fragment, bool *is_kept);

/* Adds it to My Levels, unless it is kept already, and gives its UUID there. */
bool view_keep_shared_level(ViewSelect *select, const char *fragment, TsrUuid *uuid);

#endif
