/* Boards for the puzzle's tests. */
#ifndef TESTS_SKETCH_H
#define TESTS_SKETCH_H

#include "puzzle/rules.h"
#include "puzzle/solver/solver.h"

/* Rows with a '/' between them. '#' is wall and '.' a tile. 'A' to 'D' are blocks of colours 0 to
 * 3, and 'a' to 'd' their plates; 'W' and 'w' are wildcards, and 'H' is a hollow block. */
TsrBoard *sketch(const char *rows);

/* As sketch(), with its top left at x, y. */
TsrBoard *sketch_at(const char *rows, int x, int y);

/* The rows of a board on which no block is on a plate. The caller frees them. */
char *sketch_of(const TsrBoard *board);

/* Solves a board that passes tsr_board_check(), and asserts that any solution wins by the rules
 * with the score that it claims. */
TsrSolution *solve_and_replay(const TsrSolver *solver, const TsrBoard *board);

#endif
