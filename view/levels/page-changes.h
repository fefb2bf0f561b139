/* Titling and moving a page, and taking either back. For the arranger, which keeps the history. */
#ifndef VIEW_LEVELS_PAGE_CHANGES_H
#define VIEW_LEVELS_PAGE_CHANGES_H

#include "view/levels/select.h"

typedef struct ViewPageChange ViewPageChange;

/* Each shows the page, and tells the listener of level select how it went. The caller frees the
 * result, which is NULL if nothing has changed. */
ViewPageChange *view_page_change_title(ViewSelect *select, size_t page, const char *title);
ViewPageChange *view_page_change_place(ViewSelect *select, size_t page, size_t to);
void view_page_change_free(ViewPageChange *change);

/* Fails if another page has taken that one's place meanwhile, as an import may make it. */
bool view_page_change_undo(ViewSelect *select, const ViewPageChange *change, TsrError *error);

#endif
