/* Spinning for one winner, or for several in turn. A win is written as its spin starts, so a tick
 * never writes. */
#ifndef VIEW_SPINNER_SPINNING_H
#define VIEW_SPINNER_SPINNING_H

#include <stdbool.h>

#include "view/spinner/news.h"

/* Does what its label says: "Spin", "New Round…" or "Stop". A spin that is running goes on. */
void view_spinner_spin(ViewSpinner *spinner);
const char *view_spinner_spin_label(const ViewSpinner *spinner);

/* It does nothing during a spin. */
void view_spinner_show_all(ViewSpinner *spinner);

bool view_spinner_is_spinning(const ViewSpinner *spinner);
bool view_spinner_tick(ViewSpinner *spinner, double now);

/* `count` is as it was typed. Returns NULL, or why not, which the caller frees. */
char *view_spinner_draw_several(ViewSpinner *spinner, const char *count);
/* Neither does anything unless more winners are to come. The second says whether it did. */
void view_spinner_spin_next(ViewSpinner *spinner);
bool view_spinner_stop(ViewSpinner *spinner);

/* For session.c: the options of who goes out have changed, which holds for a running spin too. */
void view_spinner_follow_rules(ViewSpinner *spinner);

#endif
