/* What C tells the page unasked. On the page it arrives once the call that caused it has returned,
 * and after any change to the disk has been saved. */
#ifndef WEB_BRIDGE_MESSAGES_H
#define WEB_BRIDGE_MESSAGES_H

#include "view/listener.h"
#include "web/bridge/bridge.h"

/* Its changes go to those who listen() to the channel, whose name is borrowed. The page shows its
 * announcements, notes and alerts. A copy may have a `changed` of its own, but not other `data`. */
ViewListener web_listener(const char *channel);

/* Each goes to those who receive() the channel. The first takes over the value. */
void web_send(const char *channel, json_t *value);
void web_send_bytes(const char *channel, const void *bytes, size_t size);

#endif
