/* The user's own store and its level select, which a game and the editor also start from. */
#ifndef WEB_LEVELS_SESSION_H
#define WEB_LEVELS_SESSION_H

#include "view/levels/progress-bar.h"
#include "view/levels/select.h"
#include "web/bridge/bridge.h"

/* Once, before any other call. Returns why the store can't be opened, or NULL. */
WEB_EXPORT char *web_levels_open(void);

/* Its listener has the channel "select". */
ViewSelect *web_select(void);

/* Names the level that level select reveals when it is next shown. */
WEB_EXPORT void web_levels_come_back_to(const char *level);

/* Level select has come into view. */
WEB_EXPORT void web_levels_come_back(void);

/* Gives the JSON of a sentence, which may be NULL, without the path of the store's folder. */
json_t *web_store_text(const char *text);

/* The Progress of worker.ts. */
json_t *web_progress_bar(ViewProgressBar bar);

/* A listener's `changed` for a job, which is over when it returns. `heard` is an unsigned. */
void web_gather(void *heard, unsigned what);

json_t *web_uuid(const TsrUuid *uuid);

/* Text that is no UUID gives one that no level has. */
TsrUuid web_uuid_of(const char *text);

#endif
