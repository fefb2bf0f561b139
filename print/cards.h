/* A batch's codes as sheets of cards to cut out, in a PDF. */
#ifndef PRINT_CARDS_H
#define PRINT_CARDS_H

#include <tessera/batch.h>

enum {
    PRINT_MOST_CARDS = 50000, /* in one file */
};

typedef enum {
    PRINT_PAPER_A4,
    PRINT_PAPER_LETTER,
} PrintPaper;

/* What is usual where the user lives, by LC_PAPER. */
PrintPaper print_usual_paper(void);

typedef struct {
    const char *batch; /* its label */
    const char *path;
    PrintPaper paper;
    const char *title; /* NULL or "" for the series' name */
    const char *note;  /* small print on each card, or NULL or "" for none */
    /* Only the cards with these serial numbers and those between. 0 leaves that end open. */
    uint64_t first_serial, last_serial;
    TsrProgressFunc progress; /* may be NULL */
    void *data;
} PrintCardOrder;

typedef struct {
    uint64_t cards, sheets;
    uint64_t redeemed, cancelled; /* codes that were left out for being so */
} PrintCardTally;

/* Writes the file whole or not at all, for its owner's eyes only. It replaces a PDF or an empty
 * file, and fails with TSR_ERROR_CONFLICT for any other. It fails for a batch that is cancelled or
 * expired, or has no code left to print, and at once, with TSR_ERROR_LIMIT, for more than
 * PRINT_MOST_CARDS. It needs no display, and may run on whichever thread has the series. */
bool print_cards(TsrSeries *series, const PrintCardOrder *order, PrintCardTally *tally,
                 TsrError *error);

/* "Wrote 98 cards on 10 sheets". The caller frees the result. */
char *print_cards_outcome(const PrintCardTally *tally);

/* "Left out 1 code that is redeemed and 1 that is cancelled", or NULL if none was. The caller frees
 * the result. */
char *print_cards_left_out(const PrintCardTally *tally);

#endif
