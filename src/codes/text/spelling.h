/* The tables that a shape's codes are spelled from. */
#ifndef TSR_CODES_TEXT_SPELLING_H
#define TSR_CODES_TEXT_SPELLING_H

#include "codes/shape/shape.h"
#include "codes/text/fraction.h"

enum {
    TSR_SPELL_OVERRUN = 16,
    TSR_MOST_SINGLES = 128, /* since a byte that is UTF-8 by itself is ASCII */
};

typedef struct {
    const char *text; /* may be read TSR_SPELL_OVERRUN bytes past its end */
    size_t size;
} TsrPiece;

struct TsrSpelling {
    TsrReciprocal reciprocals[TSR_MAX_GROUPS];
    double inverse_places[TSR_SHAPE_MAX_SLOTS]; /* 1 over what a slot's digit counts in its group */
    GString *texts;
    TsrPiece *elements;
    TsrPiece *gaps; /* the last has the line end */

    /* Where each element is one byte, every code is the same line with other bytes put in. */
    char *line; /* otherwise NULL */
    size_t offsets[TSR_MAX_COLUMNS];
    char *singles;
    char (*pairs)[2];
    char steps[TSR_MOST_SINGLES]; /* each single XOR the one 16 before it, if there is one */
};

TsrSpelling *tsr_spelling_new(const TsrShape *shape);
void tsr_spelling_free(TsrSpelling *spelling);

#endif
