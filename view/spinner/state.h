/* The inside of the spinner's session, for the files that make it up. */
#ifndef VIEW_SPINNER_STATE_H
#define VIEW_SPINNER_STATE_H

#include "view/listener.h"
#include "view/spinner/keeper.h"
#include "view/spinner/list/entries.h"
#include "view/spinner/news.h"
#include "view/spinner/options.h"
#include "view/spinner/raffle.h"
#include "view/spinner/saved/saved-wheels.h"
#include "view/spinner/saved/whole-list.h"
#include "view/spinner/stage.h"

/* A win is in the record from the start of its spin, so that no crash or rival draw can undo it.
 * The screen must not give it away. */
typedef struct {
    size_t entry;
    size_t taken_out; /* entries with its label */
    bool is_of_several;
} ViewComingWin;

struct ViewSpinner {
    ViewListener listener;
    unsigned news; /* the flags that the listener has yet to hear */
    ViewSpinnerFocus focus;
    bool by_touch;
    ViewSpinnerOptions options;
    ViewRaffle *raffle;
    ViewKeeper keeper;
    ViewStage stage;
    ViewComingWin coming; /* of the spin that runs, or else the last */
    size_t still_to_draw; /* of several winners */
    size_t winner;        /* the raffle's entry that is on show, or VIEW_NO_ENTRY */
    bool keeps_winner;    /* the next change to the list leaves the stage as it is */

    ViewSavedWheels *saved;
    ViewEntries entries;
    bool has_unread_edit;
    TsrWheel *edited; /* the list as it now reads, while a spin on the old one runs out */
    ViewWholeList *displaced;
};

/* The listener may call back, so the session must be whole by now. */
void view_spinner_tell(ViewSpinner *spinner, unsigned news);

const TsrWheel *view_spinner_wheel(const ViewSpinner *spinner);
const char *view_spinner_prompt(const ViewSpinner *spinner);
/* NULL unless a spin is running. */
const char *view_spinner_coming_label(const ViewSpinner *spinner);

bool view_spinner_round_is_over(const ViewSpinner *spinner);

/* Brings the wheel into line with the record, unless a spin is running. */
void view_spinner_apply_record(ViewSpinner *spinner);
/* As the keeper's calls, but each applies the record, and alerts the user to a failure. */
void view_spinner_open_record(ViewSpinner *spinner);
void view_spinner_change_record(ViewSpinner *spinner, TsrRecordFunc change, void *data);
void view_spinner_move_record(ViewSpinner *spinner);

/* Takes out of the record the entry or, with `once`, all with its label. Returns how many. */
size_t view_spinner_take_out(const ViewSpinner *spinner, TsrRecord *record, size_t entry,
                             bool once);

/* Shows all of the wheel in play. No spin may be running. */
void view_spinner_reset_stage(ViewSpinner *spinner);
void view_spinner_take_edits(ViewSpinner *spinner);

/* What cuts a spin short is a new list, which is about to be read. */
void view_spinner_land(ViewSpinner *spinner, bool is_cut_short);
void view_spinner_cut_spin_short(ViewSpinner *spinner);

#endif
