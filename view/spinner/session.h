/* The spinner's screen: a raffle on a stage, and the list that it is drawn from. */
#ifndef VIEW_SPINNER_SESSION_H
#define VIEW_SPINNER_SESSION_H

#include "view/listener.h"
#include "view/spinner/list/entries.h"
#include "view/spinner/list/saved-wheels.h"
#include "view/spinner/options.h"
#include "view/spinner/raffle.h"
#include "view/spinner/stage.h"

/* What has changed, and then what the front end is asked to do, in the order to follow them. */
enum {
    VIEW_SPINNER_DIAL = 1 << 0,
    VIEW_SPINNER_BANNER = 1 << 1,
    VIEW_SPINNER_RAFFLE = 1 << 2, /* its wheel and lists, or the winner on show */
    VIEW_SPINNER_OPTIONS = 1 << 3,
    VIEW_SPINNER_TEXT = 1 << 4,    /* of the entries, other than by typing */
    VIEW_SPINNER_FILE = 1 << 5,    /* of the entries: it is another, or none */
    VIEW_SPINNER_REMARKS = 1 << 6, /* the entries have been read */
    VIEW_SPINNER_EVERY_PART = (1 << 7) - 1,

    VIEW_SPINNER_AWAIT_PAUSE = 1 << 7, /* and then call view_spinner_read_edits() */
    VIEW_SPINNER_FOCUS_SPIN = 1 << 8,  /* uncover the stage, and focus its button */
    VIEW_SPINNER_SHOW_ENTRIES = 1 << 9,
    VIEW_SPINNER_SHOW_OUT = 1 << 10,
    VIEW_SPINNER_OFFER_UNDO = 1 << 11, /* withdraw any offer, and make the one that there now is */
};

enum {
    VIEW_SPINNER_PAUSE_MS = 250,
    VIEW_SPINNER_UNDO_SECONDS = 12,
    VIEW_SPINNER_MOST_ROWS = 300, /* of the history, or of those who are out: the latest */
};

typedef struct ViewSpinner ViewSpinner;

/* As it was left in the last run. The listener hears nothing yet, and may call the session whenever
 * it does. `saved` is borrowed, and `seed` may be NULL. */
ViewSpinner *view_spinner_new(ViewListener listener, ViewSavedWheels *saved, const char *seed);
void view_spinner_free(ViewSpinner *spinner);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ViewSpinner, view_spinner_free)

const ViewStage *view_spinner_stage(const ViewSpinner *spinner);
const ViewRaffle *view_spinner_raffle(const ViewSpinner *spinner);
const ViewEntries *view_spinner_entries(const ViewSpinner *spinner);

/* Where the keyboard is, which decides the key that the prompt names. */
typedef enum {
    VIEW_SPINNER_UNFOCUSED,
    VIEW_SPINNER_ON_SPIN,
    VIEW_SPINNER_IN_ENTRIES,
    VIEW_SPINNER_ON_OTHER_CONTROL,
} ViewSpinnerFocus;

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

/* ---- Editing ---- */

/* The field is read after a pause, or before a spin, since a long list is slow to copy for each
 * key. A running spin ends on the list that it had. */
void view_spinner_edit(ViewSpinner *spinner, ViewTextField field, bool is_empty);
void view_spinner_choose_reading(ViewSpinner *spinner, ViewReading reading);
void view_spinner_read_edits(ViewSpinner *spinner);

/* ---- New lists ----
 *
 * Each cuts a running spin short, whose winner stays in view, and puts everyone back in. */

void view_spinner_clear_entries(ViewSpinner *spinner);
/* `text` may be NULL. */
void view_spinner_paste(ViewSpinner *spinner, const char *text);
void view_spinner_open_file(ViewSpinner *spinner, const char *path);
/* With one of the choices of the entries' file. Undo still brings back the list from before it. */
void view_spinner_reopen_file(ViewSpinner *spinner, unsigned choice);
/* In place of those two, for a front end that reads files elsewhere. Takes over `file`, which may
 * be NULL. */
void view_spinner_take_file(ViewSpinner *spinner, const char *text, ViewListFile *file,
                            bool is_reopened);
/* NULL opens the classic wheel. */
void view_spinner_open_saved(ViewSpinner *spinner, const char *name);
/* It first sets the present list aside, if anything would be lost with it. */
void view_spinner_open_link(ViewSpinner *spinner, const char *fragment);
void view_spinner_open_aside(ViewSpinner *spinner, const char *id);

/* What to show beside an Undo button, or NULL. A spin withdraws the offer. */
const char *view_spinner_undo_offer(const ViewSpinner *spinner);
/* Brings back the list, its name and who was out of it. */
void view_spinner_undo(ViewSpinner *spinner);

/* ---- Passing the list on ---- */

/* Hands the entries to the saved wheels, or says why it can't. */
void view_spinner_save(ViewSpinner *spinner);
/* The fragment of a link to them, or NULL once it has said why not. The caller frees it. */
char *view_spinner_link(ViewSpinner *spinner);

#endif
