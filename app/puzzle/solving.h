/* The solver, off the main thread. */
#ifndef APP_SOLVING_H
#define APP_SOLVING_H

#include <gio/gio.h>
#include <tessera/solver.h>

typedef struct AppSearch AppSearch;

/* The solution is borrowed, and is NULL if the search could not run. */
typedef void (*AppSolvedFunc)(void *owner, const TsrSolution *solution);

/* Solves a copy of the board, giving up after `seconds`. The caller frees the result, in `solved`
 * or at any other time. */
AppSearch *app_search_start(const TsrBoard *board, double seconds, AppSolvedFunc solved,
                            void *owner);

/* Stops the search without waiting for it. `solved` is not called after this. */
void app_search_free(AppSearch *search);

/* No solution has fewer moves than this. */
int app_search_lower_bound(const AppSearch *search);

#endif
