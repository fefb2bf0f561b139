/* Which raffle the host has on screen, and how far it has come. The library keeps the raffle. */
#ifndef VIEW_SPINNER_SEALED_BOOKMARK_H
#define VIEW_SPINNER_SEALED_BOOKMARK_H

#include <tessera/raffle.h>

typedef struct {
    char seal[TSR_RAFFLE_SEAL_DIGITS + 1]; /* "" if there is no raffle */
    bool asks_numbers;
    size_t shown; /* winners whose spin has started */
    bool is_away; /* the host went back to the wheel */
} ViewBookmark;

/* One that is missing or damaged names no raffle. */
ViewBookmark view_bookmark_read(void);
bool view_bookmark_write(const ViewBookmark *bookmark, TsrError *error);

#endif
