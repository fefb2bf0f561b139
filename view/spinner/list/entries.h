/* The list that the host types, with what the library made of it. It is remembered between runs. */
#ifndef VIEW_SPINNER_LIST_ENTRIES_H
#define VIEW_SPINNER_LIST_ENTRIES_H

#include "view/spinner/list/file.h"
#include "view/spinner/list/reading.h"

/* The front end's field of text. The caller frees what `read` returns. */
typedef struct {
    char *(*read)(void *data);
    void *data;
} ViewTextField;

typedef struct {
    char *text;
    ViewReading reading;
    ViewListFile *file;   /* that the text is still the text of, or NULL */
    ViewTextField edited; /* that has a newer text, if its `read` is set */

    /* As last read. */
    char *remarks; /* notes or a fault; may be "" */
    bool has_fault;
    bool needs_choices; /* the fault is in a list of several columns */
    char **columns;     /* for the menus of the reading */
} ViewEntries;

/* The list of the last run, or else the classic one. It has not been read yet. */
ViewEntries view_entries_recall(void);
void view_entries_clear(ViewEntries *entries);

/* Each parts the text from its file. */
void view_entries_edit(ViewEntries *entries, ViewTextField field, bool is_empty);
void view_entries_replace(ViewEntries *entries, const char *text, ViewReading reading);

/* The text, with any edit. */
const char *view_entries_text(ViewEntries *entries);

/* The wheel for the text as it is. It is empty if the text is blank or has a fault. The caller
 * frees it. */
TsrWheel *view_entries_read(ViewEntries *entries);

#endif
