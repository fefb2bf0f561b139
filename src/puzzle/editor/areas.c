/* Painting many cells at once: a rectangle, or a fill. */
#include "base/error.h"
#include "puzzle/editor/parts.h"
#include "puzzle/editor/stroke.h"
#include "puzzle/rules.h"

/* Some of the cells of a box that is no larger than a board. */
typedef struct {
    TsrBounds box;
    bool cells[TSR_BOARD_MAX_SIDE][TSR_BOARD_MAX_SIDE];
} Area;

static bool box_has(TsrBounds box, TsrCell cell)
{
    return cell.x >= box.x && cell.x < box.x + box.width && cell.y >= box.y &&
           cell.y < box.y + box.height;
}

static bool lacks(TsrCell cell, const void *data)
{
    const Area *area = data;
    return !box_has(area->box, cell) || !area->cells[cell.y - area->box.y][cell.x - area->box.x];
}

static void add(Area *area, TsrCell cell)
{
    area->cells[cell.y - area->box.y][cell.x - area->box.x] = true;
}

static TsrBoard *painted(const TsrBoard *board, const Area *area, const TsrStroke *stroke,
                         TsrError *error)
{
    /* Taking tiles one by one would measure the board again for each. */
    if (stroke->tool == TSR_TOOL_ERASER && stroke->erase == tsr_board_remove_tile)
        return tsr_board_filter(board, lacks, area);
    g_autoptr(TsrBoard) result = tsr_board_copy(board);
    for (int y = 0; y < area->box.height; y++) {
        for (int x = 0; x < area->box.width; x++) {
            TsrCell cell = {area->box.x + x, area->box.y + y};
            if (area->cells[y][x] && !tsr_stroke_paint(stroke, result, cell, error))
                return NULL;
        }
    }
    return g_steal_pointer(&result);
}

static bool span(TsrCell from, TsrCell to, TsrBounds *box, TsrError *error)
{
    int64_t width = ABS((int64_t)to.x - from.x) + 1;
    int64_t height = ABS((int64_t)to.y - from.y) + 1;
    if (width > TSR_BOARD_MAX_SIDE || height > TSR_BOARD_MAX_SIDE)
        return TSR_FAIL(
            error, TSR_ERROR_LIMIT, "the rectangle is %lld × %lld; the limit of a board is %d × %d",
            (long long)width, (long long)height, TSR_BOARD_MAX_SIDE, TSR_BOARD_MAX_SIDE);
    *box = (TsrBounds){MIN(from.x, to.x), MIN(from.y, to.y), (int)width, (int)height};
    return true;
}

TsrBoard *tsr_board_with_rectangle(const TsrBoard *board, TsrCell from, TsrCell to, TsrTool tool,
                                   int color, TsrError *error)
{
    TsrStroke stroke = {.tool = tool, .color = color};
    g_autofree Area *area = g_new0(Area, 1);
    /* The eraser may reach as far as it likes, since only the board can lose anything. */
    if (tool == TSR_TOOL_ERASER)
        area->box = tsr_board_bounds(board);
    else if (!span(from, to, &area->box, error))
        return NULL;
    for (int y = 0; y < area->box.height; y++) {
        for (int x = 0; x < area->box.width; x++) {
            TsrCell cell = {area->box.x + x, area->box.y + y};
            area->cells[y][x] = cell.x >= MIN(from.x, to.x) && cell.x <= MAX(from.x, to.x) &&
                                cell.y >= MIN(from.y, to.y) && cell.y <= MAX(from.y, to.y);
        }
    }
    return tsr_stroke_land(&stroke, board, from, error) ? painted(board, area, &stroke, error)
                                                        : NULL;
}

static bool look_alike(const TsrBoard *board, TsrCell a, TsrCell b)
{
    const TsrPlate *plate = tsr_board_plate_at(board, a);
    const TsrPlate *other_plate = tsr_board_plate_at(board, b);
    const TsrBlock *block = tsr_board_block_at(board, a);
    const TsrBlock *other_block = tsr_board_block_at(board, b);
    if (tsr_board_has_tile(board, a) != tsr_board_has_tile(board, b) || !plate != !other_plate ||
        !block != !other_block)
        return false;
    return (!plate || plate->color == other_plate->color) &&
           (!block || (block->kind == other_block->kind &&
                       (block->kind == TSR_BLOCK_HOLLOW || block->color == other_block->color)));
}

/* False if it runs off the board, as only wall can. */
static bool flood(Area *area, const TsrBoard *board, TsrCell start)
{
    if (!box_has(area->box, start))
        return false;
    g_autoptr(GArray) reached = g_array_new(FALSE, FALSE, sizeof(TsrCell));
    g_array_append_val(reached, start);
    add(area, start);
    for (guint i = 0; i < reached->len; i++) {
        for (int direction = 0; direction < TSR_DIRECTIONS; direction++) {
            TsrCell next = tsr_cell_step(g_array_index(reached, TsrCell, i), direction);
            if (!lacks(next, area) || !look_alike(board, start, next))
                continue;
            if (!box_has(area->box, next))
                return false;
            add(area, next);
            g_array_append_val(reached, next);
        }
    }
    return true;
}

TsrBoard *tsr_board_with_fill(const TsrBoard *board, TsrCell cell, TsrTool tool, int color,
                              TsrError *error)
{
    TsrStroke stroke = {.tool = tool, .color = color};
    g_autofree Area *area = g_new0(Area, 1);
    area->box = tsr_board_bounds(board);
    if (!tsr_stroke_land(&stroke, board, cell, error))
        return NULL;
    if (flood(area, board, cell) || tool == TSR_TOOL_ERASER)
        return painted(board, area, &stroke, error);
    (void)TSR_FAIL(error, TSR_ERROR_INVALID,
                   "this space is open, so a fill would never end; close it in with tiles first");
    return NULL;
}
