#include "play/hints.h"

#include "view/board/solving.h"
#include "view/board/wording.h"

#define PATIENCE_SECONDS 30

struct AppHints {
    AppHintFunc found;
    void *owner;
    TsrGame *game;
    ViewJob *search;
};

static bool follow_plan(AppHints *hints)
{
    AppArrow arrow;
    size_t count = tsr_game_hint(hints->game, &arrow.block, &arrow.direction);
    if (count == 0)
        return false;
    g_autofree char *block = view_spell_block(tsr_game_block(hints->game, arrow.block));
    g_autofree char *left = view_spell_moves((int64_t)count);
    g_autofree char *words = g_strdup_printf("Slide the %s %s. %s to go.", block,
                                             view_direction_name(arrow.direction), left);
    hints->found(hints->owner, arrow, words);
    return true;
}

static void take_solution(void *data, const TsrSolution *solution)
{
    AppHints *hints = data;
    app_hints_cancel(hints);
    TsrSolveResult result = solution ? tsr_solution_result(solution) : TSR_SOLVE_OUT_OF_MEMORY;
    if (result == TSR_SOLVE_SOLVED &&
        tsr_game_set_plan(hints->game, tsr_solution_text(solution), NULL) && follow_plan(hints))
        return;
    const char *words = "No hint: this position is too big to search.";
    if (result == TSR_SOLVE_UNSOLVABLE) {
        tsr_game_mark_hinted(hints->game);
        words = tsr_game_can_undo(hints->game) ? "No way to win from here. Undo or restart."
                                               : "This level can’t be solved.";
    }
    hints->found(hints->owner, (AppArrow){APP_NO_BLOCK}, words);
}

AppHints *app_hints_new(AppHintFunc found, void *owner)
{
    return g_memdup2(&(AppHints){found, owner}, sizeof(AppHints));
}

void app_hints_free(AppHints *hints)
{
    app_hints_cancel(hints);
    g_free(hints);
}

void app_hints_ask(AppHints *hints, TsrGame *game)
{
    hints->game = game;
    if (hints->search || follow_plan(hints))
        return;
    TsrBoard *position = tsr_game_position(game);
    view_start_solving(&hints->search, position, PATIENCE_SECONDS, take_solution, hints);
    tsr_board_free(position);
}

void app_hints_cancel(AppHints *hints)
{
    view_job_drop(&hints->search);
}
