/* The wording of pieces and moves. The caller frees each result that is not const. */
#ifndef VIEW_BOARD_WORDING_H
#define VIEW_BOARD_WORDING_H

#include <tessera/level.h>

/* "up" */
const char *view_direction_name(TsrDirection direction);
/* "1 move", "2 moves" */
char *view_spell_moves(int64_t moves);
/* "at least 12 moves", "at least distance 30" */
char *view_spell_lower_bound(TsrMetric metric, int64_t bound);
/* "blue block", "hollow block", "wildcard plate" */
char *view_spell_block(TsrBlock block);
char *view_spell_plate(TsrPlate plate);
/* "blue block at column 2, row 1", counting from the top left of the board. */
char *view_spell_block_on(const TsrBoard *board, TsrBlock block);
char *view_spell_placed_block(const TsrGame *game, size_t block);
/* "A, B" */
char *view_spell_creators(const TsrLevel *level);

#endif
