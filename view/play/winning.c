#include "view/play/winning.h"

#include <inttypes.h>

#include "view/board/wording.h"
#include "view/play/game-state.h"
#include "view/wording/sentence.h"

static void judge_win(ViewGame *game)
{
    view_game_set_win_note(game, view_win_note(&game->win));
    view_milestone_clear(&game->milestone);
    if (game->stored)
        game->milestone = view_stored_level_milestone(game->stored, &game->win);
}

void view_game_record_win(ViewGame *game)
{
    if (game->stored)
        game->win = view_stored_level_record_win(game->stored, game->own);
    else
        game->win = (ViewWin){tsr_game_score(game->own), game->target, TSR_LEVEL_SOLVED,
                              tsr_game_is_hinted(game->own)};
    judge_win(game);
    if (game->win.unsaved.code != TSR_OK)
        view_alert(&game->listener, "Could Not Save Your Score", &game->win.unsaved);
}

void view_game_take_win(ViewGame *game)
{
    game->is_win_held = game->holds_wins;
    if (!game->is_win_held)
        view_game_record_win(game);
    view_changed(&game->listener, VIEW_GAME_WON);
}

static void announce_win(const ViewGame *game)
{
    g_autofree char *moves = view_spell_moves(game->win.score.moves);
    g_autofree char *milestone = view_spell_milestone(&game->milestone);
    view_announce(&game->listener, "%s %s, distance %" PRId64 ". %s%s%s",
                  view_rating_heading(game->win.rating), moves, game->win.score.distance,
                  game->win_note ? game->win_note : "", game->win_note && *milestone ? ". " : "",
                  milestone);
}

void view_game_celebrate_if_due(ViewGame *game)
{
    if (game->film || game->shows_card || game->is_win_held || !tsr_game_is_won(game->own) ||
        view_playfield_is_sliding(game->field))
        return;
    game->shows_card = true;
    view_playfield_celebrate(game->field, game->milestone.finished);
    view_changed(&game->listener, VIEW_GAME_SCREEN);
    announce_win(game);
}

TsrScore view_game_target(const ViewGame *game)
{
    return game->target;
}

void view_game_set_target(ViewGame *game, TsrScore target)
{
    game->target = game->win.creator = target;
    view_changed(&game->listener, VIEW_GAME_CONTROLS);
}

bool view_game_shows_card(const ViewGame *game)
{
    return game->shows_card;
}

const ViewWin *view_game_win(const ViewGame *game)
{
    return &game->win;
}

const char *view_game_win_note(const ViewGame *game)
{
    return game->win_note;
}

void view_game_set_win_note(ViewGame *game, const char *note)
{
    char *old = game->win_note;
    game->win_note = g_strdup(note);
    g_free(old);
}

const ViewMilestone *view_game_milestone(const ViewGame *game)
{
    return &game->milestone;
}

void view_game_claim_win(ViewGame *game)
{
    if (game->film || game->shows_card || !tsr_game_is_won(game->own) ||
        tsr_game_can_undo(game->own))
        return;
    view_game_take_win(game);
    view_game_celebrate_if_due(game);
}

void view_game_hold_wins(ViewGame *game)
{
    game->holds_wins = true;
}

void view_game_release_win(ViewGame *game, bool is_saved)
{
    game->is_win_held = false;
    if (!is_saved && game->win.unsaved.code == TSR_OK) {
        view_fail(&game->win.unsaved, TSR_ERROR_SYSTEM, "the storage did not take it");
        judge_win(game);
    }
    view_game_celebrate_if_due(game);
}
