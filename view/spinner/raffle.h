/* The wheel in play, and the draws from it. */
#ifndef VIEW_SPINNER_RAFFLE_H
#define VIEW_SPINNER_RAFFLE_H

#include <glib.h>
#include <tessera/record.h>

/* The group of the spinner's settings. */
#define VIEW_SPINNER_SETTINGS "spinner"

typedef struct ViewRaffle ViewRaffle;

/* Takes over the wheel. `seed` may be NULL. */
ViewRaffle *view_raffle_new(TsrWheel *wheel, const char *seed);
void view_raffle_free(ViewRaffle *raffle);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ViewRaffle, view_raffle_free)

const TsrWheel *view_raffle_wheel(const ViewRaffle *raffle);
/* Takes over the wheel. */
void view_raffle_set_wheel(ViewRaffle *raffle, TsrWheel *wheel);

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

void view_raffle_set_out(ViewRaffle *raffle, size_t entry, bool out);

/* Takes out those whom the record has out, or absent at `time`. With `once`, a label that has any
 * entry out is wholly out. */
void view_raffle_apply(ViewRaffle *raffle, const TsrRecord *record, const char *time, bool once);

/* An entry with this label, and one that is out if there is any. SIZE_MAX if there is none. */
size_t view_raffle_find(const ViewRaffle *raffle, const char *label);

#endif
