/* The levels that have been removed, and bringing one back. */
#ifndef VIEW_LEVELS_TRASH_H
#define VIEW_LEVELS_TRASH_H

#include "view/levels/select.h"
#include "view/question.h"

typedef struct {
    TsrUuid level;
    char *name;
    char *byline;
} ViewTrashItem;

/* Newest first. The caller frees the array of ViewTrashItem. */
GArray *view_trash_items(const ViewSelect *select);

/* To show above that many items. */
ViewQuestion view_trash_question(size_t count);

/* Tells the listener of level select how it went. */
bool view_restore_level(ViewSelect *select, TsrUuid level);

#endif
