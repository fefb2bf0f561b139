/* A batch's codes as sheets of cards to cut out, in a PDF. */
#ifndef PRINT_CARDS_H
#define PRINT_CARDS_H

#include <tessera/batch.h>

#include "print/paper.h"

enum {
    PRINT_MOST_CARDS = 50000, /* in one file */
};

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

/* Writes the file whole or not at all, for its owner's eyes only. It replaces a PDF that is named
 * as one, and fails with TSR_ERROR_CONFLICT for any other file. It fails for a batch that is
 * cancelled or expired, or has no code left to print. TSR_ERROR_LIMIT comes at once, and only for
 * more than PRINT_MOST_CARDS. It needs no display, and runs on whichever thread has the series. */
bool print_cards(TsrSeries *series, const PrintCardOrder *order, PrintCardTally *tally,
                 TsrError *error);

/* "Wrote 98 cards on 10 sheets". The caller frees the result. */
char *print_cards_outcome(const PrintCardTally *tally);

/* "Left out 2 redeemed codes and 1 cancelled code", or NULL if none was. The caller frees the
 * result. */
char *print_cards_left_out(const PrintCardTally *tally);

#endif
