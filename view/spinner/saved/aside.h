/* Lists that a link has displaced. Each is kept beside the saved wheels, exactly as it stood. */
#ifndef VIEW_SPINNER_SAVED_ASIDE_H
#define VIEW_SPINNER_SAVED_ASIDE_H

#include "view/spinner/saved/saved-wheels.h"
#include "view/spinner/saved/whole-list.h"

/* A list that is there already is kept only once. */
bool view_set_list_aside(const ViewWholeList *list, TsrError *error);

/* Gives a row for each, the newest first. Its `name` is the `id` of the calls below. */
void view_each_list_aside(ViewSavedWheelFunc add_row, void *data);

/* The caller frees the result. */
ViewWholeList *view_load_list_aside(const char *id, TsrError *error);

/* Ask the question first. */
ViewQuestion view_remove_aside_question(void);
void view_remove_list_aside(const char *id);

#endif
