#include "dice/count.h"

#include <math.h>

#include "base/error.h"

static const double most_steps_for_a_check = 1e7;
static const double most_steps_for_all_checks = 1e8;

typedef struct {
    /* Dropped dice change the ways but not which totals are possible, so a check skips them. */
    bool totals_only;
    TsrBudget budget;
    double bytes;           /* of the largest tally planned */
    const TsrTerm *endless; /* the reroll that left no totals */
} Counter;

/* A die's ways are in lowest terms, so that the four tips of an Ur die count as one way in two. */
static void count_die(const TsrDicePool *pool, TsrTally *die)
{
    if (!pool->values) {
        tsr_tally_make_room(die, pool->sides);
        for (size_t side = 0; side < pool->sides; side++)
            mpz_set_ui(tsr_tally_append(die, tsr_dice_pool_value(pool, side)), 1);
        return;
    }
    mpz_t factor;
    mpz_init_set_ui(factor, 1);
    for (size_t side = 0; side < pool->sides; side++)
        tsr_tally_add_one(die, pool->values[side], factor);
    mpz_set_ui(factor, 0);
    for (size_t i = 0; i < die->count; i++)
        mpz_gcd(factor, factor, die->outcomes[i].ways);
    for (size_t i = 0; i < die->count; i++)
        mpz_divexact(die->outcomes[i].ways, die->outcomes[i].ways, factor);
    mpz_clear(factor);
}

static size_t dice_to_count(const Counter *counter, const TsrDicePool *pool)
{
    return counter->totals_only ? pool->kept : pool->count;
}

/* ---- Planning ---- */

static TsrExtent plan_term(Counter *counter, const TsrTerm *term);

static TsrExtent plan_die(const TsrDicePool *pool)
{
    double sides = (double)pool->sides;
    if (!pool->values)
        return (TsrExtent){1, (int64_t)pool->sides, pool->sides > 1, sides, log2(sides), true};
    g_auto(TsrTally) die = {0};
    count_die(pool, &die);
    return tsr_tally_extent(&die);
}

static TsrExtent plan_negation(TsrExtent extent)
{
    int64_t least = extent.least;
    extent.least = -extent.most;
    extent.most = -least;
    return extent;
}

static TsrExtent plan_fold(TsrExtent extent)
{
    if (extent.most <= 0)
        return plan_negation(extent);
    if (extent.least >= 0)
        return extent;
    extent.stride = tsr_common_stride(extent.stride, 2 * extent.most);
    extent.most = MAX(extent.most, -extent.least);
    extent.least = extent.most % extent.stride;
    extent.count = MIN(extent.count, tsr_extent_slots(extent));
    extent.flat = false;
    return extent;
}

/* Every tally is also walked once or twice, to negate, fold, filter or measure it. */
static TsrExtent note_tally(Counter *counter, TsrExtent extent)
{
    counter->bytes = MAX(counter->bytes, tsr_extent_bytes(extent, extent.count));
    counter->budget.planned += extent.count * (TSR_STEPS_OUTCOME + tsr_extent_limbs(extent));
    return extent;
}

static TsrExtent plan_sum(Counter *counter, const TsrTerm *term)
{
    TsrExtent sum = {0};
    for (guint i = 0; i < term->parts->len; i++) {
        const TsrTerm *part = term->parts->pdata[i];
        TsrExtent extent = note_tally(counter, plan_term(counter, part));
        if (part->subtracted)
            extent = plan_negation(extent);
        sum = i == 0
                  ? extent
                  : note_tally(counter, tsr_plan_convolve(sum, extent, &counter->budget.planned));
    }
    return sum;
}

static TsrExtent plan_term(Counter *counter, const TsrTerm *term)
{
    const TsrDicePool *pool = &term->pool;
    TsrExtent extent = {term->number, term->number, .count = 1, .flat = true};
    switch (term->kind) {
    case TSR_TERM_NUMBER:
        break;
    case TSR_TERM_POOL:
    case TSR_TERM_MASTERS:
        extent = tsr_plan_keep(plan_die(pool), dice_to_count(counter, pool), pool->kept,
                               &counter->budget.planned);
        if (term->kind == TSR_TERM_MASTERS)
            extent.most = TSR_MASTERS_BLANK_SCORE;
        break;
    case TSR_TERM_SUM:
        extent = plan_sum(counter, term);
        break;
    case TSR_TERM_ABS:
        extent = plan_fold(plan_sum(counter, term->inner));
        break;
    case TSR_TERM_REROLL:
        extent = plan_sum(counter, term->inner);
        extent.flat = false;
        break;
    }
    return extent;
}

/* ---- Counting ---- */

static bool count_term(Counter *counter, const TsrTerm *term, TsrTally *tally);

static void count_pool(Counter *counter, const TsrDicePool *pool, TsrTally *tally)
{
    TsrExtent extent = plan_die(pool);
    if (!tsr_budget_afford(&counter->budget, tsr_extent_bytes(extent, extent.count)))
        return;
    g_auto(TsrTally) die = {0};
    count_die(pool, &die);
    if (pool->count == 1) {
        tsr_tally_move(tally, &die);
        return;
    }
    if (pool->keeps_lowest)
        tsr_tally_negate(&die);
    tsr_tally_keep(tally, &die, dice_to_count(counter, pool), pool->kept, &counter->budget);
    if (pool->keeps_lowest)
        tsr_tally_negate(tally);
}

