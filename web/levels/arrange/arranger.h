/* Changes to the order. Each call is that of view/levels/arranger.h. */
#ifndef WEB_LEVELS_ARRANGE_ARRANGER_H
#define WEB_LEVELS_ARRANGE_ARRANGER_H

#include "web/bridge/bridge.h"

WEB_EXPORT bool web_levels_move(const char *level, size_t page, size_t place);
WEB_EXPORT void web_levels_shift_place(int places);
WEB_EXPORT void web_levels_shift_page(int pages);

/* With `stay`, the focus stays in the active grid. */
WEB_EXPORT void web_levels_toggle(bool stay);
WEB_EXPORT const char *web_levels_toggle_label(void);

WEB_EXPORT WEB_JSON(MoveQuestion) web_levels_move_question(const char *name);

WEB_EXPORT void web_levels_remove(void);
WEB_EXPORT void web_levels_restore(const char *level);

WEB_EXPORT WEB_JSON(ShownPage) web_levels_shown_page(void);
WEB_EXPORT WEB_JSON(Question) web_levels_title_page_question(void);
WEB_EXPORT void web_levels_title_page(size_t page, const char *title);
WEB_EXPORT WEB_JSON(Question) web_levels_move_page_question(void);
WEB_EXPORT void web_levels_move_page(size_t page, size_t to);
WEB_EXPORT void web_levels_slide_page(int pages);

WEB_EXPORT bool web_levels_can_undo(void);
WEB_EXPORT void web_levels_undo(void);
WEB_EXPORT const char *web_levels_undo_offer(void);

WEB_EXPORT bool web_levels_allows_drags(void);
WEB_EXPORT bool web_levels_drop_on_card(const char *level, size_t card);
WEB_EXPORT bool web_levels_drop_on_arrow(const char *level, int arrow);
WEB_EXPORT void web_levels_reach_arrow(int arrow, double now);
WEB_EXPORT void web_levels_leave_arrow(void);
WEB_EXPORT bool web_levels_tick_arrow(double now);

#endif
