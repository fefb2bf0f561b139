/* What the solver makes of the board being drawn. */
#ifndef VIEW_EDITOR_SOLVABILITY_H
#define VIEW_EDITOR_SOLVABILITY_H

#include <tessera/puzzle.h>

typedef struct ViewSolvability ViewSolvability;

typedef enum {
    VIEW_SOLVABILITY_UNFINISHED,
    VIEW_SOLVABILITY_SEARCHING,
    VIEW_SOLVABILITY_SOLVABLE,
    VIEW_SOLVABILITY_ALREADY_WON,
    VIEW_SOLVABILITY_UNSOLVABLE,
    VIEW_SOLVABILITY_UNPROVEN,
} ViewSolvabilityState;

/* `changed` is called when anything below may have. `is_news` marks a conclusion that differs from
 * the one before it, which view_solvability_news() then gives. */
ViewSolvability *view_solvability_new(void (*changed)(void *owner, bool is_news), void *owner);
void view_solvability_free(ViewSolvability *solvability);

/* Drops the search under way and starts on this board, unless it is the same. What was proved goes
 * at once, but the text stays for a moment, so that it doesn't flicker at each stroke. */
void view_solvability_judge(ViewSolvability *solvability, const TsrBoard *board);

/* Reports on a long search. True while there is one. */
bool view_solvability_tick(ViewSolvability *solvability, double now);

/* "Solvable in 9 moves", and the state that the text tells of. */
const char *view_solvability_text(const ViewSolvability *solvability);
ViewSolvabilityState view_solvability_state(const ViewSolvability *solvability);

/* A best solution for the board, or NULL if there is none to show. */
const char *view_solvability_solution(const ViewSolvability *solvability);

/* Two more searches follow "Solvable". The first gives the fewest moves and the least distance,
 * which may be of different solutions. The distance is 0 if it was too big to prove. NULL until
 * then. */
const TsrScore *view_solvability_best(const ViewSolvability *solvability);

/* The second may prove a block spare, as internal/review.h has it. These give its cell, or NULL,
 * and "The marked block is spare: 9 moves without it too", or "". */
const TsrCell *view_solvability_spare(const ViewSolvability *solvability);
const char *view_solvability_remark(const ViewSolvability *solvability);

/* What to announce. It says where a spare block is, for those who can't see the mark. */
const char *view_solvability_news(const ViewSolvability *solvability);

#endif
