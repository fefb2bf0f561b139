/* Cards of levels, a page at a time, of which one is chosen. A subclass says which levels.
 * gtk_widget_grab_focus() puts the focus on the chosen card.
 *
 * Signals:
 *   "changed" ()     the chosen level, or what is known of it, may be different
 *   "entered" ()     the user has turned to this grid, by pointer or by keyboard
 *   "activated" ()   Enter or a double click on the chosen level */
#ifndef APP_LEVEL_GRID_H
#define APP_LEVEL_GRID_H

#include "levels/level-card.h"

enum {
    APP_PAGE_SIDE = 4, /* a page of levels is a square */
};

#define APP_TYPE_LEVEL_GRID (app_level_grid_get_type())
G_DECLARE_DERIVABLE_TYPE(AppLevelGrid, app_level_grid, APP, LEVEL_GRID, GtkBox)

struct _AppLevelGridClass {
    GtkBoxClass parent;
    /* Calls app_level_grid_fill() with this page, or the last if there are not so many. */
    void (*show_page)(AppLevelGrid *self, size_t page);
};

typedef struct {
    const TsrStore *store;
    const TsrLevelList *list; /* borrowed until the next fill has returned; may be NULL */
    size_t first;             /* the index in `list` for the first card */
    size_t first_number;      /* the first card's level number, or 0 */
    size_t page, page_count;
    const char *title;
    const char *if_empty; /* what to say where the page has no level, or NULL */
} AppGridPage;

/* The same level stays chosen if it is still there, and otherwise the same place. */
void app_level_grid_fill(AppLevelGrid *self, const AppGridPage *page);

/* Names the buttons that turn the pages. */
void app_level_grid_name_turns(AppLevelGrid *self, const char *back, const char *forward);

/* At most TSR_STORE_PAGE_SIZE cards. Fill the grid again afterwards. */
void app_level_grid_set_shape(AppLevelGrid *self, int columns, int rows, bool small);
size_t app_level_grid_capacity(AppLevelGrid *self);

size_t app_level_grid_page(AppLevelGrid *self);
void app_level_grid_turn_to(AppLevelGrid *self, size_t page);

/* Places count from 0. A place past the last level chooses the last. */
void app_level_grid_choose(AppLevelGrid *self, size_t place);

/* NULL on an empty page, or for an empty place. */
const TsrLevelEntry *app_level_grid_chosen(AppLevelGrid *self);
const TsrLevelEntry *app_level_grid_entry(AppLevelGrid *self, size_t place);

const TsrBoard *app_level_grid_chosen_board(AppLevelGrid *self);

/* The parts that take drags and drops. `step` is -1 or 1. */
AppLevelCard *app_level_grid_card(AppLevelGrid *self, size_t place);
GtkWidget *app_level_grid_turn_button(AppLevelGrid *self, int step);

#endif
