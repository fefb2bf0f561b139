/* Sets a module up as the host of view/. */
#ifndef WEB_BRIDGE_START_H
#define WEB_BRIDGE_START_H

#include "web/bridge/bridge.h"

/* Once, before any other call. */
WEB_EXPORT void web_start(bool in_worker);

#endif
