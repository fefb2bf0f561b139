#include "dice/tally.h"

#include <math.h>

#include "base/abort.h"

void tsr_tally_clear(TsrTally *tally)
{
    for (size_t i = 0; i < tally->count; i++)
        mpz_clear(tally->outcomes[i].ways);
    g_free(tally->outcomes);
    *tally = (TsrTally){0};
}

void tsr_tally_move(TsrTally *tally, TsrTally *other)
{
    tsr_tally_clear(tally);
    *tally = *other;
    *other = (TsrTally){0};
}

void tsr_tally_make_room(TsrTally *tally, size_t more)
{
    if (tally->count + more <= tally->room)
        return;
    tally->room = MAX(tally->count + more, tally->room * 3 / 2 + 8);
    tally->outcomes = g_renew(TsrTallyRow, tally->outcomes, tally->room);
}

mpz_ptr tsr_tally_append(TsrTally *tally, int64_t value)
{
    tsr_tally_make_room(tally, 1);
    TsrTallyRow *outcome = &tally->outcomes[tally->count++];
    outcome->value = value;
    mpz_init(outcome->ways);
    return outcome->ways;
}

size_t tsr_tally_find(const TsrTally *tally, int64_t value)
{
    size_t low = 0;
    size_t high = tally->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (tally->outcomes[middle].value < value)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* Takes over the outcomes of `fresh`, whose values are all new to the tally. */
static void merge(TsrTally *tally, TsrTally *fresh)
{
    tsr_tally_make_room(tally, fresh->count);
    size_t old = tally->count;
    tally->count += fresh->count;
    while (fresh->count > 0) {
        TsrTallyRow *slot = &tally->outcomes[old + fresh->count - 1];
        if (old > 0 && tally->outcomes[old - 1].value > fresh->outcomes[fresh->count - 1].value)
            *slot = tally->outcomes[--old];
        else
            *slot = fresh->outcomes[--fresh->count];
    }
}

void tsr_tally_add(TsrTally *tally, const TsrTally *other, int64_t shift, mpz_srcptr factor)
{
    g_auto(TsrTally) fresh = {0};
    size_t at = other->count ? tsr_tally_find(tally, other->outcomes[0].value + shift) : 0;
    for (size_t i = 0; i < other->count; i++) {
        int64_t value = other->outcomes[i].value + shift;
        while (at < tally->count && tally->outcomes[at].value < value)
            at++;
        if (at < tally->count && tally->outcomes[at].value == value) {
            mpz_addmul(tally->outcomes[at].ways, other->outcomes[i].ways, factor);
        } else {
            tsr_tally_make_room(&fresh, other->count - i);
            mpz_mul(tsr_tally_append(&fresh, value), other->outcomes[i].ways, factor);
        }
    }
    merge(tally, &fresh);
}

void tsr_tally_add_one(TsrTally *tally, int64_t value, mpz_srcptr ways)
{
    g_auto(TsrTally) one = {0};
    mpz_set_ui(tsr_tally_append(&one, value), 1);
    tsr_tally_add(tally, &one, 0, ways);
}

void tsr_tally_negate(TsrTally *tally)
{
    for (size_t i = 0; i < tally->count / 2; i++) {
        TsrTallyRow first = tally->outcomes[i];
        tally->outcomes[i] = tally->outcomes[tally->count - 1 - i];
        tally->outcomes[tally->count - 1 - i] = first;
    }
    for (size_t i = 0; i < tally->count; i++)
        tally->outcomes[i].value = -tally->outcomes[i].value;
}

void tsr_tally_fold(TsrTally *tally)
{
    g_auto(TsrTally) folded = {0};
    size_t negatives = tsr_tally_find(tally, 0);
    tsr_tally_make_room(&folded, tally->count);
    for (size_t i = negatives; i < tally->count; i++) {
        mpz_swap(tsr_tally_append(&folded, tally->outcomes[i].value), tally->outcomes[i].ways);
        mpz_clear(tally->outcomes[i].ways);
    }
    tally->count = negatives;
    tsr_tally_negate(tally);
    mpz_t one;
    mpz_init_set_ui(one, 1);
    tsr_tally_add(&folded, tally, 0, one);
    mpz_clear(one);
    tsr_tally_move(tally, &folded);
}

void tsr_tally_remove(TsrTally *tally, const int64_t *values, size_t count)
{
    size_t left = 0;
    size_t next = 0;
    for (size_t i = 0; i < tally->count; i++) {
        while (next < count && values[next] < tally->outcomes[i].value)
            next++;
        if (next < count && values[next] == tally->outcomes[i].value)
            mpz_clear(tally->outcomes[i].ways);
        else
            tally->outcomes[left++] = tally->outcomes[i];
    }
    tally->count = left;
}

TsrExtent tsr_tally_extent(const TsrTally *tally)
{
    TSR_ASSERT(tally->count > 0);
    TsrExtent extent = {
        .least = tally->outcomes[0].value,
        .most = tally->outcomes[tally->count - 1].value,
        .count = (double)tally->count,
    };
    size_t limbs = 0;
    double small_sum = 0;
    for (size_t i = 0; i < tally->count; i++) {
        const TsrTallyRow *outcome = &tally->outcomes[i];
        if (extent.stride != 1)
            extent.stride = tsr_common_stride(outcome->value - extent.least, extent.stride);
        limbs = MAX(limbs, mpz_size(outcome->ways));
        small_sum += (double)mpz_getlimbn(outcome->ways, 0);
    }
    extent.bits = limbs == 1 ? log2(small_sum) : (double)limbs * GMP_NUMB_BITS + log2(extent.count);
    extent.flat = limbs == 1 && small_sum == tsr_extent_slots(extent) && small_sum == extent.count;
    return extent;
}

double tsr_tally_bytes_to_add(TsrExtent extent)
{
    return tsr_extent_bytes(extent, extent.count) + extent.count * sizeof(TsrTallyRow);
}

bool tsr_tally_afford_copy(const TsrTally *tally, TsrBudget *budget)
{
    return tsr_budget_afford(
        budget, tally->count > 0 ? tsr_tally_bytes_to_add(tsr_tally_extent(tally)) : 0);
}
