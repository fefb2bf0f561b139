#include "sketch.h"

static void add_mark(TsrBoard *board, TsrCell cell, char mark)
{
    g_assert_true(tsr_board_add_tile(board, cell, NULL));
    int color = g_ascii_tolower(mark) == 'w' ? TSR_COLOR_ANY : g_ascii_tolower(mark) - 'a';
    if (mark == 'H')
        g_assert_true(tsr_board_add_block(board, (TsrBlock){cell, TSR_BLOCK_HOLLOW, 0}, NULL));
    else if (g_ascii_isupper(mark))
        g_assert_true(
            tsr_board_add_block(board, (TsrBlock){cell, TSR_BLOCK_STANDARD, color}, NULL));
    else if (g_ascii_islower(mark))
        g_assert_true(tsr_board_add_plate(board, (TsrPlate){cell, color}, NULL));
}

TsrBoard *sketch_at(const char *rows, int x, int y)
{
    TsrBoard *board = tsr_board_new();
    for (TsrCell cell = {x, y}; *rows; rows++) {
        if (*rows != '/' && *rows != '#')
            add_mark(board, cell, *rows);
        cell = *rows == '/' ? (TsrCell){x, cell.y + 1} : (TsrCell){cell.x + 1, cell.y};
    }
    return board;
}

TsrBoard *sketch(const char *rows)
{
    return sketch_at(rows, 0, 0);
}

static char mark_at(const TsrBoard *board, TsrCell cell)
{
    const TsrBlock *block = tsr_board_block_at(board, cell);
    const TsrPlate *plate = tsr_board_plate_at(board, cell);
    g_assert_false(block && plate);
    if (block && block->kind == TSR_BLOCK_HOLLOW)
        return 'H';
    if (block || plate)
        return block ? "WABCD"[block->color + 1] : "wabcd"[plate->color + 1];
    return tsr_board_has_tile(board, cell) ? '.' : '#';
}

char *sketch_of(const TsrBoard *board)
{
    TsrBounds bounds = tsr_board_bounds(board);
    GString *rows = g_string_new(NULL);
    for (int y = 0; y < bounds.height; y++) {
        g_string_append(rows, y > 0 ? "/" : "");
        for (int x = 0; x < bounds.width; x++)
            g_string_append_c(rows, mark_at(board, (TsrCell){bounds.x + x, bounds.y + y}));
    }
    return g_string_free(rows, FALSE);
}

TsrSolution *solve_and_replay(const TsrSolver *solver, const TsrBoard *board)
{
    TsrSolution *solution = tsr_solver_solve(solver, board, NULL, NULL, NULL);
    g_assert_nonnull(solution);
    g_autoptr(TsrGame) game = tsr_game_new(board, NULL);
    g_assert_true(tsr_game_replay(game, tsr_solution_text(solution), NULL));
    g_assert_cmpint(tsr_game_is_won(game), ==, tsr_solution_result(solution) == TSR_SOLVE_SOLVED);
    g_assert_cmpint(tsr_game_score(game).moves, ==, tsr_solution_score(solution).moves);
    g_assert_cmpint(tsr_game_score(game).distance, ==, tsr_solution_score(solution).distance);
    return solution;
}
