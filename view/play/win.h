/* A win, and the wording of it and of the score on the way there. */
#ifndef VIEW_PLAY_WIN_H
#define VIEW_PLAY_WIN_H

#include "view/levels/wording.h"

typedef struct {
    TsrScore score, creator;
    TsrLevelState rating;
    bool hinted;
    bool is_first;                     /* the level was unsolved until now */
    bool fewest_moves, least_distance; /* better than the best that the player had */
    TsrError unsaved;                  /* why the store did not take it, or TSR_OK */
} ViewWin;

/* "A new personal best", for under the rating's heading. NULL if there is nothing to add. */
const char *view_win_note(const ViewWin *win);

/* All of it in one line: "Won: 3 moves, distance 9. You beat the creator! A new best!", or why it
 * was not saved. The caller frees it. */
char *view_spell_win(const ViewWin *win);

/* While playing: "3", and beside it the creator's "/ 9", which is empty if there is none. */
ViewScoreCell view_counter_cell(TsrScore score, TsrMetric metric);
ViewScoreCell view_target_cell(TsrScore creator, TsrMetric metric);

#endif
