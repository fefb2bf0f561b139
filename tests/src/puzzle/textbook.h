/* The search of the textbooks: one thread, a hash set, from the start only. It shares no code with
 * the solver, and is the measure of both its answers and its speed. */
#ifndef TESTS_TEXTBOOK_H
#define TESTS_TEXTBOOK_H

#include <tessera/solver.h>

typedef struct {
    int64_t cost; /* -1 if the board cannot be won */
    uint64_t positions;
    int64_t other_cost; /* where ties are broken: the least in the other metric at that cost */
} TextbookAnswer;

/* The board has at most 255 tiles. */
TextbookAnswer textbook_solve(const TsrBoard *board, TsrMetric metric);
TextbookAnswer textbook_solve_and_break_ties(const TsrBoard *board, TsrMetric metric);

#endif
