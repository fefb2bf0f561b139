/* What the store holds besides its levels: the calls of view/levels/notices.h and trash.h. */
#ifndef WEB_LEVELS_SELECT_NOTICES_H
#define WEB_LEVELS_SELECT_NOTICES_H

#include "web/bridge/bridge.h"

WEB_EXPORT WEB_JSON(OrderNotice) web_levels_order_notice(void);

WEB_EXPORT WEB_JSON(DraftNotice) web_levels_draft_notice(void);
WEB_EXPORT WEB_JSON(Question) web_levels_discard_question(void);
WEB_EXPORT void web_levels_discard_draft(const char *level);

WEB_EXPORT WEB_JSON(Trash) web_levels_trash(void);

#endif
