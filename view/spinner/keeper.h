/* The record of the list in play. A saved wheel's is the library's, which the command shares. Any
 * other list's is in the settings, where one history, without dates, runs on from list to list. */
#ifndef VIEW_SPINNER_KEEPER_H
#define VIEW_SPINNER_KEEPER_H

#include <glib.h>
#include <tessera/record.h>

/* Start from all zeros. */
typedef struct {
    TsrRecord *record;
    size_t first_win; /* those before it are other lists' */
    char *name;       /* of the saved wheel, or NULL */

    /* Only for keeper.c. */
    TsrWheel *saved; /* as it was when it was opened or saved */
    GHashTable *saved_labels;
    bool is_adrift; /* the saved wheel's record has failed, and goes on in memory */
} ViewKeeper;

void view_keeper_clear(ViewKeeper *keeper);

/* Release 1.0.0 kept a saved wheel's raffle in the settings. This moves who is out, and copies the
 * wins of its entries, to the wheel's record, unless that is in use already. */
bool view_carry_over_settings(TsrError *error);

/* Makes the settings those of another list. `out` and `absent` are their texts, or NULL. */
void view_keeper_set_settings(const char *out, const char *absent);

/* Where one of these three fails, the spinner can still be used: the record goes on in memory.
 * `error` may not be NULL. */

/* Takes up the record of the saved wheel `name` or, if there is none, the one in the settings. */
bool view_keeper_open(ViewKeeper *keeper, const char *name, TsrError *error);
/* `change` gets the record as it is now stored, and may be called twice. With NULL, the record is
 * only read again. */
bool view_keeper_change(ViewKeeper *keeper, TsrRecordFunc change, void *data, TsrError *error);
/* The list has been saved as `name`, whose record takes in this one. With "", it is no longer
 * saved, and keeps only who is out or absent. */
bool view_keeper_move(ViewKeeper *keeper, const char *name, TsrError *error);

/* Has the saved wheel been typed over, so that none of its labels is left? */
bool view_keeper_is_estranged(const ViewKeeper *keeper, const TsrWheel *wheel);
/* Is it still the saved wheel, but with changes that are not saved? */
bool view_keeper_is_edited(const ViewKeeper *keeper, const TsrWheel *wheel);

#endif
