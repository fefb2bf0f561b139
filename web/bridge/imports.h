/* What instance.ts does for the bridge. */
#ifndef WEB_BRIDGE_IMPORTS_H
#define WEB_BRIDGE_IMPORTS_H

#include "web/bridge/bridge.h"

WEB_IMPORT char *web_recall(const char *group, const char *key);
WEB_IMPORT void web_remember(const char *group, const char *key, const char *text);
WEB_IMPORT bool web_motion_is_reduced(void);

WEB_IMPORT void web_play(const float *samples, size_t count, double at);
WEB_IMPORT void web_hush(void);

WEB_IMPORT void web_tell_changed(const char *channel, unsigned what);
WEB_IMPORT void web_tell_announcement(const char *text);
WEB_IMPORT void web_tell_note(const char *text);
WEB_IMPORT void web_tell_alert(const char *heading, const char *body);
WEB_IMPORT void web_tell_json(const char *channel, const char *json);
WEB_IMPORT void web_tell_bytes(const char *channel, const void *bytes, size_t size);
WEB_IMPORT void web_tell_progress(double done, double total);
WEB_IMPORT void web_tell_synced(void);

#endif
