/* Inside the sealed raffle's session. */
#ifndef VIEW_SPINNER_SEALED_STATE_H
#define VIEW_SPINNER_SEALED_STATE_H

#include "view/listener.h"
#include "view/spinner/news.h"
#include "view/spinner/sealed/bookmark.h"
#include "view/spinner/sealed/page.h"
#include "view/spinner/sealed/reveal.h"

struct ViewSealed {
    ViewListener listener;
    enum {
        VIEW_SEALED_CLOSED,
        VIEW_SEALED_HOSTING,
        VIEW_SEALED_CHECKING,
    } role;
    TsrRaffle *raffle; /* NULL in the setup, and for a receipt that fails */
    ViewReveal reveal;
    ViewSealedPage page;

    /* The host's. */
    TsrWheel *entries;
    char *title;
    ViewBookmark bookmark;

    /* A receipt's. */
    TsrError failure;
    bool is_disproved; /* and not merely beyond checking */
    char *typed_seal;
    bool is_replaying;
};

/* Takes over a raffle, or NULL, in place of the last, with this many of its winners shown. */
void view_sealed_hold(ViewSealed *sealed, TsrRaffle *raffle, size_t shown);

/* Words the page again, and tells the listener of it, of the stage and of any further `news`. */
void view_sealed_tell(ViewSealed *sealed, unsigned news);

#endif
