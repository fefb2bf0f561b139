/* The host's raffle, which the data folder has and the session follows. */
#ifndef VIEW_SPINNER_SEALED_HOSTING_H
#define VIEW_SPINNER_SEALED_HOSTING_H

#include "view/spinner/sealed/state.h"

/* Notes that the room is about to see this many winners. False if the raffle had moved on
 * elsewhere, which the screen then shows instead. */
bool view_sealed_mark_shown(ViewSealed *sealed, size_t shown);

#endif
