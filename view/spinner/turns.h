/* Whose turn it is at the spinner: rounds and absence.
 *
 * A call that "writes" may change the record of the saved wheel in play. */
#ifndef VIEW_SPINNER_TURNS_H
#define VIEW_SPINNER_TURNS_H

#include <tessera/spinner.h>

#include "view/question.h"
#include "view/spinner/news.h"
#include "view/spinner/turn-lists.h"

/* Takes in what the command, or another window, has done to the wheel's record, and notices a new
 * day. Call it at the start, and whenever the user comes back. It writes. */
void view_spinner_refresh(ViewSpinner *spinner);

/* "6 entries", "4 of 6 left" or "4 of 6 left, 1 absent". The caller frees it. */
char *view_spinner_tally(const ViewSpinner *spinner);

/* Copies of the entries. The first leaves out the absent; the second those who can't win for any
 * reason. The caller frees each. */
TsrWheel *view_spinner_copy_present(const ViewSpinner *spinner);
TsrWheel *view_spinner_copy_remaining(const ViewSpinner *spinner);
/* The name of the saved wheel in play, or "". */
const char *view_spinner_title(const ViewSpinner *spinner);

/* ---- Changes. Each writes. ---- */

/* Takes the winner on show out, or puts it back, as the label says. */
void view_spinner_toggle_out(ViewSpinner *spinner);
bool view_spinner_can_toggle_out(const ViewSpinner *spinner);
const char *view_spinner_toggle_label(const ViewSpinner *spinner);

/* Undoes a row of view_spinner_each_out(): an absence if there is one, or else being out. */
void view_spinner_bring_back(ViewSpinner *spinner, const char *label);

/* For today. */
void view_spinner_set_absent(ViewSpinner *spinner, const char *label, bool absent);
/* The winner on show is not here: it is marked absent, and keeps its turn. It is enabled with
 * view_spinner_can_toggle_out(). */
void view_spinner_excuse_winner(ViewSpinner *spinner);

/* Starts a new round. It is also the answer "round" to the question of VIEW_SPINNER_OFFER_ROUND,
 * whose texts last as long as the program. */
void view_spinner_put_all_back(ViewSpinner *spinner);
ViewQuestion view_spinner_round_question(const ViewSpinner *spinner);

void view_spinner_clear_history(ViewSpinner *spinner);

#endif
