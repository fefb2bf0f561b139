/* What sessions ask of the solver, and what it answers. Both are plain data, so that they can go to
 * a solver that shares no memory with the session. */
#ifndef VIEW_BOARD_SEARCH_H
#define VIEW_BOARD_SEARCH_H

#include <tessera/solver.h>

typedef enum {
    VIEW_FIND_FEWEST_MOVES,
    VIEW_FIND_LEAST_DISTANCE,
    VIEW_FIND_SPARE_BLOCK,
} ViewSearchAim;

typedef struct {
    char *board; /* from view_board_as_text() */
    double seconds;
    unsigned mebibytes;
    unsigned spare_cores;
    ViewSearchAim aim;
    int moves; /* the fewest, which a search for a spare block must be told */
} ViewSearch;

/* For the later aims only `found` counts, and only if the result is TSR_SOLVE_SOLVED. */
typedef struct {
    TsrSolveResult result;
    int64_t moves;  /* the fewest or, if it gave up, a count that no solution goes below */
    char *solution; /* NULL unless solved */
    int64_t found;  /* the least distance, or the spare block's index */
} ViewAnswer;

/* Only view_search() reads this text, and it is never stored. The caller frees it. */
char *view_board_as_text(const TsrBoard *board);

/* On any thread. Fails, and reports progress, as tsr_solver_solve() does. The caller frees the
 * answer's solution. */
bool view_search(const ViewSearch *search, ViewAnswer *answer, TsrProgressFunc progress, void *data,
                 TsrError *error);

#endif
