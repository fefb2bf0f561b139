/* Making a pack. The page holds the choice of view/levels/pack/choice.h, and a worker writes it. */
#ifndef WEB_LEVELS_PACK_PACK_H
#define WEB_LEVELS_PACK_PACK_H

#include "web/bridge/bridge.h"

/* Starts a choice in place of the last, for the next four to work on. Null after an alert. */
WEB_EXPORT WEB_JSON(PackOffer) web_levels_pack_offer(void);
WEB_EXPORT WEB_JSON(PackChoice) web_levels_pack_choice(void);
WEB_EXPORT void web_levels_pack_tick(size_t row, bool ticked);
WEB_EXPORT void web_levels_pack_tick_all(bool ticked);
WEB_EXPORT void web_levels_pack_type(const char *text);

/* In the worker. `pages` is a choice's text. Gives the name of the file, or NULL after an alert. */
WEB_EXPORT char *web_levels_pack(const char *pages);

/* On the page, meanwhile. */
WEB_EXPORT WEB_JSON(Question) web_levels_packing_question(void);
WEB_EXPORT WEB_JSON(Progress) web_levels_packing_progress(double done, double total);
WEB_EXPORT void web_levels_packing_stopped(void);

#endif
