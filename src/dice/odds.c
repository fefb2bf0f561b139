#include <float.h>
#include <math.h>

#include "base/abort.h"
#include "dice/count.h"
#include "dice/dice.h"

struct TsrOdds {
    /* Each outcome holds the ways to throw it or less, so that any range is one subtraction. */
    TsrTally running;
    double mean;
};

/* Either number may be far too large for a double. */
static double divide(mpz_srcptr dividend, mpz_srcptr divisor)
{
    long dividend_power = 0;
    long divisor_power = 0;
    double top = mpz_get_d_2exp(&dividend_power, dividend);
    double bottom = mpz_get_d_2exp(&divisor_power, divisor);
    return ldexp(top / bottom, (int)(dividend_power - divisor_power));
}

static mpz_srcptr all_ways(const TsrOdds *odds)
{
    return odds->running.outcomes[odds->running.count - 1].ways;
}

static void accumulate(TsrOdds *odds)
{
    mpz_t moment, value;
    mpz_inits(moment, value, NULL);
    TsrTallyRow *outcomes = odds->running.outcomes;
    for (size_t i = 0; i < odds->running.count; i++) {
        mpz_set_d(value, (double)outcomes[i].value);
        mpz_addmul(moment, outcomes[i].ways, value);
        if (i > 0)
            mpz_add(outcomes[i].ways, outcomes[i].ways, outcomes[i - 1].ways);
    }
    /* The whole part is taken first, so that a whole mean comes out exact. */
    mpz_tdiv_qr(value, moment, moment, all_ways(odds));
    odds->mean = mpz_get_d(value) + divide(moment, all_ways(odds));
    mpz_clears(moment, value, NULL);
}

TsrOdds *tsr_odds_new(const TsrDice *dice, TsrProgressFunc progress, void *data, TsrError *error)
{
    TsrOdds *odds = g_new0(TsrOdds, 1);
    if (tsr_term_count(dice->sum, &odds->running, progress, data, error))
        accumulate(odds);
    else
        g_clear_pointer(&odds, tsr_odds_free);
    return odds;
}

void tsr_odds_free(TsrOdds *odds)
{
    if (!odds)
        return;
    tsr_tally_clear(&odds->running);
    g_free(odds);
}

size_t tsr_odds_count(const TsrOdds *odds)
{
    return odds->running.count;
}

int64_t tsr_odds_value(const TsrOdds *odds, size_t outcome)
{
    TSR_ASSERT(outcome < odds->running.count);
    return odds->running.outcomes[outcome].value;
}

double tsr_odds_mean(const TsrOdds *odds)
{
    return odds->mean;
}

/* The ways of the outcomes from `first` up to, but without, `end`. */
static void ways_between(mpz_t ways, const TsrOdds *odds, size_t first, size_t end)
{
    const TsrTallyRow *outcomes = odds->running.outcomes;
    if (first >= end)
        mpz_set_ui(ways, 0);
    else if (first == 0)
        mpz_set(ways, outcomes[end - 1].ways);
    else
        mpz_sub(ways, outcomes[end - 1].ways, outcomes[first - 1].ways);
}

static void ways_of(mpz_t ways, const TsrOdds *odds, TsrTotals totals)
{
    ways_between(ways, odds, tsr_tally_find(&odds->running, totals.least),
                 tsr_tally_find(&odds->running, MIN(totals.most, INT64_MAX - 1) + 1));
}

static char *decimal(mpz_srcptr number)
{
    return mpz_get_str(g_malloc(mpz_sizeinbase(number, 10) + 2), 10, number);
}

char *tsr_odds_ways(const TsrOdds *odds, TsrTotals totals)
{
    mpz_t ways;
    mpz_init(ways);
    ways_of(ways, odds, totals);
    char *digits = decimal(ways);
    mpz_clear(ways);
    return digits;
}

char *tsr_odds_all_ways(const TsrOdds *odds)
{
    return decimal(all_ways(odds));
}

double tsr_odds_chance(const TsrOdds *odds, TsrTotals totals)
{
    mpz_t ways;
    mpz_init(ways);
    ways_of(ways, odds, totals);
    double chance = divide(ways, all_ways(odds));
    mpz_clear(ways);
    return chance;
}

static bool are_same(const TsrOdds *a, const TsrOdds *b)
{
    if (a->running.count != b->running.count)
        return false;
    /* Without their common factor the two scales are usually short. */
    mpz_t scale_a, scale_b, left, right;
    mpz_inits(scale_a, scale_b, left, right, NULL);
    mpz_gcd(left, all_ways(a), all_ways(b));
    mpz_divexact(scale_a, all_ways(b), left);
    mpz_divexact(scale_b, all_ways(a), left);
    bool same = true;
    for (size_t i = 0; same && i < a->running.count; i++) {
        mpz_mul(left, a->running.outcomes[i].ways, scale_a);
        mpz_mul(right, b->running.outcomes[i].ways, scale_b);
        same = tsr_odds_value(a, i) == tsr_odds_value(b, i) && mpz_cmp(left, right) == 0;
    }
    mpz_clears(scale_a, scale_b, left, right, NULL);
    return same;
}

double tsr_odds_distance(const TsrOdds *odds, const TsrOdds *other)
{
    if (are_same(odds, other))
        return 0;
    double excess = 0;
    bool overlap = false;
    for (size_t i = 0; i < tsr_odds_count(odds); i++) {
        TsrTotals total = {tsr_odds_value(odds, i), tsr_odds_value(odds, i)};
        double theirs = tsr_odds_chance(other, total);
        overlap |= theirs > 0;
        excess += fmax(tsr_odds_chance(odds, total) - theirs, 0);
    }
    /* A difference too small for a double must still not read as none. */
    return overlap ? CLAMP(excess, DBL_MIN, 1) : 1;
}
