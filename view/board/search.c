#include "view/board/search.h"

#include <glib.h>
#include <stdlib.h>

#include "internal/autoptr.h"
#include "internal/review.h"

enum {
    TILE = 't',
    PLATE = 'p',
    BLOCK = 'b',
    HOLLOW_BLOCK = 'h',
};

static void write_piece(GString *text, char kind, TsrCell cell, int color)
{
    g_string_append_printf(text, "%c%d %d %d", kind, cell.x, cell.y, color);
}

char *view_board_as_text(const TsrBoard *board)
{
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < tsr_board_tile_count(board); i++)
        write_piece(text, TILE, tsr_board_tile(board, i), 0);
    for (size_t i = 0; i < tsr_board_plate_count(board); i++) {
        TsrPlate plate = tsr_board_plate(board, i);
        write_piece(text, PLATE, plate.cell, plate.color);
    }
    for (size_t i = 0; i < tsr_board_block_count(board); i++) {
        TsrBlock block = tsr_board_block(board, i);
        write_piece(text, block.kind == TSR_BLOCK_HOLLOW ? HOLLOW_BLOCK : BLOCK, block.cell,
                    block.color);
    }
    return g_string_free(text, FALSE);
}

static bool read_board(TsrBoard *board, char *text, TsrError *error)
{
    bool added = true;
    while (added && *text) {
        char kind = *text++;
        int x = (int)strtol(text, &text, 10);
        int y = (int)strtol(text, &text, 10);
        int color = (int)strtol(text, &text, 10);
        TsrBlockKind make = kind == HOLLOW_BLOCK ? TSR_BLOCK_HOLLOW : TSR_BLOCK_STANDARD;
        if (kind == TILE)
            added = tsr_board_add_tile(board, (TsrCell){x, y}, error);
        else if (kind == PLATE)
            added = tsr_board_add_plate(board, (TsrPlate){{x, y}, color}, error);
        else
            added = tsr_board_add_block(board, (TsrBlock){{x, y}, make, color}, error);
    }
    return added;
}

static ViewAnswer answer_from(const TsrSolution *solution)
{
    ViewAnswer answer = {tsr_solution_result(solution), tsr_solution_lower_bound(solution),
                         .found = tsr_solution_score(solution).distance};
    if (answer.result == TSR_SOLVE_SOLVED)
        answer.solution = g_strdup(tsr_solution_text(solution));
    return answer;
}

bool view_search(const ViewSearch *search, ViewAnswer *answer, TsrProgressFunc progress, void *data,
                 TsrError *error)
{
    g_autoptr(TsrBoard) board = tsr_board_new();
    if (!read_board(board, search->board, error))
        return false;
    g_autoptr(TsrSolver) solver = tsr_solver_new();
    tsr_solver_set_time_budget(solver, search->seconds);
    tsr_solver_set_memory_budget(solver, (uint64_t)search->mebibytes << 20);
    tsr_solver_set_threads(solver, MAX(g_get_num_processors() - search->spare_cores, 1));
    if (search->aim == VIEW_FIND_SPARE_BLOCK) {
        size_t block = 0;
        bool found =
            tsr_solver_find_spare_block(solver, board, search->moves, progress, data, &block);
        *answer =
            (ViewAnswer){found ? TSR_SOLVE_SOLVED : TSR_SOLVE_UNSOLVABLE, .found = (int64_t)block};
        return true;
    }
    if (search->aim == VIEW_FIND_LEAST_DISTANCE)
        tsr_solver_set_metric(solver, TSR_METRIC_DISTANCE);
    g_autoptr(TsrSolution) solution = tsr_solver_solve(solver, board, progress, data, error);
    if (solution)
        *answer = answer_from(solution);
    return solution != NULL;
}
