/* How the player stands on some levels: a page's, or a whole store's. */
#ifndef VIEW_PLAY_STANDING_H
#define VIEW_PLAY_STANDING_H

#include <tessera/store.h>

/* A level on a page. Its number is 0 if there is none. */
typedef struct {
    size_t number;
    TsrUuid uuid;
} ViewPlacedLevel;

/* Start one as {0}. */
typedef struct {
    size_t solved; /* which includes the next two */
    size_t matched, beaten;
    size_t unplayable;
    ViewPlacedLevel unsolved;   /* the first that was added */
    ViewPlacedLevel improvable; /* the lowest that is solved, but less well than by its creator */
} ViewStanding;

void view_standing_add(ViewStanding *standing, const TsrLevelEntry *entry);

/* "16 levels solved. You matched the creator on 12." The caller frees it. */
char *view_spell_standing(const ViewStanding *standing);

#endif
