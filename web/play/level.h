/* A level of the user's store, or of a link, as web_game(). A call that fails has said why. */
#ifndef WEB_PLAY_LEVEL_H
#define WEB_PLAY_LEVEL_H

#include "web/bridge/bridge.h"

WEB_EXPORT bool web_play_open(const char *uuid);

enum {
    WEB_LINK_FAILED,
    WEB_LINK_IS_KEPT, /* the store has its level, and the game is of that */
    WEB_LINK_IS_NEW,
};
WEB_EXPORT int web_play_open_link(const char *fragment);

WEB_EXPORT void web_play_resume(void);
WEB_EXPORT void web_play_watch_best(int metric);
WEB_EXPORT WEB_JSON(Heading) web_play_heading(void);

/* The first gives a fragment and the second a UUID, or NULL. */
WEB_EXPORT char *web_play_share(const char *uuid);
WEB_EXPORT WEB_JSON(MaybeUuid) web_play_keep(const char *fragment);

#endif
