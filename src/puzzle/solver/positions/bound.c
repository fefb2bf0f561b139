#include "puzzle/solver/positions/bound.h"

#include <stdlib.h>

#include "puzzle/rules.h"

typedef struct {
    const TsrBoard *board;
    int plate_of[TSR_BOARD_MAX_BLOCKS]; /* by block; -1 if it has none */
    bool tried[TSR_BOARD_MAX_BLOCKS];
} Matching;

/* Finds the plate a block, if need be by finding that block's plate another. */
static bool match(Matching *matching, int plate)
{
    TsrPlate wanted = tsr_board_plate(matching->board, (size_t)plate);
    for (size_t i = 0; i < tsr_board_block_count(matching->board); i++) {
        if (matching->tried[i] || !tsr_block_powers(tsr_board_block(matching->board, i), wanted))
            continue;
        matching->tried[i] = true;
        if (matching->plate_of[i] < 0 || match(matching, matching->plate_of[i])) {
            matching->plate_of[i] = plate;
            return true;
        }
    }
    return false;
}

static bool has_enough_blocks(const TsrBoard *board)
{
    Matching matching = {.board = board};
    for (size_t i = 0; i < tsr_board_block_count(board); i++)
        matching.plate_of[i] = -1;
    for (size_t plate = 0; plate < tsr_board_plate_count(board); plate++) {
        for (size_t i = 0; i < tsr_board_block_count(board); i++)
            matching.tried[i] = false;
        if (!match(&matching, (int)plate))
            return false;
    }
    return true;
}

/* The cost for the nearest block, if it could pass through walls and stop anywhere. */
static int cheapest_way_to(const TsrBoard *board, TsrPlate plate, TsrMetric metric)
{
    int cheapest = G_MAXINT;
    for (size_t i = 0; i < tsr_board_block_count(board); i++) {
        TsrBlock block = tsr_board_block(board, i);
        int across = abs(block.cell.x - plate.cell.x);
        int down = abs(block.cell.y - plate.cell.y);
        int cost = metric == TSR_METRIC_DISTANCE ? across + down : (across > 0) + (down > 0);
        if (tsr_block_powers(block, plate))
            cheapest = MIN(cheapest, cost);
    }
    return cheapest;
}

int64_t tsr_board_lower_bound(const TsrBoard *board, TsrMetric metric)
{
    if (!has_enough_blocks(board))
        return -1;
    int64_t bound = 0;
    for (size_t i = 0; i < tsr_board_plate_count(board); i++)
        bound += cheapest_way_to(board, tsr_board_plate(board, i), metric);
    return bound;
}
