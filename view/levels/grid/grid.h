/* Cards of levels, a page at a time, of which one is chosen. Its owner says which levels. Cards
 * count from 0, and pages from 1. */
#ifndef VIEW_LEVELS_GRID_GRID_H
#define VIEW_LEVELS_GRID_GRID_H

#include <tessera/store.h>

#include "view/listener.h"

enum {
    VIEW_PAGE_SIDE = 4, /* a page of levels is a square */
};

typedef struct ViewLevelGrid ViewLevelGrid;

/* What a grid shows lasts until it next tells of new cards. */
typedef struct {
    const TsrLevelEntry *entry; /* NULL for an empty place */
    char *number;               /* "" on no page */
    char *name;
    char *game; /* pictured in place of a board; NULL for a puzzle */
    char *spoken;
} ViewLevelCard;

typedef struct {
    size_t columns, capacity;
    size_t page, page_count;
    char *title;
    char *emptiness; /* why there is no level to show, or NULL */
    size_t chosen;
    ViewLevelCard cards[TSR_STORE_PAGE_SIZE];
} ViewGridPage;

const ViewGridPage *view_grid_page(const ViewLevelGrid *grid);

/* A card's board, or NULL if there is none to show. A large one is slow to read, so that is left
 * until it is first asked for. */
const TsrBoard *view_grid_board(ViewLevelGrid *grid, size_t card);

/* NULL on an empty page. */
const TsrLevelEntry *view_grid_chosen(const ViewLevelGrid *grid);

/* A card past the last level chooses the last. */
void view_grid_choose(ViewLevelGrid *grid, size_t card);

/* A step of 1 or -1 runs on from one page to the next. A longer one stops at the page's end. */
void view_grid_step_across(ViewLevelGrid *grid, int step);
void view_grid_step_down(ViewLevelGrid *grid, int rows);

/* Turns as far as there are pages. False if there is none that way. */
bool view_grid_turn(ViewLevelGrid *grid, int pages);
bool view_grid_can_turn(const ViewLevelGrid *grid, int pages);

/* Is there a file that can be read, and so shown, edited or copied? `entry` may be NULL. */
bool view_level_is_readable(const TsrLevelEntry *entry);

/* ---- For the owner ---- */

/* Calls view_grid_fill() with this page, or the last if there are not so many. */
typedef void (*ViewShowPageFunc)(void *owner, size_t page);

/* The store and the listener are borrowed. `filled` is the flag that tells of new cards. */
ViewLevelGrid *view_grid_new(const TsrStore *store, const ViewListener *listener, unsigned filled,
                             ViewShowPageFunc show_page, void *owner);
void view_grid_free(ViewLevelGrid *grid);

/* At most TSR_STORE_PAGE_SIZE cards. Fill the grid again afterwards. */
void view_grid_set_shape(ViewLevelGrid *grid, size_t columns, size_t rows);

typedef struct {
    const TsrLevelList *list; /* borrowed until the next fill has returned; may be NULL */
    size_t first;             /* the index in `list` for the first card */
    bool numbered;            /* the page is one of the store's */
    size_t page, page_count;
    const char *title;
    const char *if_empty;
} ViewGridContent;

/* The same level stays chosen if it is still there, and otherwise the same card. */
void view_grid_fill(ViewLevelGrid *grid, const ViewGridContent *content);

#endif
