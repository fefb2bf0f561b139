/* The way from level select to the editor. */
#ifndef VIEW_EDITOR_OPENING_H
#define VIEW_EDITOR_OPENING_H

#include "view/editor/document.h"
#include "view/levels/select.h"

/* As view_document_open(), but a failure is an alert to the session's listener. So is a draft that
 * can't be read, which goes to the trash. */
ViewDocument *view_open_to_edit(ViewSelect *select, const TsrUuid *uuid);

/* The same for a UUID as text, which may be anything. */
ViewDocument *view_open_named_to_edit(ViewSelect *select, const char *uuid);

#endif
