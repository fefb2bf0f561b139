/* All that a new list displaces. */
#ifndef VIEW_SPINNER_SAVED_WHOLE_LIST_H
#define VIEW_SPINNER_SAVED_WHOLE_LIST_H

#include <glib.h>

#include "view/spinner/list/reading.h"

typedef struct {
    char *text;
    ViewReading reading;
    char *name;
    GPtrArray *out; /* of labels; a saved wheel has its own */
    char *absent;   /* as in the settings, or NULL. It is not set aside. */
} ViewWholeList;

static inline void view_whole_list_free(ViewWholeList *list)
{
    if (!list)
        return;
    g_free(list->text);
    g_free(list->name);
    g_ptr_array_unref(list->out);
    g_free(list->absent);
    g_free(list);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ViewWholeList, view_whole_list_free)

#endif
