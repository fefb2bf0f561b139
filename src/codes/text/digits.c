#include "codes/text/digits.h"

#include "codes/shape/check-avx2.h"
#include "codes/shape/check.h"
#include "codes/text/digits-avx2.h"

uint64_t *tsr_find_fractions(TsrRack *rack, unsigned group, size_t count)
{
    const TsrAesBlock *numbers = tsr_rack_group(rack, group);
    TsrReciprocal reciprocal = rack->shape->spelling->reciprocals[group];
    uint64_t *fractions = (uint64_t *)rack->spare;
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i++)
        fractions[i] = tsr_to_fraction(&numbers[i], reciprocal);
    return fractions;
}

static void find_group_digits(TsrRack *rack, unsigned group, size_t count)
{
    TsrGroup slots = rack->shape->groups[group];
    uint64_t radix = rack->shape->elements->len;
    uint64_t *fractions = tsr_find_fractions(rack, group, count);
    for (unsigned slot = slots.first; slot < slots.first + slots.slots; slot++) {
        TsrDigit *column = tsr_rack_column(rack, slot);
#pragma GCC unroll 4
        for (size_t i = 0; i < count; i++)
            column[i] = (TsrDigit)tsr_next_digit(&fractions[i], radix);
    }
}

void tsr_find_digits(TsrRack *rack, size_t count)
{
    const TsrShape *shape = rack->shape;
    for (unsigned group = 0; group < shape->group_count; group++) {
        if (TSR_WORTH_AVX2(count))
            tsr_find_group_digits_avx2(rack, group, count);
        else
            find_group_digits(rack, group, count);
    }
    if (shape->columns == shape->slots)
        return;
    unsigned elements = shape->elements->len;
    if (TSR_WORTH_AVX2(count) && elements <= TSR_CHECK_MOST_ELEMENTS)
        tsr_check_digits_avx2(elements, shape->slots, rack->digits, rack->stride, count);
    else
        tsr_check_digits(elements, shape->slots, rack->digits, rack->stride, count);
}
