#include "codes/text/spell.h"

#include <string.h>

#include "codes/text/lines.h"

static inline char *put_piece(char *out, TsrPiece piece)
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
    const TsrPiece *elements = shape->spelling->elements;
    const TsrPiece *gaps = shape->spelling->gaps;
    unsigned columns = shape->columns;
    for (unsigned column = 0; column < columns; column++)
        out = put_piece(put_piece(out, gaps[column]), elements[digits[column * stride]]);
    return put_piece(out, gaps[columns]);
}

size_t tsr_spell_rack(TsrRack *rack, size_t count, char *out)
{
    const TsrShape *shape = rack->shape;
    if (count == 0)
        return 0;
    if (shape->spelling->line) {
        tsr_put_lines(rack, count, out);
        return count * shape->longest;
    }
    tsr_find_digits(rack, count);
    char *end = out;
    for (size_t i = 0; i < count; i++)
        end = put_line(shape, rack->digits + i, rack->stride, end);
    return (size_t)(end - out);
}

char *tsr_spell_one(const TsrShape *shape, const TsrDigit *digits)
{
    char *code = g_malloc(shape->longest + TSR_SPELL_OVERRUN);
    put_line(shape, digits, 1, code)[-1] = '\0';
    return code;
}
