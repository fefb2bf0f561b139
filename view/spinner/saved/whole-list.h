/* All that a new list displaces. */
#ifndef VIEW_SPINNER_SAVED_WHOLE_LIST_H
#define VIEW_SPINNER_SAVED_WHOLE_LIST_H

#include <glib.h>

#include "view/spinner/list/file.h"

typedef struct {
    char *text;
    ViewReading reading;
    char *name;
    GPtrArray *out;     /* of labels; a saved wheel has its own */
    char *absent;       /* as in the settings, or NULL. It is not set aside. */
    ViewListFile *file; /* with its table, or NULL. Nor is this. */
} ViewWholeList;

static inline void view_whole_list_free(ViewWholeList *list)
{
    if (!list)
        return;
    g_free(list->text);
    g_free(list->name);
    g_ptr_array_unref(list->out);
    g_free(list->absent);
    view_list_file_free(list->file);
    g_free(list);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ViewWholeList, view_whole_list_free)

#endif
