/* A tally holds the number of ways to reach each total. It is a polynomial whose powers are the
 * totals, so adding dice multiplies their tallies. */
#ifndef TSR_DICE_TALLY_H
#define TSR_DICE_TALLY_H

#include <glib.h>
#include <gmp.h>

#include "dice/budget.h"

typedef struct {
    int64_t value;
    mpz_t ways;
} TsrTallyRow;

/* Values rise, and no ways are zero. {0} is an empty tally. */
typedef struct {
    TsrTallyRow *outcomes;
    size_t count;
    size_t room;
} TsrTally;

void tsr_tally_clear(TsrTally *tally);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TsrTally, tsr_tally_clear)

/* Frees what `tally` held, and leaves `other` empty. */
void tsr_tally_move(TsrTally *tally, TsrTally *other);

/* Room that is made at once leaves no holes in the heap, so memory stays within what was planned.
 */
void tsr_tally_make_room(TsrTally *tally, size_t more);

/* Adds an outcome above all the others, and returns its ways for the caller to set. */
mpz_ptr tsr_tally_append(TsrTally *tally, int64_t value);

/* The index of the first outcome that is `value` or more; the count if there is none. */
size_t tsr_tally_find(const TsrTally *tally, int64_t value);

/* Adds `other`, with `shift` added to its values and its ways multiplied by `factor`. */
void tsr_tally_add(TsrTally *tally, const TsrTally *other, int64_t shift, mpz_srcptr factor);
void tsr_tally_add_one(TsrTally *tally, int64_t value, mpz_srcptr ways);

void tsr_tally_negate(TsrTally *tally);

/* Replaces each value with its absolute value. */
void tsr_tally_fold(TsrTally *tally);

/* Takes out the outcomes of `count` values, which rise. */
void tsr_tally_remove(TsrTally *tally, const int64_t *values, size_t count);

TsrExtent tsr_tally_extent(const TsrTally *tally);

/* The most that tsr_tally_add() takes for so many new outcomes, whose rows wait to be merged. */
double tsr_tally_bytes_to_add(TsrExtent extent);

/* As tsr_budget_afford(), for adding the tally to another. */
bool tsr_tally_afford_copy(const TsrTally *tally, TsrBudget *budget);

/* Each of the three ways to combine tallies has a plan, which bounds the result from the bounds of
 * its operands and adds to `steps`. The result starts empty. If the count is cancelled it is left
 * incomplete. */

/* The sum of two throws. */
void tsr_tally_convolve(TsrTally *result, const TsrTally *a, const TsrTally *b, TsrBudget *budget);
TsrExtent tsr_plan_convolve(TsrExtent a, TsrExtent b, double *steps);

/* The sum of `count` dice. A die's ways fit in 32 bits. */
void tsr_tally_power(TsrTally *result, const TsrTally *die, size_t count, TsrBudget *budget);
TsrExtent tsr_plan_power(TsrExtent die, size_t count, double *steps);

/* The sum of the highest `kept` of `count` dice. */
void tsr_tally_keep(TsrTally *result, const TsrTally *die, size_t count, size_t kept,
                    TsrBudget *budget);
TsrExtent tsr_plan_keep(TsrExtent die, size_t count, size_t kept, double *steps);

#endif
