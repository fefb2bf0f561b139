/* Nothing here divides. A group's number becomes a 48-bit fraction of the group's size; multiplying
 * that by the number of elements gives the next digit in the top 16 bits of the product, and the
 * fraction for the rest below them. */
#include "codes/text/spell.h"

#include <string.h>

#include "codes/shape/check.h"

enum {
    FRACTION_BITS = 48,
};

typedef struct {
    const char *text; /* may be read TSR_SPELL_OVERRUN bytes past its end */
    size_t size;
} Piece;

/* The factor is 2^(64 + FRACTION_BITS) / (size << shift), rounded up. */
typedef struct {
    uint64_t factor;
    unsigned shift;
} Reciprocal;

struct TsrSpelling {
    Reciprocal reciprocals[TSR_MAX_GROUPS];
    GString *texts;
    Piece *elements;
    Piece *gaps; /* the last has the line end */

    /* Where each element is one byte, every code is the same line with other bytes put in. */
    char *line; /* otherwise NULL */
    size_t offsets[TSR_MAX_COLUMNS];
    char *singles;
    char (*pairs)[2];
};

static void lay_out_pieces(TsrSpelling *spelling, const TsrShape *shape)
{
    size_t count = shape->elements->len + shape->gaps->len;
    Piece *pieces = g_new0(Piece, count);
    spelling->texts = g_string_new(NULL);
    for (size_t i = 0; i < count; i++) {
        const char *text = i < shape->elements->len
                               ? tsr_shape_element(shape, i)
                               : tsr_shape_gap(shape, i - shape->elements->len);
        g_string_append(spelling->texts, text);
        pieces[i].size = strlen(text) + (i == count - 1);
    }
    g_string_append_printf(spelling->texts, "\n%*s", TSR_SPELL_OVERRUN, "");
    const char *text = spelling->texts->str;
    for (size_t i = 0; i < count; text += pieces[i++].size)
        pieces[i].text = text;
    spelling->elements = pieces;
    spelling->gaps = pieces + shape->elements->len;
}

static void lay_out_line(TsrSpelling *spelling, const TsrShape *shape)
{
    size_t count = shape->elements->len;
    for (size_t i = 0; i < count; i++)
        if (spelling->elements[i].size != 1)
            return;
    spelling->singles = spelling->texts->str;
    spelling->pairs = g_malloc_n(count * count, sizeof *spelling->pairs);
    for (size_t i = 0; i < count * count; i++) {
        spelling->pairs[i][0] = spelling->singles[i / count];
        spelling->pairs[i][1] = spelling->singles[i % count];
    }
    GString *line = g_string_new(NULL);
    for (unsigned column = 0; column <= shape->columns; column++) {
        g_string_append_len(line, spelling->gaps[column].text, (gssize)spelling->gaps[column].size);
        if (column < shape->columns) {
            spelling->offsets[column] = line->len;
            g_string_append_c(line, '#');
        }
    }
    spelling->line = g_string_free(line, FALSE);
}

static Reciprocal reciprocal_of(uint64_t size)
{
    unsigned shift = (unsigned)__builtin_clzll(size);
    return (Reciprocal){(uint64_t)(((__uint128_t)1 << (64 + FRACTION_BITS)) / (size << shift)) + 1,
                        shift};
}

TsrSpelling *tsr_spelling_new(const TsrShape *shape)
{
    TsrSpelling *spelling = g_new0(TsrSpelling, 1);
    for (unsigned i = 0; i < shape->group_count; i++)
        spelling->reciprocals[i] = reciprocal_of(shape->groups[i].size);
    lay_out_pieces(spelling, shape);
    lay_out_line(spelling, shape);
    return spelling;
}

void tsr_spelling_free(TsrSpelling *spelling)
{
    g_string_free(spelling->texts, TRUE);
    g_free(spelling->elements);
    g_free(spelling->line);
    g_free(spelling->pairs);
    g_free(spelling);
}

/* Just above number / size, by far less than the 2^-40 that would change a digit. */
static inline uint64_t to_fraction(const TsrAesBlock *number, Reciprocal reciprocal)
{
    return tsr_scale(tsr_aes_block_low(number) << reciprocal.shift, reciprocal.factor) + 1;
}

static inline size_t next_digit(uint64_t *fraction, uint64_t radix)
{
    uint64_t product = *fraction * radix;
    *fraction = product & ((UINT64_C(1) << FRACTION_BITS) - 1);
    return (size_t)(product >> FRACTION_BITS);
}

