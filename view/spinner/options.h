/* How the host likes the spinner to run. It is remembered between runs. */
#ifndef VIEW_SPINNER_OPTIONS_H
#define VIEW_SPINNER_OPTIONS_H

#include <tessera/spinner.h>

typedef struct {
    TsrSpinLook look;
    bool takes_winners_out;
    int laps;  /* 0 leaves them to chance */
    int speed; /* per cent */
    bool once; /* a winner goes out, with every entry that has its label */
} ViewSpinnerOptions;

/* Each returns the options with the usual number for any that is out of range. */
ViewSpinnerOptions view_spinner_options_recall(void);
ViewSpinnerOptions view_spinner_options_remember(ViewSpinnerOptions options);

/* Is the side panel open, where there is room for it? */
bool view_spinner_panel_is_open(void);
void view_spinner_remember_panel(bool is_open);

#endif
