/* The spinner's screen: a raffle on a stage, and the list that it is drawn from. */
#ifndef VIEW_SPINNER_SESSION_H
#define VIEW_SPINNER_SESSION_H

#include "view/listener.h"
#include "view/spinner/list/editing.h"
#include "view/spinner/new-list.h"
#include "view/spinner/options.h"
#include "view/spinner/raffle.h"
#include "view/spinner/saved/saved-wheels.h"
#include "view/spinner/spinning.h"
#include "view/spinner/stage.h"
#include "view/spinner/turns.h"

/* As it was left in the last run. The listener hears only of a failure yet, and may call the
 * session whenever it hears anything else. `saved` is borrowed, and `seed` may be NULL. */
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

/* Ends a running spin with its winner, and reads any edit, so that both are remembered. */
void view_spinner_settle(ViewSpinner *spinner);

#endif
