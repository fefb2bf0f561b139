/* All that the press is given to draw. It knows nothing of ledgers or files. */
#ifndef PRINT_PRESS_DECK_H
#define PRINT_PRESS_DECK_H

#include <tessera/codes.h>

#include "print/paper.h"

enum {
    PRINT_COLUMNS = 2,
    PRINT_ROWS = 5,
    PRINT_CARDS_PER_SHEET = PRINT_COLUMNS * PRINT_ROWS,
    /* In bytes. A longer code would make the squares of its QR code finer than about 0.4 mm. */
    PRINT_LONGEST_CODE = 200,
};

typedef struct {
    const char *code;
    uint64_t serial;
} PrintCard;

typedef struct {
    PrintPaper paper;
    const char *title, *note, *expiry, *batch; /* each one line, or "" for none */
    const PrintCard *cards;
    size_t count, sheets;
    TsrProgressFunc progress; /* may be NULL */
    void *data;
} PrintDeck;

#endif
