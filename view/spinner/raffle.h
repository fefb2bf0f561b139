/* The wheel in play, the draws from it, who is out and who has won. */
#ifndef VIEW_SPINNER_RAFFLE_H
#define VIEW_SPINNER_RAFFLE_H

#include <glib.h>
#include <tessera/spinner.h>

/* The group of the spinner's settings. */
#define VIEW_SPINNER_SETTINGS "spinner"

typedef struct ViewRaffle ViewRaffle;

/* Takes over the wheel. `seed` may be NULL. It lists no winners, so any number of draws fit in
 * memory. */
ViewRaffle *view_raffle_new(TsrWheel *wheel, const char *seed);
void view_raffle_free(ViewRaffle *raffle);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ViewRaffle, view_raffle_free)

const TsrWheel *view_raffle_wheel(const ViewRaffle *raffle);

/* Chooses the next winner. Fails with TSR_ERROR_EXHAUSTED if no entry remains. */
bool view_raffle_draw(ViewRaffle *raffle, size_t *winner, TsrError *error);

typedef struct {
    TsrSpinLook look;
    unsigned laps; /* 0 leaves them to chance */
    double speed;
} ViewSpinStyle;

/* A spin that ends on the winner just drawn. Planning one, or not, never changes a later winner.
 * The caller frees the result. */
TsrSpin *view_raffle_plan_spin(ViewRaffle *raffle, size_t winner, ViewSpinStyle style,
                               TsrError *error);

/* The winner has been shown. */
void view_raffle_record(ViewRaffle *raffle, size_t winner, bool take_out);

/* A raffle with no entries yet, which goes on from the last run. It lists its winners and those who
 * are out by label, so they outlast edits to the list. All that follows needs such a raffle. */
ViewRaffle *view_raffle_resume(const char *seed);

/* Labels, oldest first. */
const GPtrArray *view_raffle_history(const ViewRaffle *raffle);
const GPtrArray *view_raffle_out(const ViewRaffle *raffle);

/* Takes over the wheel, and takes out of it whoever is out. */
void view_raffle_set_wheel(ViewRaffle *raffle, TsrWheel *wheel);

/* An entry with this label, and one that is out if there is any. SIZE_MAX if there is none. */
size_t view_raffle_find(const ViewRaffle *raffle, const char *label);

void view_raffle_forget_history(ViewRaffle *raffle);

void view_raffle_set_out(ViewRaffle *raffle, size_t entry, bool out);
/* `index` is into those who are out. */
void view_raffle_put_back(ViewRaffle *raffle, guint index);
/* Makes these labels the ones that are out; NULL puts all back. */
void view_raffle_reset_out(ViewRaffle *raffle, const GPtrArray *labels);

#endif
