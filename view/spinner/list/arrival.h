/* Whether text that arrives is shown as it is, or as a table, which hides its other columns. */
#ifndef VIEW_SPINNER_LIST_ARRIVAL_H
#define VIEW_SPINNER_LIST_ARRIVAL_H

#include "view/spinner/list/table.h"

enum {
    VIEW_LIST_FIELD_LINES = 1000, /* as many as a field lays out quickly */
};

/* The table of an opened file. NULL if the text can be no list. The caller frees the result. */
ViewTable *view_opened_table(const char *text);
/* Is text that is pasted in place of the list more than a list such as one types? */
bool view_is_pasted_table(const char *text);

typedef enum {
    VIEW_PASTE_IN_FIELD,  /* as into any field */
    VIEW_PASTE_WITH_REST, /* too long for that: the list with it is pasted as a new list */
    VIEW_PASTE_ALONE,     /* a table, which is pasted as a new list */
} ViewPasteRoute;

/* For text that is pasted into the field of entries, over all of it or not. */
ViewPasteRoute view_route_paste(const char *text, bool replaces_all);

/* Earlier releases kept a table's whole text, with its reading. For such a text this sets both to
 * those of its entries alone, which make the same wheel, and returns its table if that does too.
 * An ambiguous one stays as it is, since there may be no other copy. The caller frees the result.
 */
ViewTable *view_kept_table(char **text, ViewReading *reading);
/* What may be shown of any kept text. The caller frees it. */
char *view_kept_list_text(const char *text, ViewReading reading);

#endif
