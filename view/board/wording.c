#include "view/board/wording.h"

#include <glib.h>
#include <inttypes.h>

#include "view/wording/names.h"

const char *view_direction_name(TsrDirection direction)
{
    static const char *const words[] = {
        [TSR_UP] = "up", [TSR_DOWN] = "down", [TSR_LEFT] = "left", [TSR_RIGHT] = "right"};
    return words[direction];
}

char *view_spell_moves(int64_t moves)
{
    return g_strdup_printf("%" PRId64 " move%s", moves, moves == 1 ? "" : "s");
}

char *view_spell_lower_bound(TsrMetric metric, int64_t bound)
{
    if (metric == TSR_METRIC_DISTANCE && bound > 0)
        return g_strdup_printf("at least distance %" PRId64, bound);
    g_autofree char *moves = view_spell_moves(bound);
    return g_strconcat("at least ", moves, NULL);
}

static char *colored(int color, const char *noun)
{
    if (color == TSR_COLOR_ANY)
        return g_strconcat("wildcard ", noun, NULL);
    if (color < TSR_PALETTE_SIZE)
        return g_strconcat(tsr_color_name(color), " ", noun, NULL);
    /* The names repeat from here on. */
    return g_strdup_printf("%s %d %s", tsr_color_name(color), color / TSR_PALETTE_SIZE + 1, noun);
}

char *view_spell_block(TsrBlock block)
{
    return block.kind == TSR_BLOCK_HOLLOW ? g_strdup("hollow block")
                                          : colored(block.color, "block");
}

char *view_spell_plate(TsrPlate plate)
{
    return colored(plate.color, "plate");
}

char *view_spell_block_on(const TsrBoard *board, TsrBlock block)
{
    TsrBounds bounds = tsr_board_bounds(board);
    g_autofree char *what = view_spell_block(block);
    return g_strdup_printf("%s at column %d, row %d", what, block.cell.x - bounds.x + 1,
                           block.cell.y - bounds.y + 1);
}

char *view_spell_placed_block(const TsrGame *game, size_t block)
{
    return view_spell_block_on(tsr_game_board(game), tsr_game_block(game, block));
}

char *view_spell_creators(const TsrLevel *level)
{
    return view_shortened_list(tsr_level_creators(level));
}
