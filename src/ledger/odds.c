/* The chance that a guess hits an issued code, for someone who knows the shape and its filters. */
#include <gmp.h>
#include <string.h>

#include "codes/shape/shape.h"
#include "ledger/series.h"

/* In a space this large, the longest list of excluded codes changes no digit of an estimate. */
#define VAST_SPACE (UINT64_C(1) << 40)

enum {
    MOST_BYTES = 32 << 20, /* of codes that are made only to be counted */
    STRIDE = 1 << 12,
    ENOUGH_CODES = 1 << 18, /* for an estimate */
    ESTIMATED_DIGITS = 3,
};

static void count_on(const TsrSeries *series, TsrMark *mark, uint64_t end)
{
    g_autoptr(TsrCodes) codes =
        tsr_permutation_codes(series->permutation, mark->counter, end, TSR_CODES_ALL);
    /* Such a run fails only by ending without a code. */
    for (size_t size; !tsr_codes_finished(codes);) {
        if (!tsr_codes_next(codes, SIZE_MAX, &size, NULL))
            break;
    }
    *mark = (TsrMark){end, mark->issued + tsr_codes_done(codes)};
}

/* The end of the series if it is near, or else a mark on the way. The codes come in a random order,
 * so the share of those below it that pass the filters stands for the whole space. */
static TsrMark look_ahead(const TsrSeries *series)
{
    TsrMark mark = series->seen;
    uint64_t end =
        mark.counter + MIN(tsr_series_remaining(series), MOST_BYTES / series->shape->longest);
    while (mark.counter < end && (end == series->limit || mark.issued < ENOUGH_CODES))
        count_on(series, &mark, MIN(mark.counter + STRIDE, end));
    return mark;
}

static void multiply(mpz_t number, uint64_t factor)
{
    mpz_t wide;
    mpz_init(wide);
    mpz_import(wide, 1, 1, sizeof factor, 0, 0, &factor);
    mpz_mul(number, number, wide);
    mpz_clear(wide);
}

static char *spell_ratio(mpz_t above, mpz_t below)
{
    mpz_t whole;
    mpz_init(whole);
    mpz_fdiv_q(whole, above, below);
    bool in_tenths = mpz_cmp_ui(whole, 10) < 0;
    multiply(above, in_tenths ? 20 : 2);
    mpz_add(above, above, below);
    multiply(below, 2);
    mpz_fdiv_q(whole, above, below); /* to the nearest */
    char *digits;
    if (in_tenths) {
        unsigned long tenths = MAX(mpz_get_ui(whole), 10);
        digits = tenths % 10 ? g_strdup_printf("%lu.%lu", tenths / 10, tenths % 10)
                             : g_strdup_printf("%lu", tenths / 10);
    } else {
        digits = mpz_get_str(g_malloc(mpz_sizeinbase(whole, 10) + 2), 10, whole);
    }
    mpz_clear(whole);
    return digits;
}

char *tsr_series_guess_odds(TsrSeries *series, bool *exact, TsrError *error)
{
    if (series->shape->size < VAST_SPACE && !tsr_series_complete(series, error))
        return NULL;
    bool filtered = tsr_shape_has_filters(series->shape);
    TsrMark sample = filtered ? look_ahead(series) : (TsrMark){1, 1};
    *exact = !filtered || sample.counter == series->shape->size;

    mpz_t passing;
    mpz_t issued;
    mpz_init_set_str(passing, tsr_shape_space(series->shape), 10);
    mpz_init_set_ui(issued, 1);
    multiply(passing, sample.issued);
    multiply(issued, sample.counter);
    multiply(issued, MAX(series->seen.issued, 1));
    char *odds = spell_ratio(passing, issued);
    mpz_clears(passing, issued, NULL);
    if (!*exact && strlen(odds) > ESTIMATED_DIGITS)
        memset(odds + ESTIMATED_DIGITS, '0', strlen(odds) - ESTIMATED_DIGITS);
    return odds;
}
