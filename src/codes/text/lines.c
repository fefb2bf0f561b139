#include "codes/text/lines.h"

#include <string.h>

#include "codes/text/lines-avx2.h"

enum {
    /* Past this, it is quicker to copy fixed text than to transpose it. */
    MOST_BYTES_PER_COLUMN = 6,
};

static void repeat_line(const char *line, size_t size, size_t count, char *out)
{
    memcpy(out, line, size);
    for (size_t done = size, total = size * count; done < total; done *= 2)
        memcpy(out + done, out, MIN(done, total - done));
}

/* Puts the next `width` digits of each fraction into its line, by way of an array of their bytes.
 */
static inline void put_column(uint64_t *restrict fractions, uint64_t radix, const char *bytes,
                              size_t width, char *restrict out, size_t stride, size_t count)
{
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i++, out += stride)
        memcpy(out, bytes + tsr_next_digit(&fractions[i], radix) * width, width);
}

static void put_group(TsrRack *rack, unsigned group, size_t count, char *out)
{
    const TsrShape *shape = rack->shape;
    const TsrSpelling *spelling = shape->spelling;
    uint64_t radix = shape->elements->len;
    uint64_t *fractions = tsr_find_fractions(rack, group, count);
    const size_t *offset = spelling->offsets + shape->groups[group].first;
    for (const size_t *end = offset + shape->groups[group].slots; offset < end;) {
        char *column = out + *offset;
        if (end - offset >= 2 && offset[1] == offset[0] + 1) {
            put_column(fractions, radix * radix, *spelling->pairs, 2, column, shape->longest,
                       count);
            offset += 2;
        } else {
            put_column(fractions, radix, spelling->singles, 1, column, shape->longest, count);
            offset++;
        }
    }
}

/* As put_group(), for neighbouring slots. With `slots` a constant, a fraction stays in a register.
 */
static inline void put_run(const TsrRack *rack, unsigned group, unsigned slots, size_t count,
                           char *restrict out)
{
    const TsrSpelling *spelling = rack->shape->spelling;
    const TsrAesBlock *number = tsr_rack_group(rack, group);
    TsrReciprocal reciprocal = spelling->reciprocals[group];
    uint64_t radix = rack->shape->elements->len;
    size_t stride = rack->shape->longest;
    const char *singles = spelling->singles;
    const char *pairs = *spelling->pairs;
    for (const TsrAesBlock *end = number + count; number < end; number++, out += stride) {
        uint64_t fraction = tsr_to_fraction(number, reciprocal);
#pragma GCC unroll 4
        for (unsigned slot = 0; slot + 1 < slots; slot += 2)
            memcpy(out + slot, pairs + 2 * tsr_next_digit(&fraction, radix * radix), 2);
        if (slots % 2)
            out[slots - 1] = singles[tsr_next_digit(&fraction, radix)];
    }
}

/* False, with nothing done, unless the group is a run of one of the usual lengths. */
static bool put_usual_run(const TsrRack *rack, unsigned group, size_t count, char *out)
{
    unsigned slots = rack->shape->groups[group].slots;
    const size_t *offsets = rack->shape->spelling->offsets + rack->shape->groups[group].first;
    if (slots < 4 || slots > 6 || offsets[slots - 1] - offsets[0] != slots - 1)
        return false;
    if (slots == 4)
        put_run(rack, group, 4, count, out + *offsets);
    else if (slots == 5)
        put_run(rack, group, 5, count, out + *offsets);
    else
        put_run(rack, group, 6, count, out + *offsets);
    return true;
}

static void put_digits(const TsrRack *rack, size_t count, char *restrict out)
{
    const TsrShape *shape = rack->shape;
    const char *singles = shape->spelling->singles;
    size_t stride = shape->longest;
    for (unsigned column = 0; column < shape->columns; column++) {
        const TsrDigit *digits = tsr_rack_column(rack, column);
        char *place = out + shape->spelling->offsets[column];
#pragma GCC unroll 4
        for (size_t i = 0; i < count; i++)
            place[i * stride] = singles[digits[i]];
    }
}

void tsr_put_lines(TsrRack *rack, size_t count, char *out)
{
    const TsrShape *shape = rack->shape;
    if (TSR_WORTH_AVX2(count) && shape->longest <= shape->columns * MOST_BYTES_PER_COLUMN) {
        tsr_find_digits(rack, count);
        tsr_put_lines_avx2(rack, count, out);
        return;
    }
    repeat_line(shape->spelling->line, shape->longest, count, out);
    if (shape->columns > shape->slots) {
        tsr_find_digits(rack, count);
        put_digits(rack, count, out);
    } else {
        for (unsigned group = 0; group < shape->group_count; group++)
            if (!put_usual_run(rack, group, count, out))
                put_group(rack, group, count, out);
    }
}
