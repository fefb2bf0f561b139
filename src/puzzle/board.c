#include <string.h>
#include <tessera/puzzle.h>

#include "base/error.h"
#include "puzzle/origins.h"

typedef struct {
    TsrCell cell, origin;
} Moved;

/* Each array is in reading order, and each of its items starts with its TsrCell. */
struct TsrBoard {
    GArray *tiles;
    GArray *plates;
    GArray *blocks;
    GArray *moved;
    TsrBounds bounds;
};

static const TsrCell *item_at(GArray *layer, size_t index)
{
    return (const void *)(layer->data + index * g_array_get_element_size(layer));
}

/* Sets `index` to where the cell's item is, or else to where it would go. */
static const void *find(GArray *layer, TsrCell cell, guint *index)
{
    guint low = 0;
    guint high = layer->len;
    while (low < high) {
        guint middle = (low + high) / 2;
        const TsrCell *other = item_at(layer, middle);
        if (other->y < cell.y || (other->y == cell.y && other->x < cell.x))
            low = middle + 1;
        else
            high = middle;
    }
    if (index)
        *index = low;
    const TsrCell *found = low < layer->len ? item_at(layer, low) : NULL;
    return found && found->x == cell.x && found->y == cell.y ? found : NULL;
}

static bool take_out(GArray *layer, TsrCell cell)
{
    guint index;
    if (!find(layer, cell, &index))
        return false;
    g_array_remove_index(layer, index);
    return true;
}

static TsrBounds stretch(TsrBounds bounds, TsrCell cell)
{
    if (bounds.width == 0)
        return (TsrBounds){cell.x, cell.y, 1, 1};
    int left = MIN(bounds.x, cell.x);
    int top = MIN(bounds.y, cell.y);
    int right = MAX(bounds.x + bounds.width, cell.x + 1);
    int bottom = MAX(bounds.y + bounds.height, cell.y + 1);
    return (TsrBounds){left, top, right - left, bottom - top};
}

TsrBoard *tsr_board_new(void)
{
    TsrBoard *board = g_new0(TsrBoard, 1);
    board->tiles = g_array_new(FALSE, FALSE, sizeof(TsrCell));
    board->plates = g_array_new(FALSE, FALSE, sizeof(TsrPlate));
    board->blocks = g_array_new(FALSE, FALSE, sizeof(TsrBlock));
    board->moved = g_array_new(FALSE, FALSE, sizeof(Moved));
    return board;
}

TsrBoard *tsr_board_copy(const TsrBoard *board)
{
    TsrBoard *copy = tsr_board_new();
    g_array_append_vals(copy->tiles, board->tiles->data, board->tiles->len);
    g_array_append_vals(copy->plates, board->plates->data, board->plates->len);
    g_array_append_vals(copy->blocks, board->blocks->data, board->blocks->len);
    g_array_append_vals(copy->moved, board->moved->data, board->moved->len);
    copy->bounds = board->bounds;
    return copy;
}

void tsr_board_free(TsrBoard *board)
{
    if (!board)
        return;
    g_array_unref(board->tiles);
    g_array_unref(board->plates);
    g_array_unref(board->blocks);
    g_array_unref(board->moved);
    g_free(board);
}

static bool is_in_range(int coordinate)
{
    return coordinate >= -TSR_BOARD_MAX_COORDINATE && coordinate <= TSR_BOARD_MAX_COORDINATE;
}

bool tsr_board_add_tile(TsrBoard *board, TsrCell cell, TsrError *error)
{
    if (!is_in_range(cell.x) || !is_in_range(cell.y))
        return TSR_FAIL(error, TSR_ERROR_LIMIT,
                        "the tile at %d,%d is past the limit of %d cells from 0,0", cell.x, cell.y,
                        TSR_BOARD_MAX_COORDINATE);
    TsrBounds bounds = stretch(board->bounds, cell);
    if (bounds.width > TSR_BOARD_MAX_SIDE || bounds.height > TSR_BOARD_MAX_SIDE)
        return TSR_FAIL(error, TSR_ERROR_LIMIT,
                        "the tile at %d,%d makes the board %d × %d; the limit is %d × %d", cell.x,
                        cell.y, bounds.width, bounds.height, TSR_BOARD_MAX_SIDE,
                        TSR_BOARD_MAX_SIDE);
    guint index;
    if (!find(board->tiles, cell, &index))
        g_array_insert_val(board->tiles, index, cell);
    board->bounds = bounds;
    return true;
}

/* Adds a plate or a block, which `noun` names. */
static bool add_piece(TsrBoard *board, GArray *layer, const void *piece, int color,
                      const char *noun, TsrError *error)
{
    TsrCell cell = *(const TsrCell *)piece;
    if (!tsr_board_has_tile(board, cell))
        return TSR_FAIL(error, TSR_ERROR_INVALID, "the %s at %d,%d is off the tiles", noun, cell.x,
                        cell.y);
    if (color < TSR_COLOR_ANY)
        return TSR_FAIL(error, TSR_ERROR_INVALID,
                        "the %s at %d,%d has colour %d; colours start at 0, and -1 matches any",
                        noun, cell.x, cell.y, color);
    guint index;
    if (find(layer, cell, &index))
        return TSR_FAIL(error, TSR_ERROR_INVALID, "two %ss are on the cell %d,%d", noun, cell.x,
                        cell.y);
    g_array_insert_vals(layer, index, piece, 1);
    return true;
}

