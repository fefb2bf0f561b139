/* What level select says above its levels: a damaged order, and unsaved work left by a crash. The
 * caller frees each notice, which is NULL if there is nothing to say. */
#ifndef VIEW_LEVELS_NOTICES_H
#define VIEW_LEVELS_NOTICES_H

#include "view/levels/select.h"
#include "view/question.h"

char *view_order_notice(const ViewSelect *select);

/* Offers the newest draft. To recover it, edit `*level`. */
char *view_draft_notice(const ViewSelect *select, TsrUuid *level);

ViewQuestion view_discard_draft_question(void);
void view_discard_draft(ViewSelect *select, const TsrUuid *level);

#endif
