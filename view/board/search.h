/* What sessions ask of the solver, and what it answers. Both are plain data, so that they can go to
 * a solver that shares no memory with the session. */
#ifndef VIEW_BOARD_SEARCH_H
#define VIEW_BOARD_SEARCH_H

#include <tessera/solver.h>

typedef struct {
    char *board; /* from view_board_as_text() */
    double seconds;
    unsigned mebibytes;
    unsigned spare_cores;
} ViewSearch;

typedef struct {
    TsrSolveResult result;
    int64_t moves;  /* the fewest or, if it gave up, a count that no solution goes below */
    char *solution; /* NULL unless solved */
} ViewAnswer;

/* Only view_search() reads this text, and it is never stored. The caller frees it. */
char *view_board_as_text(const TsrBoard *board);

/* On any thread. Fails, and reports progress, as tsr_solver_solve() does. The caller frees the
 * answer's solution. */
bool view_search(const ViewSearch *search, ViewAnswer *answer, TsrProgressFunc progress, void *data,
                 TsrError *error);

#endif