static uint64_t *find_fractions(TsrRack *rack, unsigned group, size_t count)
{
    const TsrAesBlock *numbers = tsr_rack_group(rack, group);
    Reciprocal reciprocal = rack->shape->spelling->reciprocals[group];
    uint64_t *fractions = (uint64_t *)rack->spare;
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i++)
        fractions[i] = to_fraction(&numbers[i], reciprocal);
    return fractions;
}

static void find_digits(TsrRack *rack, size_t count)
{
    const TsrShape *shape = rack->shape;
    uint64_t radix = shape->elements->len;
    TsrDigit *column = rack->digits;
    for (unsigned group = 0; group < shape->group_count; group++) {
        uint64_t *fractions = find_fractions(rack, group, count);
        for (unsigned slot = 0; slot < shape->groups[group].slots; slot++, column += count)
            for (size_t i = 0; i < count; i++)
                column[i] = (TsrDigit)next_digit(&fractions[i], radix);
    }
    if (shape->columns > shape->slots)
        tsr_check_digits(shape->elements->len, shape->slots, rack->digits, count);
}

static inline char *put_piece(char *out, Piece piece)
{
    if (piece.size <= TSR_SPELL_OVERRUN)
        memcpy(out, piece.text, TSR_SPELL_OVERRUN);
    else
        memcpy(out, piece.text, piece.size);
    return out + piece.size;
}

/* Column c has the digit digits[c * stride]. Returns the end of the line. */
static inline char *put_line(const TsrShape *shape, const TsrDigit *digits, size_t stride,
                             char *out)
{
    const Piece *elements = shape->spelling->elements;
    const Piece *gaps = shape->spelling->gaps;
    unsigned columns = shape->columns;
    for (unsigned column = 0; column < columns; column++)
        out = put_piece(put_piece(out, gaps[column]), elements[digits[column * stride]]);
    return put_piece(out, gaps[columns]);
}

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
        memcpy(out, bytes + next_digit(&fractions[i], radix) * width, width);
}

static void put_group(TsrRack *rack, unsigned group, size_t count, char *out)
{
    const TsrShape *shape = rack->shape;
    const TsrSpelling *spelling = shape->spelling;
    uint64_t radix = shape->elements->len;
    uint64_t *fractions = find_fractions(rack, group, count);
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
    Reciprocal reciprocal = spelling->reciprocals[group];
    uint64_t radix = rack->shape->elements->len;
    size_t stride = rack->shape->longest;
    const char *singles = spelling->singles;
    const char *pairs = *spelling->pairs;
    for (const TsrAesBlock *end = number + count; number < end; number++, out += stride) {
        uint64_t fraction = to_fraction(number, reciprocal);
#pragma GCC unroll 4
        for (unsigned slot = 0; slot + 1 < slots; slot += 2)
            memcpy(out + slot, pairs + 2 * next_digit(&fraction, radix * radix), 2);
        if (slots % 2)
            out[slots - 1] = singles[next_digit(&fraction, radix)];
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
    const TsrDigit *digit = rack->digits;
    for (unsigned column = 0; column < shape->columns; column++) {
        char *place = out + shape->spelling->offsets[column];
        for (size_t i = 0; i < count; i++)
            place[i * stride] = singles[*digit++];
    }
}

size_t tsr_spell_rack(TsrRack *rack, size_t count, char *out)
{
    const TsrShape *shape = rack->shape;
    if (count == 0)
        return 0;
    if (!shape->spelling->line) {
        find_digits(rack, count);
        char *end = out;
        for (size_t i = 0; i < count; i++)
            end = put_line(shape, rack->digits + i, count, end);
        return (size_t)(end - out);
    }
    repeat_line(shape->spelling->line, shape->longest, count, out);
    if (shape->columns > shape->slots) {
        find_digits(rack, count);
        put_digits(rack, count, out);
    } else {
        for (unsigned group = 0; group < shape->group_count; group++)
            if (!put_usual_run(rack, group, count, out))
                put_group(rack, group, count, out);
    }
    return count * shape->longest;
}

char *tsr_spell_one(const TsrShape *shape, const TsrDigit *digits)
{
    char *code = g_malloc(shape->longest + TSR_SPELL_OVERRUN);
    put_line(shape, digits, 1, code)[-1] = '\0';
    return code;
}
