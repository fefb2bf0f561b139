/* Every change to the order of the levels, and undoing it. Each tells the listener of level select
 * how it went, and one that view_select_can() rules out does nothing. */
#ifndef VIEW_LEVELS_ARRANGER_H
#define VIEW_LEVELS_ARRANGER_H

#include "view/levels/select.h"
#include "view/question.h"

typedef struct ViewArranger ViewArranger;

/* The session is borrowed. */
ViewArranger *view_arranger_new(ViewSelect *select);
void view_arranger_free(ViewArranger *arranger);

/* A page of 0 is My Levels, and a place of 0 is the end of the page. False if it was refused. */
bool view_arranger_move(ViewArranger *arranger, TsrUuid level, size_t page, size_t place);

/* Moves the chosen level within its page, or to the end of another. */
void view_arranger_shift_place(ViewArranger *arranger, int places);
void view_arranger_shift_page(ViewArranger *arranger, int pages);

/* Takes the chosen level off its page, or adds it to the page that shows. Unless `focused` is NULL,
 * the focus stays in that grid, so that several levels can go one after another. */
void view_arranger_toggle(ViewArranger *arranger, ViewLevelGrid *focused);
const char *view_arranger_toggle_label(const ViewArranger *arranger);

/* What to suggest when asking where the chosen level should go. */
ViewQuestion view_move_question(const char *name);
void view_arranger_suggest(const ViewArranger *arranger, size_t *page, size_t *place);

/* Moves the chosen level to the trash. */
void view_arranger_remove(ViewArranger *arranger);

/* As view_restore_level(), after which that level's removal is no longer there to undo. */
void view_arranger_restore(ViewArranger *arranger, TsrUuid level);

/* ---- Whole pages. What can be done is for the page that shows, and changes with
 * VIEW_SELECT_PAGES. That page may turn while the user is asked, so each change says which. ---- */

bool view_arranger_can_title_page(const ViewArranger *arranger);
bool view_arranger_can_move_page(const ViewArranger *arranger);

/* Ask with a field, "Title", that starts as view_pages_title(). An empty one takes it away. */
ViewQuestion view_title_page_question(void);
void view_arranger_title_page(ViewArranger *arranger, size_t page, const char *title);

/* Ask with a number, "Page", from 1 to view_pages_last(). */
ViewQuestion view_move_page_question(void);
void view_arranger_move_page(ViewArranger *arranger, size_t page, size_t to);

/* Moves the page that shows earlier or later, as far as there are pages. */
void view_arranger_slide_page(ViewArranger *arranger, int pages);

/* ---- Undoing ---- */

bool view_arranger_can_undo(const ViewArranger *arranger);
void view_arranger_undo(ViewArranger *arranger);

/* A note to show for this long with a button that undoes. NULL withdraws it. */
#define VIEW_UNDO_OFFER_SECONDS 10
const char *view_arranger_undo_offer(const ViewArranger *arranger);

/* ---- Dragging. A drag that rests on one of the pages' arrows turns the page, and one that ends
 * there moves the level to that page. The arrows are -1 and 1. ---- */

bool view_arranger_allows_drags(const ViewArranger *arranger);
bool view_arranger_drop_on_card(ViewArranger *arranger, TsrUuid level, size_t card);
bool view_arranger_drop_on_arrow(ViewArranger *arranger, TsrUuid level, int arrow);

void view_arranger_reach_arrow(ViewArranger *arranger, int arrow, double now);
void view_arranger_leave_arrow(ViewArranger *arranger);

/* True while there are pages to turn. */
#define VIEW_ARRANGER_TICK_MS 25
bool view_arranger_tick(ViewArranger *arranger, double now);

#endif
