/* Replacing the spinner's list, and passing it on. A new list cuts a running spin short, whose
 * winner stays in view. */
#ifndef VIEW_SPINNER_NEW_LIST_H
#define VIEW_SPINNER_NEW_LIST_H

#include <glib.h>

#include "view/spinner/list/file.h"
#include "view/spinner/list/reading.h"
#include "view/spinner/news.h"

void view_spinner_clear_entries(ViewSpinner *spinner);
/* NULL opens the classic wheel. If another saved wheel was edited, it then offers to save that. */
void view_spinner_open_saved(ViewSpinner *spinner, const char *name);
/* The numbers of a range as it was typed. Returns NULL, or why not, which the caller frees. */
char *view_spinner_open_range(ViewSpinner *spinner, const char *range);
/* It first sets the present list aside, if anything would be lost with it. */
void view_spinner_open_link(ViewSpinner *spinner, const char *fragment);
void view_spinner_open_aside(ViewSpinner *spinner, const char *id);

/* What to show beside an Undo button, or NULL. A spin withdraws the offer. */
const char *view_spinner_undo_offer(const ViewSpinner *spinner);
/* Brings back the list, its name and who was out of it. */
void view_spinner_undo(ViewSpinner *spinner);

/* Hands the entries to the saved wheels, or says why it can't. */
void view_spinner_save(ViewSpinner *spinner);
/* The fragment of a link to them, or NULL once it has said why not. The caller frees it. */
char *view_spinner_link(ViewSpinner *spinner);

/* For list/editing.c. The first offers the list for Undo. The second takes over `file`, which may
 * be NULL. */
void view_spinner_displace_list(ViewSpinner *spinner);
void view_spinner_put_list(ViewSpinner *spinner, const char *text, ViewListFile *file,
                           const char *name);

#endif
