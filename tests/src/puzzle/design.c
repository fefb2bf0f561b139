#include "design.h"

#include "sketch.h"
#include "textbook.h"

static unsigned color_mechanic(int color)
{
    if (color == TSR_COLOR_ANY)
        return 1U << TSR_MECHANIC_WILDCARD | 1U << TSR_MECHANIC_COLOR;
    return color > 0 ? 1U << TSR_MECHANIC_COLOR : 0;
}

unsigned design_mechanics(const TsrBoard *board)
{
    unsigned used = 0;
    for (size_t i = 0; i < tsr_board_plate_count(board); i++)
        used |= color_mechanic(tsr_board_plate(board, i).color);
    for (size_t i = 0; i < tsr_board_block_count(board); i++) {
        TsrBlock block = tsr_board_block(board, i);
        used |= block.kind == TSR_BLOCK_HOLLOW ? 1U << TSR_MECHANIC_HOLLOW
                                               : color_mechanic(block.color);
    }
    return used;
}

/* The fewest moves once each mark of `from` is replaced by the one at its index in `to`. */
static int64_t moves_with(const char *rows, const char *from, const char *to)
{
    g_autofree char *changed = g_strdup(rows);
    for (char *mark = changed; *mark; mark++) {
        const char *found = strchr(from, *mark);
        if (found)
            *mark = to[found - from];
    }
    g_autoptr(TsrBoard) board = sketch(changed);
    return textbook_solve(board, TSR_METRIC_MOVES).cost;
}

int64_t design_assert_nothing_is_idle(const TsrBoard *board)
{
    g_autofree char *rows = sketch_of(board);
    int64_t moves = moves_with(rows, "", "");
    for (char *mark = rows; *mark; mark++) {
        char block = *mark;
        if (!g_ascii_isupper(block))
            continue;
        *mark = '.';
        g_assert_cmpint(moves_with(rows, "", ""), !=, moves);
        *mark = block;
    }
    unsigned used = design_mechanics(board);
    if (used & 1U << TSR_MECHANIC_HOLLOW)
        g_assert_cmpint(moves_with(rows, "H", "W"), <, moves);
    if (used & 1U << TSR_MECHANIC_COLOR)
        g_assert_cmpint(moves_with(rows, "BCWbcw", "AAAaaa"), <, moves);
    if (used & 1U << TSR_MECHANIC_WILDCARD)
        g_assert_cmpint(moves_with(rows, "Ww", "Dd"), !=, moves);
    return moves;
}
