/* A wheel as a link. It carries labels, weights and colours, and no other column of the list. */
#ifndef VIEW_SPINNER_LINK_H
#define VIEW_SPINNER_LINK_H

#include "view/spinner/saved/whole-list.h"

/* The caller frees each result. */
char *view_wheel_link(const TsrWheel *wheel, TsrError *error);
char *view_linked_list(const char *fragment, TsrError *error);

/* Would anything be lost with it? Not if it is blank, or is the classic or a saved wheel with
 * everyone in. */
bool view_list_is_worth_keeping(const ViewWholeList *list);

/* Sets aside the list of these settings, if it is worth keeping. False if that fails. */
bool view_set_settings_aside(GKeyFile *settings);

#endif
