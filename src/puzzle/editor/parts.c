#include "puzzle/editor/parts.h"

#include <limits.h>

#include "base/error.h"
#include "puzzle/origins.h"
#include "puzzle/rules.h"

/* A cell that no int could hold is past the board's limit all the same. */
static TsrCell shifted(TsrCell cell, TsrCell by)
{
    return (TsrCell){(int)CLAMP((int64_t)cell.x + by.x, INT_MIN, INT_MAX),
                     (int)CLAMP((int64_t)cell.y + by.y, INT_MIN, INT_MAX)};
}

/* `to` must have no plate or block. */
static bool copy_cell(const TsrBoard *source, TsrCell from, TsrBoard *board, TsrCell to,
                      TsrError *error)
{
    const TsrPlate *plate = tsr_board_plate_at(source, from);
    const TsrBlock *block = tsr_board_block_at(source, from);
    if (!tsr_board_add_tile(board, to, error))
        return false;
    tsr_board_set_origin(board, to, tsr_board_origin(source, from));
    return (!plate || tsr_board_add_plate(board, (TsrPlate){to, plate->color}, error)) &&
           (!block || tsr_board_add_block(board, (TsrBlock){to, block->kind, block->color}, error));
}

TsrBoard *tsr_board_filter(const TsrBoard *board, bool (*keeps)(TsrCell cell, const void *data),
                           const void *data)
{
    TsrBoard *part = tsr_board_new();
    for (size_t i = 0; i < tsr_board_tile_count(board); i++) {
        TsrCell cell = tsr_board_tile(board, i);
        if (keeps(cell, data))
            (void)copy_cell(board, cell, part, cell, NULL); /* a part is within the limits too */
    }
    return part;
}

static bool is_inside(TsrCell cell, const void *data)
{
    const TsrBounds *box = data;
    return cell.x >= box->x && cell.x < (int64_t)box->x + box->width && cell.y >= box->y &&
           cell.y < (int64_t)box->y + box->height;
}

static bool is_outside(TsrCell cell, const void *box)
{
    return !is_inside(cell, box);
}

TsrBoard *tsr_board_within(const TsrBoard *board, TsrBounds box)
{
    return tsr_board_filter(board, is_inside, &box);
}

TsrBoard *tsr_board_without(const TsrBoard *board, TsrBounds box)
{
    return tsr_board_filter(board, is_outside, &box);
}

TsrBoard *tsr_board_with_part(const TsrBoard *board, const TsrBoard *part, TsrCell offset,
                              TsrError *error)
{
    g_autoptr(TsrBoard) result = board ? tsr_board_copy(board) : tsr_board_new();
    /* All that is covered goes first, so that only the blocks that remain count to the limit. */
    for (size_t i = 0; i < tsr_board_tile_count(part); i++) {
        TsrCell to = shifted(tsr_board_tile(part, i), offset);
        tsr_board_remove_plate(result, to);
        tsr_board_remove_block(result, to);
    }
    for (size_t i = 0; i < tsr_board_tile_count(part); i++) {
        TsrCell from = tsr_board_tile(part, i);
        if (!copy_cell(part, from, result, shifted(from, offset), error))
            return NULL;
    }
    return g_steal_pointer(&result);
}

TsrBoard *tsr_board_detached(const TsrBoard *part)
{
    TsrBoard *copy = tsr_board_copy(part);
    for (size_t i = 0; i < tsr_board_tile_count(copy); i++)
        tsr_board_set_origin(copy, tsr_board_tile(copy, i), TSR_NO_ORIGIN);
    return copy;
}

/* Halving towards zero makes the second rotation take back what the first rounded. */
static TsrBounds rotated(TsrBounds box)
{
    int lean = (box.width - box.height) / 2;
    return (TsrBounds){box.x + lean, box.y - lean, box.height, box.width};
}

/* The cell of `box` that the turn brings to column x, row y. */
static TsrCell source_of(TsrBounds box, TsrTurn turn, int x, int y)
{
    if (turn == TSR_TURN_MIRROR_ACROSS)
        return (TsrCell){box.x + box.width - 1 - x, box.y + y};
    if (turn == TSR_TURN_MIRROR_DOWN)
        return (TsrCell){box.x + x, box.y + box.height - 1 - y};
    return (TsrCell){box.x + y, box.y + box.height - 1 - x};
}

TsrBoard *tsr_board_turned(const TsrBoard *board, TsrTurn turn, TsrError *error)
{
    if ((unsigned)turn > TSR_TURN_CLOCKWISE) {
        (void)TSR_FAIL(error, TSR_ERROR_INVALID, "there is no turn %d", (int)turn);
        return NULL;
    }
    TsrBounds before = tsr_board_bounds(board);
    TsrBounds after = turn == TSR_TURN_CLOCKWISE ? rotated(before) : before;
    g_autoptr(TsrBoard) result = tsr_board_new();
    for (int y = 0; y < after.height; y++) {
        for (int x = 0; x < after.width; x++) {
            TsrCell from = source_of(before, turn, x, y);
            if (tsr_board_has_tile(board, from) &&
                !copy_cell(board, from, result, (TsrCell){after.x + x, after.y + y}, error))
                return NULL;
        }
    }
    return g_steal_pointer(&result);
}

bool tsr_board_turns_into(const TsrBoard *board, const TsrBoard *other)
{
    if (tsr_board_tile_count(board) != tsr_board_tile_count(other) ||
        tsr_board_plate_count(board) != tsr_board_plate_count(other) ||
        tsr_board_block_count(board) != tsr_board_block_count(other))
        return false;
    char fingerprint[TSR_FINGERPRINT_SIZE];
    tsr_board_fingerprint(other, fingerprint);
    g_autoptr(TsrBoard) turned = tsr_board_copy(board);
    /* Three rotations, a mirror and three more pass through the other seven ways that it can lie.
     */
    for (int i = 0; i < 7; i++) {
        g_autoptr(TsrBoard) last = g_steal_pointer(&turned);
        turned = tsr_board_turned(last, i == 3 ? TSR_TURN_MIRROR_ACROSS : TSR_TURN_CLOCKWISE, NULL);
        if (!turned)
            return false;
        char found[TSR_FINGERPRINT_SIZE];
        tsr_board_fingerprint(turned, found);
        if (g_str_equal(found, fingerprint))
            return true;
    }
    return false;
}
