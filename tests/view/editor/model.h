/* The editor's tools done the naive way, on a fixed grid, to check the real ones against. */
#ifndef TESTS_VIEW_EDITOR_MODEL_H
#define TESTS_VIEW_EDITOR_MODEL_H

#include <glib.h>
#include <tessera/editor.h>

enum {
    SIDE = 64,
};

/* Characters are 0 for none, 'H' for a hollow block, and otherwise '1' plus the colour. */
typedef struct {
    char tile, plate, block;
} Square;

typedef struct {
    Square at[SIDE][SIDE];
} Model;

/* As x and y. */
#define EACH_SQUARE                                                                                \
    for (int y = 0; y < SIDE; y++)                                                                 \
        for (int x = 0; x < SIDE; x++)

static inline bool model_is(const Model *model, const TsrBoard *board)
{
    size_t tiles = 0;
    EACH_SQUARE
    {
        const TsrPlate *plate = tsr_board_plate_at(board, (TsrCell){x, y});
        const TsrBlock *block = tsr_board_block_at(board, (TsrCell){x, y});
        Square real = {tsr_board_has_tile(board, (TsrCell){x, y})};
        if (plate)
            real.plate = (char)('1' + plate->color);
        if (block)
            real.block = (char)(block->kind == TSR_BLOCK_HOLLOW ? 'H' : '1' + block->color);
        if (memcmp(&real, &model->at[y][x], sizeof real) != 0)
            return false;
        tiles += real.tile;
    }
    return tiles == tsr_board_tile_count(board);
}

static inline bool is_between(int x, int y, TsrCell a, TsrCell b)
{
    return (x - a.x) * (x - b.x) <= 0 && (y - a.y) * (y - b.y) <= 0;
}

static inline void paint_square(Square *square, Square first, TsrTool tool, int color)
{
    if (tool != TSR_TOOL_ERASER)
        square->tile = 1;
    if (tool == TSR_TOOL_PLATE)
        square->plate = (char)('1' + color);
    else if (tool == TSR_TOOL_BLOCK)
        square->block = (char)('1' + color);
    else if (tool == TSR_TOOL_HOLLOW_BLOCK)
        square->block = 'H';
    else if (tool == TSR_TOOL_ERASER && first.block)
        square->block = 0;
    else if (tool == TSR_TOOL_ERASER && first.plate)
        square->plate = 0;
    else if (tool == TSR_TOOL_ERASER)
        *square = (Square){0};
}

/* False, changing nothing, if there would be too many blocks. */
static inline bool model_take(Model *model, const Model *next)
{
    int blocks = 0;
    EACH_SQUARE
    {
        blocks += next->at[y][x].block != 0;
    }
    if (blocks <= TSR_BOARD_MAX_BLOCKS)
        *model = *next;
    return blocks <= TSR_BOARD_MAX_BLOCKS;
}

static inline void model_rectangle(Model *model, TsrCell from, TsrCell to, TsrTool tool, int color)
{
    Model next = *model;
    EACH_SQUARE
    {
        if (is_between(x, y, from, to))
            paint_square(&next.at[y][x], model->at[from.y][from.x], tool, color);
    }
    model_take(model, &next);
}

/* Sweeps the grid until the wet patch stops growing. One that reaches the rim is open. */
static inline void model_fill(Model *model, TsrCell start, TsrTool tool, int color)
{
    Model next = *model;
    Square first = model->at[start.y][start.x];
    bool wet[SIDE][SIDE] = {0};
    wet[start.y][start.x] = true;
    for (bool grew = true; grew;) {
        grew = false;
        EACH_SQUARE
        {
            bool on_rim = x == 0 || y == 0 || x == SIDE - 1 || y == SIDE - 1;
            if (wet[y][x] && on_rim)
                return;
            if (!wet[y][x] && memcmp(&model->at[y][x], &first, sizeof first) == 0 &&
                ((x > 0 && wet[y][x - 1]) || (x < SIDE - 1 && wet[y][x + 1]) ||
                 (y > 0 && wet[y - 1][x]) || (y < SIDE - 1 && wet[y + 1][x])))
                grew = wet[y][x] = true;
        }
    }
    EACH_SQUARE
    {
        if (wet[y][x])
            paint_square(&next.at[y][x], first, tool, color);
    }
    model_take(model, &next);
}

/* Takes what is between the corners out of the model. */
static inline Model model_lift(Model *model, TsrCell a, TsrCell b)
{
    Model part = {0};
    EACH_SQUARE
    {
        if (is_between(x, y, a, b)) {
            part.at[y][x] = model->at[y][x];
            model->at[y][x] = (Square){0};
        }
    }
    return part;
}

static inline bool model_lay(Model *model, const Model *part, int across, int down)
{
    Model next = *model;
    EACH_SQUARE
    {
        if (part->at[y][x].tile)
            next.at[y + down][x + across] = part->at[y][x];
    }
    return model_take(model, &next);
}

/* False if it has no tiles. */
static inline bool model_corners(const Model *model, TsrCell *low, TsrCell *high)
{
    *low = (TsrCell){SIDE, SIDE};
    *high = (TsrCell){-1, -1};
    EACH_SQUARE
    {
        if (model->at[y][x].tile) {
            *low = (TsrCell){MIN(low->x, x), MIN(low->y, y)};
            *high = (TsrCell){MAX(high->x, x), MAX(high->y, y)};
        }
    }
    return high->x >= 0;
}

static inline Model model_turned(const Model *model, TsrTurn turn)
{
    Model turned = {0};
    TsrCell low, high;
    model_corners(model, &low, &high);
    int lean = ((high.x - low.x) - (high.y - low.y)) / 2;
    EACH_SQUARE
    {
        if (!model->at[y][x].tile)
            continue;
        if (turn == TSR_TURN_MIRROR_ACROSS)
            turned.at[y][low.x + high.x - x] = model->at[y][x];
        else if (turn == TSR_TURN_MIRROR_DOWN)
            turned.at[low.y + high.y - y][x] = model->at[y][x];
        else
            turned.at[low.y - lean + x - low.x][low.x + lean + high.y - y] = model->at[y][x];
    }
    return turned;
}

#endif
