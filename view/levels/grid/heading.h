/* What stands above a numbered page: its title, and how much of it is solved. */
#ifndef VIEW_LEVELS_GRID_HEADING_H
#define VIEW_LEVELS_GRID_HEADING_H

#include <tessera/store.h>

typedef struct {
    char *title;   /* users' text, on one line; "Page 4" if it has none */
    char *tally;   /* "7 of 16 solved", "Finished", or "" with nothing to solve */
    char *spoken;  /* "Page 1 of 3, Sliding, 7 of 16 solved" */
    bool finished; /* every level that can be played is solved */
} ViewPageHeading;

/* `levels` is the list of that page, and `position` reads "Page 1 of 3". */
ViewPageHeading view_page_heading(const TsrLevelList *levels, size_t page, const char *position);
void view_page_heading_clear(ViewPageHeading *heading);

/* Only such a level stands between the player and a finished page. */
bool view_level_can_be_solved(const TsrLevelEntry *entry);

/* A stored title on one line, and short enough to lay out. The caller frees it. */
char *view_shown_page_title(const char *title);

#endif
