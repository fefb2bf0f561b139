#include "dice/throw.h"

#include "base/abort.h"
#include "base/error.h"
#include "dice/spell.h"

/* How many tries a reroll takes says nothing about the total that ends it, so giving up after
 * this many dice leaves the odds of the throws that do end exact. */
static const int64_t most_effort = 20000000;

typedef struct {
    TsrRandom *random;
    TsrThrownDie *each;
    int64_t effort; /* dice thrown and numbers added so far */
    TsrError *error;
} Thrower;

/* The higher a die's merit, the sooner it is kept. */
static int64_t merit(const TsrDicePool *pool, TsrThrownDie die)
{
    int64_t value = tsr_dice_pool_value(pool, die.side);
    return pool->keeps_lowest ? -value : value;
}

static size_t count_above(const TsrDicePool *pool, const TsrThrownDie *dice, int64_t bar)
{
    size_t count = 0;
    for (size_t i = 0; i < pool->count; i++)
        count += merit(pool, dice[i]) > bar;
    return count;
}

/* The merit of the worst die that is kept, found by bisection so that nothing is sorted. */
static int64_t find_bar(const TsrDicePool *pool, const TsrThrownDie *dice)
{
    int64_t low = INT64_MAX;
    int64_t high = INT64_MIN;
    for (size_t i = 0; i < pool->count; i++) {
        low = MIN(low, merit(pool, dice[i]));
        high = MAX(high, merit(pool, dice[i]));
    }
    while (low < high) {
        int64_t middle = low + (high - low) / 2;
        if (count_above(pool, dice, middle) < pool->kept)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

static void drop_dice(const TsrDicePool *pool, TsrThrownDie *dice)
{
    int64_t bar = find_bar(pool, dice);
    size_t ties_kept = pool->kept - count_above(pool, dice, bar);
    for (size_t i = 0; i < pool->count; i++) {
        bool wins_tie = merit(pool, dice[i]) == bar && ties_kept > 0;
        ties_kept -= wins_tie;
        dice[i].kept = wins_tie || merit(pool, dice[i]) > bar;
    }
}

static int64_t throw_pool(Thrower *thrower, const TsrDicePool *pool)
{
    TsrThrownDie *dice = thrower->each + pool->first;
    for (size_t i = 0; i < pool->count; i++)
        dice[i] = (TsrThrownDie){(uint32_t)tsr_random_below(thrower->random, pool->sides), true};
    thrower->effort += (int64_t)pool->count;
    if (pool->kept < pool->count)
        drop_dice(pool, dice);
    int64_t total = 0;
    for (size_t i = 0; i < pool->count; i++)
        total += dice[i].kept ? tsr_dice_pool_value(pool, dice[i].side) : 0;
    return total;
}

static bool throw_term(Thrower *thrower, const TsrTerm *term, int64_t *total);

static bool throw_sum(Thrower *thrower, const TsrTerm *sum, int64_t *total)
{
    *total = 0;
    for (guint i = 0; i < sum->parts->len; i++) {
        const TsrTerm *part = sum->parts->pdata[i];
        int64_t value = 0;
        if (!throw_term(thrower, part, &value))
            return false;
        *total += part->subtracted ? -value : value;
        thrower->effort += part->kind != TSR_TERM_POOL;
    }
    return true;
}

static bool throw_until_accepted(Thrower *thrower, const TsrTerm *reroll, int64_t *total)
{
    while (throw_sum(thrower, reroll->inner, total)) {
        if (!tsr_term_refuses(reroll, *total))
            return true;
        if (thrower->effort >= most_effort)
            return TSR_FAIL(thrower->error, TSR_ERROR_LIMIT,
                            "character %zu: this reroll is too unlikely to end; the limit is "
                            "20,000,000 dice thrown again",
                            reroll->column);
    }
    return false;
}

static bool throw_term(Thrower *thrower, const TsrTerm *term, int64_t *total)
{
    switch (term->kind) {
    case TSR_TERM_NUMBER:
        *total = term->number;
        return true;
    case TSR_TERM_POOL:
    case TSR_TERM_MASTERS:
        *total = throw_pool(thrower, &term->pool);
        if (term->kind == TSR_TERM_MASTERS && *total == 0)
            *total = TSR_MASTERS_BLANK_SCORE;
        return true;
    case TSR_TERM_SUM:
        return throw_sum(thrower, term, total);
    case TSR_TERM_ABS:
        if (!throw_sum(thrower, term->inner, total))
            return false;
        *total = ABS(*total);
        return true;
    case TSR_TERM_REROLL:
        return throw_until_accepted(thrower, term, total);
    }
    tsr_abort_broken_contract();
}

TsrThrow *tsr_throw_alloc(const TsrDice *dice)
{
    TsrThrow *thrown = g_atomic_rc_box_alloc(sizeof *thrown + dice->count * sizeof *thrown->each);
    thrown->dice = g_atomic_rc_box_acquire((TsrDice *)dice);
    return thrown;
}

TsrThrow *tsr_dice_throw(const TsrDice *dice, TsrRandom *random, TsrError *error)
{
    TsrThrow *thrown = tsr_throw_alloc(dice);
    Thrower thrower = {.random = random, .each = thrown->each, .error = error};
    if (!throw_sum(&thrower, dice->sum, &thrown->total))
        g_clear_pointer(&thrown, tsr_throw_free);
    return thrown;
}

static void clear_throw(void *thrown)
{
    tsr_dice_free(((TsrThrow *)thrown)->dice);
}

void tsr_throw_free(TsrThrow *thrown)
{
    if (thrown)
        g_atomic_rc_box_release_full(thrown, clear_throw);
}

int64_t tsr_throw_total(const TsrThrow *thrown)
{
    return thrown->total;
}

int64_t tsr_throw_value(const TsrThrow *thrown, size_t die)
{
    const TsrDicePool *pool = tsr_dice_pool_of(thrown->dice, die);
    return tsr_dice_pool_value(pool, thrown->each[die].side);
}

bool tsr_throw_is_kept(const TsrThrow *thrown, size_t die)
{
    TSR_ASSERT(die < thrown->dice->count);
    return thrown->each[die].kept;
}

char *tsr_throw_describe(const TsrThrow *thrown)
{
    return tsr_term_spell(thrown->dice->sum, thrown->each);
}

static bool sum_has_working(const TsrTerm *sum, int64_t total)
{
    if (sum->parts->len > 1)
        return true;
    const TsrTerm *term = sum->parts->pdata[0];
    switch (term->kind) {
    case TSR_TERM_NUMBER:
        return false;
    case TSR_TERM_POOL:
        return term->subtracted || term->pool.kept < term->pool.count;
    case TSR_TERM_MASTERS:
        /* Its three dice never add up to the score for none. */
        return term->subtracted || total == TSR_MASTERS_BLANK_SCORE;
    case TSR_TERM_REROLL:
        return term->subtracted || sum_has_working(term->inner, total);
    case TSR_TERM_SUM:
    case TSR_TERM_ABS:
        return true;
    }
    tsr_abort_broken_contract();
}

bool tsr_throw_has_working(const TsrThrow *thrown)
{
    return sum_has_working(thrown->dice->sum, thrown->total);
}
