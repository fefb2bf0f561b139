/* The spinner's screen: a raffle on a stage, and the list that it is drawn from. */
#ifndef VIEW_SPINNER_SESSION_H
#define VIEW_SPINNER_SESSION_H

#include "view/listener.h"
#include "view/spinner/list/editing.h"
#include "view/spinner/new-list.h"
#include "view/spinner/options.h"
#include "view/spinner/raffle.h"
#include "view/spinner/saved/saved-wheels.h"
#include "view/spinner/stage.h"

/* As it was left in the last run. The listener hears nothing yet, and may call the session whenever
 * it does. `saved` is borrowed, and `seed` may be NULL. */
ViewSpinner *view_spinner_new(ViewListener listener, ViewSavedWheels *saved, const char *seed);
void view_spinner_free(ViewSpinner *spinner);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ViewSpinner, view_spinner_free)

const ViewStage *view_spinner_stage(const ViewSpinner *spinner);
const ViewRaffle *view_spinner_raffle(const ViewSpinner *spinner);
const ViewEntries *view_spinner_entries(const ViewSpinner *spinner);

void view_spinner_follow_focus(ViewSpinner *spinner, ViewSpinnerFocus focus);
/* With a finger for a pointer, the prompt names no key. */
void view_spinner_set_touch(ViewSpinner *spinner, bool by_touch);

ViewSpinnerOptions view_spinner_options(const ViewSpinner *spinner);
/* A running spin keeps its look. */
void view_spinner_set_options(ViewSpinner *spinner, ViewSpinnerOptions options);
void view_spinner_switch_look(ViewSpinner *spinner);

/* ---- Spinning ---- */

/* Neither does anything during a spin. */
void view_spinner_spin(ViewSpinner *spinner);
void view_spinner_show_all(ViewSpinner *spinner);

bool view_spinner_is_spinning(const ViewSpinner *spinner);
bool view_spinner_tick(ViewSpinner *spinner, double now);

/* Ends a running spin with its winner, and reads any edit, so that both are remembered. */
void view_spinner_settle(ViewSpinner *spinner);

/* Takes the winner on show out, or puts it back, as the label says. */
void view_spinner_toggle_out(ViewSpinner *spinner);
bool view_spinner_can_toggle_out(const ViewSpinner *spinner);
const char *view_spinner_toggle_label(const ViewSpinner *spinner);

/* `index` is into those who are out. */
void view_spinner_put_back(ViewSpinner *spinner, unsigned index);
void view_spinner_put_all_back(ViewSpinner *spinner);
void view_spinner_clear_history(ViewSpinner *spinner);

#endif
