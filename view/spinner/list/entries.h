/* The list, typed or the ticked rows of a table, with what the library made of it. Its text is
 * remembered between runs, and its table is not. */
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
    char *text;            /* of a table, only the entries that it last gave */
    ViewReading reading;   /* of the text */
    ViewListFile *file;    /* that the text still comes from, or NULL */
    ViewTextField edited;  /* that has a newer text, if its `read` is set */
    bool may_be_raw_table; /* the text is new, and may have been kept by an earlier release */

    /* As last read. */
    char *remarks; /* notes or a fault; may be "" */
    bool has_fault;
    bool needs_choices; /* one of the choices that are folded away may mend the fault */
    char **columns;     /* for the menus of the reading, */
    ViewReading shown;  /* and the places in them */
} ViewEntries;

/* The list of the last run, or else the classic one. It has not been read yet. */
ViewEntries view_entries_recall(void);
void view_entries_clear(ViewEntries *entries);

/* Each parts the text from its file. */
void view_entries_edit(ViewEntries *entries, ViewTextField field, bool is_empty);
void view_entries_replace(ViewEntries *entries, const char *text, ViewReading reading);

/* The table to show in place of the text, or NULL. */
ViewTable *view_entries_table(const ViewEntries *entries);
/* Of the choices that are folded away, which are fewer for a table. */
const char *view_entries_choices_title(const ViewEntries *entries);
/* Takes the table away, for Undo to bring back, without the choices of its file. It may be NULL.
 * The caller frees it. */
ViewListFile *view_entries_give_up_file(ViewEntries *entries);

/* The text, with any edit. */
const char *view_entries_text(ViewEntries *entries);

/* The wheel for the list as it is. It is empty if the list is blank or has a fault. The caller
 * frees it. */
TsrWheel *view_entries_read(ViewEntries *entries);

#endif
