/* The screen of a sealed raffle, from its seal to its receipt, and of anyone's receipt.
 *
 * The listener hears VIEW_SPINNER_DIAL, _BANNER and _CAPTION for the stage, VIEW_SPINNER_RAFFLE for
 * the page and its lists, and VIEW_SPINNER_AWAIT_NEXT during a replay. A call that "writes" may
 * change raffles/ in the data folder. Nothing is shown that has not been written. */
#ifndef VIEW_SPINNER_SEALED_SESSION_H
#define VIEW_SPINNER_SEALED_SESSION_H

#include "view/listener.h"
#include "view/question.h"
#include "view/spinner/news.h"
#include "view/spinner/sealed/page.h"
#include "view/spinner/stage.h"

/* It reads nothing until it is entered, or given a receipt. */
ViewSealed *view_sealed_new(ViewListener listener);
void view_sealed_free(ViewSealed *sealed);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ViewSealed, view_sealed_free)

/* The page lasts until the next call that changes the session, and the stage as long as it does. */
const ViewSealedPage *view_sealed_page(const ViewSealed *sealed);
const ViewStage *view_sealed_stage(const ViewSealed *sealed);

/* ---- The host's raffle. All that change the session write. ---- */

/* Did the last run end with a raffle on the screen? Then start there. */
bool view_sealed_is_under_way(void);

/* Shows the raffle where it was left, or else the setup for `entries`, which it takes over. */
void view_sealed_enter(ViewSealed *sealed, TsrWheel *entries, const char *title);
/* Makes a sealed file's raffle the one that view_sealed_enter() shows. False unless its secret is
 * kept here, and no other raffle is left unfinished. */
bool view_sealed_take_up(const char *path);
/* The user has gone back to the wheel. It is not for closing the window. */
void view_sealed_leave(ViewSealed *sealed);
/* Follows what another window or tab has done. It writes nothing. */
void view_sealed_refresh(ViewSealed *sealed);

/* Each takes the text as typed, and returns NULL or a sentence to show by the field, which the
 * caller frees. After a draw no winner is showing yet: follow it with view_sealed_spin(). */
char *view_sealed_seal(ViewSealed *sealed, const char *count, bool once);
char *view_sealed_draw(ViewSealed *sealed, const char *numbers);

/* From the seal to the numbers, and back. */
void view_sealed_ask_numbers(ViewSealed *sealed);
void view_sealed_show_seal(ViewSealed *sealed);

/* For a raffle that is not drawn. The answer is "discard". */
ViewQuestion view_sealed_discard_question(void);
void view_sealed_discard(ViewSealed *sealed);

/* From a finished raffle to the setup, or from a receipt to where the host was. */
void view_sealed_start_over(ViewSealed *sealed);

/* ---- The stage ---- */

/* Reveals the next winner, or starts a receipt's replay. Only the first writes. */
void view_sealed_spin(ViewSealed *sealed);
/* Call it VIEW_SPINNER_NEXT_MS after VIEW_SPINNER_AWAIT_NEXT. A late call does nothing. */
void view_sealed_spin_next(ViewSealed *sealed);
/* Reveals all the rest at once. It writes, as a spin does. */
void view_sealed_show_all(ViewSealed *sealed);
/* Once a frame while the stage has a spin, until it is false. */
bool view_sealed_tick(ViewSealed *sealed, double now);

/* ---- Receipts. Nothing here writes. ---- */

/* Each shows a verdict, and starts the replay of a receipt that holds. `name` is for messages. */
void view_sealed_check(ViewSealed *sealed, const void *bytes, size_t size, const char *name);
void view_sealed_check_file(ViewSealed *sealed, const char *path);
void view_sealed_check_link(ViewSealed *sealed, const char *fragment);
void view_sealed_check_earlier(ViewSealed *sealed, const char *id);

/* With the seal that the user was shown, as typed so far. */
void view_sealed_compare(ViewSealed *sealed, const char *seal);

/* The caller frees each. The first is for the clipboard, and the others need `has_receipt`. A link
 * fails if the list is too long for one. */
char *view_sealed_seal_text(const ViewSealed *sealed);
char *view_sealed_receipt(const ViewSealed *sealed);
char *view_sealed_file_name(const ViewSealed *sealed);
char *view_sealed_link(const ViewSealed *sealed, TsrError *error);

/* ---- Lists ---- */

typedef struct {
    const char *id; /* of an earlier receipt, or NULL */
    const char *label;
    const char *detail; /* "2026-12-31 14:05" or "Winner 2 · 3 entries · 2.5%"; may be "" */
    bool has_won;
} ViewSealedRow;

typedef void (*ViewSealedFunc)(const ViewSealedRow *row, void *data);

/* Each gives up to VIEW_SPINNER_MOST_ROWS rows, and returns how many more there are. */

/* The latest first. */
size_t view_sealed_each_earlier(ViewSealedFunc add_row, void *data);
/* Those that the room has seen, or all of a receipt's, in the order drawn. */
size_t view_sealed_each_winner(const ViewSealed *sealed, ViewSealedFunc add_row, void *data);
/* A row for each label that contains `search`, whatever its case and accents. */
size_t view_sealed_each_entry(const ViewSealed *sealed, const char *search, ViewSealedFunc add_row,
                              void *data);

#endif
