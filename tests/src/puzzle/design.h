#ifndef TESTS_DESIGN_H
#define TESTS_DESIGN_H

#include <tessera/solver.h>

/* A bit for each mechanic beyond the standard one that the board's pieces use. */
unsigned design_mechanics(const TsrBoard *board);

/* Asserts, by the textbook search, that each block and each mechanic in use matters to the fewest
 * moves, and returns those. */
int64_t design_assert_nothing_is_idle(const TsrBoard *board);

#endif
