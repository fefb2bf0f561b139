/* Both ends of the way from the page's sessions to a solver in a worker. */
#ifndef WEB_BOARD_SOLVER_H
#define WEB_BOARD_SOLVER_H

#include "web/bridge/bridge.h"

/* On the page. From now on each Search goes to the channel "search", and the id of one that is no
 * longer wanted to "stop-search". Each must be finished: with an answer, or without. */
WEB_EXPORT void web_board_solve_remotely(void);
WEB_EXPORT void web_board_report(unsigned id, int lower_bound);
WEB_EXPORT void web_board_answer(unsigned id, int result, int moves, const char *solution,
                                 int found);
WEB_EXPORT void web_board_abandon(unsigned id);

/* In the worker. Its progress is the lower bound. */
WEB_EXPORT WEB_JSON(MaybeAnswer)
    web_board_search(const char *board, double seconds, unsigned mebibytes, int aim, int moves);

/* The module's memory, which never shrinks. */
WEB_EXPORT unsigned web_board_mebibytes_held(void);

#endif