bool tsr_board_add_plate(TsrBoard *board, TsrPlate plate, TsrError *error)
{
    return add_piece(board, board->plates, &plate, plate.color, "plate", error);
}

bool tsr_board_add_block(TsrBoard *board, TsrBlock block, TsrError *error)
{
    if (block.kind != TSR_BLOCK_STANDARD && block.kind != TSR_BLOCK_HOLLOW)
        return TSR_FAIL(error, TSR_ERROR_INVALID, "the block at %d,%d is of an unknown kind",
                        block.cell.x, block.cell.y);
    if (board->blocks->len == TSR_BOARD_MAX_BLOCKS)
        return TSR_FAIL(error, TSR_ERROR_LIMIT, "the block at %d,%d is past the limit of %d blocks",
                        block.cell.x, block.cell.y, TSR_BOARD_MAX_BLOCKS);
    return add_piece(board, board->blocks, &block, block.color, "block", error);
}

bool tsr_board_remove_tile(TsrBoard *board, TsrCell cell)
{
    if (!take_out(board->tiles, cell))
        return false;
    take_out(board->plates, cell);
    take_out(board->blocks, cell);
    take_out(board->moved, cell);
    board->bounds = (TsrBounds){0};
    for (guint i = 0; i < board->tiles->len; i++)
        board->bounds = stretch(board->bounds, tsr_board_tile(board, i));
    return true;
}

bool tsr_board_remove_plate(TsrBoard *board, TsrCell cell)
{
    return take_out(board->plates, cell);
}

bool tsr_board_remove_block(TsrBoard *board, TsrCell cell)
{
    return take_out(board->blocks, cell);
}

TsrBounds tsr_board_bounds(const TsrBoard *board)
{
    return board->bounds;
}

size_t tsr_board_tile_count(const TsrBoard *board)
{
    return board->tiles->len;
}

size_t tsr_board_plate_count(const TsrBoard *board)
{
    return board->plates->len;
}

size_t tsr_board_block_count(const TsrBoard *board)
{
    return board->blocks->len;
}

TsrCell tsr_board_tile(const TsrBoard *board, size_t index)
{
    return g_array_index(board->tiles, TsrCell, index);
}

TsrPlate tsr_board_plate(const TsrBoard *board, size_t index)
{
    return g_array_index(board->plates, TsrPlate, index);
}

TsrBlock tsr_board_block(const TsrBoard *board, size_t index)
{
    return g_array_index(board->blocks, TsrBlock, index);
}

bool tsr_board_has_tile(const TsrBoard *board, TsrCell cell)
{
    return find(board->tiles, cell, NULL) != NULL;
}

const TsrPlate *tsr_board_plate_at(const TsrBoard *board, TsrCell cell)
{
    return find(board->plates, cell, NULL);
}

const TsrBlock *tsr_board_block_at(const TsrBoard *board, TsrCell cell)
{
    return find(board->blocks, cell, NULL);
}

TsrCell tsr_board_origin(const TsrBoard *board, TsrCell cell)
{
    const Moved *moved = find(board->moved, cell, NULL);
    return moved ? moved->origin : cell;
}

void tsr_board_set_origin(TsrBoard *board, TsrCell cell, TsrCell origin)
{
    guint index;
    if (find(board->moved, cell, &index))
        g_array_remove_index(board->moved, index);
    Moved moved = {cell, origin};
    if (origin.x != cell.x || origin.y != cell.y)
        g_array_insert_val(board->moved, index, moved);
}

size_t tsr_board_origin_bytes(const TsrBoard *board)
{
    return board->moved->len * sizeof(Moved);
}

/* The items are made of ints alone, so they have no padding to compare. */
static bool layers_equal(GArray *a, GArray *b)
{
    size_t size = (size_t)a->len * g_array_get_element_size(a);
    return a->len == b->len && (size == 0 || memcmp(a->data, b->data, size) == 0);
}

bool tsr_board_equal(const TsrBoard *a, const TsrBoard *b)
{
    return layers_equal(a->tiles, b->tiles) && layers_equal(a->plates, b->plates) &&
           layers_equal(a->blocks, b->blocks);
}

bool tsr_board_check(const TsrBoard *board, TsrError *error)
{
    if (board->tiles->len == 0)
        return TSR_FAIL(error, TSR_ERROR_INVALID, "the board has no tiles and no plates");
    if (board->plates->len == 0)
        return TSR_FAIL(error, TSR_ERROR_INVALID, "the board has no plates");
    return true;
}
