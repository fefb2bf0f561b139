/* Level select as a whole. Each call is that of view/levels/select.h. */
#ifndef WEB_LEVELS_SELECT_SELECT_H
#define WEB_LEVELS_SELECT_SELECT_H

#include "web/bridge/bridge.h"

WEB_EXPORT int web_levels_mode(void);
WEB_EXPORT void web_levels_set_mode(int mode);
WEB_EXPORT void web_levels_begin_search(void);
WEB_EXPORT void web_levels_fit(bool narrow, bool touch);

WEB_EXPORT bool web_levels_can(int action);
WEB_EXPORT int web_levels_main_action(void);

WEB_EXPORT void web_levels_refresh(void);

#endif