static void score_blank_throw(TsrTally *tally)
{
    static const int64_t blank = 0;
    mpz_ptr ways = tsr_tally_append(tally, TSR_MASTERS_BLANK_SCORE);
    mpz_set(ways, tally->outcomes[0].ways);
    tsr_tally_remove(tally, &blank, 1);
}

static bool count_sum(Counter *counter, const TsrTerm *term, TsrTally *sum)
{
    for (guint i = 0; i < term->parts->len; i++) {
        const TsrTerm *part = term->parts->pdata[i];
        g_auto(TsrTally) tally = {0};
        if (!count_term(counter, part, &tally))
            return false;
        if (part->subtracted)
            tsr_tally_negate(&tally);
        g_auto(TsrTally) next = {0};
        if (i > 0)
            tsr_tally_convolve(&next, sum, &tally, &counter->budget);
        tsr_tally_move(sum, i > 0 ? &next : &tally);
    }
    return !counter->budget.cancelled;
}

/* Throwing again until a total is accepted leaves the accepted ones in their proportions. */
static bool count_reroll(Counter *counter, const TsrTerm *term, TsrTally *tally)
{
    if (!count_sum(counter, term->inner, tally))
        return false;
    tsr_tally_remove(tally, (const int64_t *)term->refused->data, term->refused->len);
    if (tally->count == 0)
        counter->endless = term;
    return tally->count > 0;
}

static bool count_term(Counter *counter, const TsrTerm *term, TsrTally *tally)
{
    switch (term->kind) {
    case TSR_TERM_NUMBER:
        mpz_set_ui(tsr_tally_append(tally, term->number), 1);
        break;
    case TSR_TERM_POOL:
    case TSR_TERM_MASTERS:
        count_pool(counter, &term->pool, tally);
        if (term->kind == TSR_TERM_MASTERS && !counter->budget.cancelled)
            score_blank_throw(tally);
        break;
    case TSR_TERM_SUM:
        return count_sum(counter, term, tally);
    case TSR_TERM_ABS:
        if (!count_sum(counter, term->inner, tally) ||
            !tsr_tally_afford_copy(tally, &counter->budget))
            return false;
        tsr_tally_fold(tally);
        break;
    case TSR_TERM_REROLL:
        return count_reroll(counter, term, tally);
    }
    return !counter->budget.cancelled;
}

static bool fail_endless(const TsrTerm *reroll, TsrError *error)
{
    return TSR_FAIL(error, TSR_ERROR_INVALID,
                    "character %zu: this reroll would never end, since it lists every total that "
                    "its dice can give",
                    reroll->column);
}

bool tsr_term_count(const TsrTerm *term, TsrTally *tally, TsrProgressFunc progress, void *data,
                    TsrError *error)
{
    Counter counter = {.budget = {.progress = progress, .data = data}};
    TsrExtent extent = plan_term(&counter, term);
    double limbs = tsr_extent_limbs(extent);
    double steps_to_write = extent.count * 2 * tsr_steps_to_multiply(limbs, limbs);
    if (counter.bytes > TSR_ODDS_MOST_BYTES)
        return TSR_FAIL(
            error, TSR_ERROR_LIMIT,
            "the exact odds of these dice would fill %.0f MiB, and the limit is 128 MiB",
            ceil(counter.bytes / (1024 * 1024)));
    if (counter.budget.planned + steps_to_write > TSR_ODDS_MOST_STEPS)
        return TSR_FAIL(error, TSR_ERROR_LIMIT,
                        "the exact odds of these dice would take %.1f billion steps, and the limit "
                        "is 5 billion",
                        ceil((counter.budget.planned + steps_to_write) / 1e8) / 10);
    if (count_term(&counter, term, tally))
        return true;
    if (counter.endless)
        return fail_endless(counter.endless, error);
    if (counter.budget.out_of_memory)
        return TSR_FAIL(error, TSR_ERROR_LIMIT,
                        "the system refused the memory for the exact odds of these dice");
    return TSR_FAIL(error, TSR_ERROR_CANCELLED, "counting the odds was cancelled");
}

/* ---- Rerolls that never end ---- */

static const TsrTerm *find_endless(const TsrTerm *term, double *steps_left)
{
    if (term->kind == TSR_TERM_REROLL) {
        Counter counter = {.totals_only = true};
        plan_term(&counter, term);
        if (counter.budget.planned <= MIN(most_steps_for_a_check, *steps_left)) {
            *steps_left -= counter.budget.planned;
            g_auto(TsrTally) tally = {0};
            count_term(&counter, term, &tally);
            return counter.endless;
        }
    }
    const TsrTerm *endless = term->inner ? find_endless(term->inner, steps_left) : NULL;
    for (guint i = 0; !endless && term->parts && i < term->parts->len; i++)
        endless = find_endless(term->parts->pdata[i], steps_left);
    return endless;
}

bool tsr_term_check_rerolls(const TsrTerm *term, size_t *place, TsrError *error)
{
    double steps_left = most_steps_for_all_checks;
    const TsrTerm *endless = find_endless(term, &steps_left);
    if (!endless)
        return true;
    *place = endless->place;
    return fail_endless(endless, error);
}
