/* Where a board's cells were before they were moved, so that what a level's file says of a piece
 * can follow it. Play, equality and fingerprints are blind to this. */
#ifndef TSR_PUZZLE_ORIGINS_H
#define TSR_PUZZLE_ORIGINS_H

#include <tessera/puzzle.h>

/* No board has this cell. */
#define TSR_NO_ORIGIN ((TsrCell){TSR_BOARD_MAX_COORDINATE + 1, 0})

/* The cell itself, unless its tile was moved or copied there. */
TsrCell tsr_board_origin(const TsrBoard *board, TsrCell cell);

/* The cell must have a tile. */
void tsr_board_set_origin(TsrBoard *board, TsrCell cell, TsrCell origin);

size_t tsr_board_origin_bytes(const TsrBoard *board);

#endif
