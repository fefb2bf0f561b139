#include "view/editor/solvability.h"

#include <glib.h>
#include <math.h>

#include "view/board/solving.h"
#include "view/board/wording.h"

/* Most answers come sooner than this. */
#define REPORT_SECONDS 0.15

struct ViewSolvability {
    void (*changed)(void *owner, bool is_news);
    void *owner;
    TsrBoard *board;
    ViewJob *search;
    double report_at; /* NAN until the first tick after a conclusion */
    ViewSolvabilityState state;
    char *text;
    char *solution;
    ViewJob *review; /* the searches that follow a solution */
    TsrScore best;
    bool has_best;
    TsrCell spare;
    char *remark, *spoken_remark; /* NULL unless a block is spare */
};

ViewSolvability *view_solvability_new(void (*changed)(void *owner, bool is_news), void *owner)
{
    ViewSolvability *solvability = g_new(ViewSolvability, 1);
    *solvability = (ViewSolvability){changed, owner, .report_at = NAN,
                                     .state = VIEW_SOLVABILITY_SEARCHING, .text = g_strdup("")};
    return solvability;
}

static void forget_proofs(ViewSolvability *solvability)
{
    view_job_drop(&solvability->review);
    solvability->has_best = false;
    g_clear_pointer(&solvability->solution, g_free);
    g_clear_pointer(&solvability->remark, g_free);
    g_clear_pointer(&solvability->spoken_remark, g_free);
}

void view_solvability_free(ViewSolvability *solvability)
{
    forget_proofs(solvability);
    view_job_drop(&solvability->search);
    tsr_board_free(solvability->board);
    g_free(solvability->text);
    g_free(solvability);
}

/* The text ends with a count of moves, unless `moves` is NULL. */
static void say(ViewSolvability *solvability, ViewSolvabilityState state, const char *text,
                const char *moves)
{
    g_autofree char *old = solvability->text;
    bool concludes = state != VIEW_SOLVABILITY_SEARCHING;
    solvability->state = state;
    solvability->text = g_strconcat(text, moves, NULL);
    if (concludes)
        solvability->report_at = NAN;
    solvability->changed(solvability->owner, concludes && !g_str_equal(old, solvability->text));
}

static void take_spare(void *owner, const ViewAnswer *answer)
{
    ViewSolvability *solvability = owner;
    if (!answer || answer->result != TSR_SOLVE_SOLVED)
        return;
    TsrBlock block = tsr_board_block(solvability->board, (size_t)answer->found);
    g_autofree char *name = view_spell_block_on(solvability->board, block);
    g_autofree char *moves = view_spell_moves(solvability->best.moves);
    solvability->spare = block.cell;
    solvability->remark = g_strdup_printf("The marked block is spare: %s without it too", moves);
    solvability->spoken_remark =
        g_strdup_printf("Solvable in %s, with or without the %s", moves, name);
    solvability->changed(solvability->owner, true);
}

static void take_distance(void *owner, const ViewAnswer *answer)
{
    ViewSolvability *solvability = owner;
    solvability->best.distance = answer && answer->result == TSR_SOLVE_SOLVED ? answer->found : 0;
    solvability->has_best = true;
    solvability->changed(solvability->owner, false);
    view_start_finding_spare(&solvability->review, solvability->board, (int)solvability->best.moves,
                             take_spare, solvability);
}

static void take_answer(void *owner, const ViewAnswer *answer)
{
    ViewSolvability *solvability = owner;
    TsrSolveResult result = answer ? answer->result : TSR_SOLVE_OUT_OF_MEMORY;
    int64_t bound = answer ? answer->moves : 0;
    if (result == TSR_SOLVE_UNSOLVABLE) {
        say(solvability, VIEW_SOLVABILITY_UNSOLVABLE, "Can’t be solved", NULL);
    } else if (result != TSR_SOLVE_SOLVED) {
        g_autofree char *moves = view_spell_lower_bound(TSR_METRIC_MOVES, bound);
        say(solvability, VIEW_SOLVABILITY_UNPROVEN, "Too big to prove: ", moves);
    } else if (bound == 0) {
        say(solvability, VIEW_SOLVABILITY_ALREADY_WON, "Already won: every plate is lit", NULL);
    } else {
        g_autofree char *moves = view_spell_moves(bound);
        solvability->solution = g_strdup(answer->solution);
        say(solvability, VIEW_SOLVABILITY_SOLVABLE, "Solvable in ", moves);
        solvability->best.moves = bound;
        view_start_solving(&solvability->review, solvability->board, VIEW_SOLVE_FOR_DISTANCE,
                           take_distance, solvability);
    }
}

void view_solvability_judge(ViewSolvability *solvability, const TsrBoard *board)
{
    if (solvability->board && tsr_board_equal(solvability->board, board))
        return;
    tsr_board_free(solvability->board);
    solvability->board = tsr_board_copy(board);
    forget_proofs(solvability);
    if (tsr_board_check(board, NULL)) {
        view_start_solving(&solvability->search, board, VIEW_SOLVE_WHILE_EDITING, take_answer,
                           solvability);
        solvability->changed(solvability->owner, false);
    } else {
        view_job_drop(&solvability->search);
        say(solvability, VIEW_SOLVABILITY_UNFINISHED,
            tsr_board_tile_count(board) == 0 ? "Drag on the grid to lay tiles"
                                             : "Add a plate, and a block to light it",
            NULL);
    }
}

static void report_progress(ViewSolvability *solvability)
{
    int64_t bound = (int64_t)view_job_progress(solvability->search).done;
    g_autofree char *moves = bound > 1 ? view_spell_lower_bound(TSR_METRIC_MOVES, bound) : NULL;
    say(solvability, VIEW_SOLVABILITY_SEARCHING, moves ? "Still searching: " : "Still searching",
        moves);
}

bool view_solvability_tick(ViewSolvability *solvability, double now)
{
    if (!solvability->search)
        return false;
    if (isnan(solvability->report_at)) {
        solvability->report_at = now + REPORT_SECONDS;
    } else if (now >= solvability->report_at) {
        solvability->report_at = now + REPORT_SECONDS;
        report_progress(solvability);
    }
    return true;
}

const char *view_solvability_text(const ViewSolvability *solvability)
{
    return solvability->text;
}

ViewSolvabilityState view_solvability_state(const ViewSolvability *solvability)
{
    return solvability->state;
}

const char *view_solvability_solution(const ViewSolvability *solvability)
{
    return solvability->solution;
}

const TsrScore *view_solvability_best(const ViewSolvability *solvability)
{
    return solvability->has_best ? &solvability->best : NULL;
}

const TsrCell *view_solvability_spare(const ViewSolvability *solvability)
{
    return solvability->remark ? &solvability->spare : NULL;
}

const char *view_solvability_remark(const ViewSolvability *solvability)
{
    return solvability->remark ? solvability->remark : "";
}

const char *view_solvability_news(const ViewSolvability *solvability)
{
    return solvability->spoken_remark ? solvability->spoken_remark : solvability->text;
}
