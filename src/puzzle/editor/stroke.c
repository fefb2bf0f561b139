#include "puzzle/editor/stroke.h"

#include <stdlib.h>

#include "base/error.h"

enum {
    MAX_JUMP = 65536,
};

static bool put_piece(const TsrStroke *stroke, TsrBoard *board, TsrCell cell, TsrError *error)
{
    if (stroke->tool == TSR_TOOL_PLATE) {
        tsr_board_remove_plate(board, cell);
        return tsr_board_add_plate(board, (TsrPlate){cell, stroke->color}, error);
    }
    tsr_board_remove_block(board, cell);
    return tsr_board_add_block(board,
                               stroke->tool == TSR_TOOL_BLOCK
                                   ? (TsrBlock){cell, TSR_BLOCK_STANDARD, stroke->color}
                                   : (TsrBlock){cell, TSR_BLOCK_HOLLOW, 0},
                               error);
}

bool tsr_stroke_paint(const TsrStroke *stroke, TsrBoard *board, TsrCell cell, TsrError *error)
{
    if (stroke->tool == TSR_TOOL_ERASER) {
        stroke->erase(board, cell);
        return true;
    }
    bool had_tile = tsr_board_has_tile(board, cell);
    if (!tsr_board_add_tile(board, cell, error))
        return false;
    if (stroke->tool == TSR_TOOL_TILE || put_piece(stroke, board, cell, error))
        return true;
    if (!had_tile)
        tsr_board_remove_tile(board, cell);
    return false;
}

bool tsr_stroke_land(TsrStroke *stroke, const TsrBoard *board, TsrCell cell, TsrError *error)
{
    if ((unsigned)stroke->tool > TSR_TOOL_ERASER)
        return TSR_FAIL(error, TSR_ERROR_INVALID, "there is no tool %d", (int)stroke->tool);
    if (stroke->color < TSR_COLOR_ANY)
        return TSR_FAIL(error, TSR_ERROR_INVALID,
                        "there is no colour %d; colours start at 0, and -1 matches any",
                        stroke->color);
    stroke->landed = true;
    stroke->last = cell;
    if (tsr_board_block_at(board, cell))
        stroke->erase = tsr_board_remove_block;
    else if (tsr_board_plate_at(board, cell))
        stroke->erase = tsr_board_remove_plate;
    else
        stroke->erase = tsr_board_remove_tile;
    return true;
}

bool tsr_stroke_extend(TsrStroke *stroke, TsrBoard *board, TsrCell cell, TsrError *error)
{
    if (!stroke->landed)
        return tsr_stroke_land(stroke, board, cell, error) &&
               tsr_stroke_paint(stroke, board, cell, error);

    TsrCell *at = &stroke->last;
    int64_t width = llabs((int64_t)cell.x - at->x);
    int64_t height = llabs((int64_t)cell.y - at->y);
    if (width + height > MAX_JUMP)
        return TSR_FAIL(error, TSR_ERROR_LIMIT,
                        "the jump from %d,%d to %d,%d is past the limit of %d cells", at->x, at->y,
                        cell.x, cell.y, MAX_JUMP);

    bool whole = true;
    for (int64_t across = 0, down = 0; across < width || down < height;) {
        /* Step over whichever side of this cell the line between the two centres meets first. */
        if ((2 * across + 1) * height < (2 * down + 1) * width) {
            across++;
            at->x += cell.x > at->x ? 1 : -1;
        } else {
            down++;
            at->y += cell.y > at->y ? 1 : -1;
        }
        whole = tsr_stroke_paint(stroke, board, *at, whole ? error : NULL) && whole;
    }
    return whole;
}
