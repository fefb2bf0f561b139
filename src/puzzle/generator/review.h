/* A designer's questions about a level. Each is answered from proved scores alone, never from a
 * particular solution, so that a better solver cannot change what a seed gives. */
#ifndef TSR_GENERATOR_REVIEW_H
#define TSR_GENERATOR_REVIEW_H

#include <tessera/solver.h>

typedef struct {
    bool (*go_on)(void *data); /* may be NULL */
    void *data;
    /* Set if a search is cancelled or runs out of memory. Answers mean nothing from then on. */
    TsrError error;
    const TsrSolver *solver; /* whose memory and threads each search gets; may be NULL */
} TsrReviewer;

/* The fewest moves, or 0 if the board cannot be won in `most`. */
int tsr_review_moves(TsrReviewer *reviewer, const TsrBoard *board, int most);

/* Whether no block is spare, as internal/review.h has it. The fewest moves are `moves`. */
bool tsr_review_blocks_matter(TsrReviewer *reviewer, const TsrBoard *board, int moves);

/* Whether the fewest moves would change if the mechanic's rule did not exist. */
bool tsr_review_mechanic_matters(TsrReviewer *reviewer, const TsrBoard *board, int moves,
                                 TsrMechanic mechanic);

#endif
