/* How entries reach the spinner: typed, pasted or from a file. */
#ifndef VIEW_SPINNER_LIST_EDITING_H
#define VIEW_SPINNER_LIST_EDITING_H

#include "view/spinner/list/entries.h"
#include "view/spinner/news.h"

/* The field is read after a pause, or before a spin, since a long list is slow to copy for each
 * key. A running spin ends on the list that it had. */
void view_spinner_edit(ViewSpinner *spinner, ViewTextField field, bool is_empty);
void view_spinner_choose_reading(ViewSpinner *spinner, ViewReading reading);
void view_spinner_read_edits(ViewSpinner *spinner);

/* For the entries' table, if they have one. A tick is an edit, so whoever is out stays out. */
void view_spinner_tick_row(ViewSpinner *spinner, size_t index, bool in);
void view_spinner_tick_all_rows(ViewSpinner *spinner, bool in);
/* `index` must be less than the table's count. Follow VIEW_SPINNER_REMARKS and _RAFFLE. */
ViewTableRow view_spinner_table_row(const ViewSpinner *spinner, size_t index);
/* Lets the table go, and leaves its entries as a typed list. */
void view_spinner_edit_as_text(ViewSpinner *spinner);

/* `text` may be NULL. */
void view_spinner_paste(ViewSpinner *spinner, const char *text);
void view_spinner_open_file(ViewSpinner *spinner, const char *path);
/* With one of the choices of the entries' file. Undo still brings back the list from before it. */
void view_spinner_reopen_file(ViewSpinner *spinner, unsigned choice);
/* In place of those two, for a front end that reads files elsewhere. Takes over `file`, which is
 * NULL for a plain list that was pasted. */
void view_spinner_take_file(ViewSpinner *spinner, const char *text, ViewListFile *file,
                            bool is_reopened);

#endif
