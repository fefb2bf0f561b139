#include "view/play/game.h"

#include <math.h>

#include "internal/autoptr.h"
#include "view/board/solving.h"
#include "view/board/wording.h"
#include "view/play/caption.h"
#include "view/play/game-state.h"

#define WATCH_STEP_SECONDS 0.65

static TsrGame *shown(const ViewGame *game)
{
    return game->film ? game->film : game->own;
}

/* Takes over the text. */
static void set_message(ViewGame *game, char *text)
{
    g_free(game->message);
    game->message = text;
}

static void drop_hint(ViewGame *game)
{
    view_job_drop(&game->search);
    game->hint = (ViewHint){VIEW_HINT_NONE};
}

static void show_slide(ViewGame *game, TsrSlide slide)
{
    game->shows_card = false;
    if (!game->film) {
        drop_hint(game);
        set_message(game, NULL);
        view_steering_follow(game->steering, slide.block);
        if (tsr_game_is_won(game->own))
            view_game_take_win(game);
    }
    view_playfield_slide(game->field, slide);
    view_changed(&game->listener, VIEW_GAME_SCREEN | VIEW_GAME_CHOSEN);
    g_autofree char *block = view_spell_placed_block(shown(game), slide.block);
    view_announce(&game->listener, "%s; %zu of %zu plates lit", block, view_game_lit_plates(game),
                  tsr_board_plate_count(tsr_game_board(game->own)));
    view_game_celebrate_if_due(game);
}

static void greet(ViewGame *game)
{
    bool at_start = !tsr_game_can_undo(game->own);
    const char *greeting = NULL;
    if (at_start && tsr_game_is_won(game->own))
        greeting = "Every plate is lit already.";
    else if (at_start && !*game->lesson)
        greeting = "Slide the blocks to light every plate.";
    set_message(game, g_strdup(greeting));
}

static void show_afresh(ViewGame *game)
{
    drop_hint(game);
    view_playfield_set_game(game->field, shown(game));
    view_steering_reset(game->steering, !game->film);
    game->shows_card = !game->film && tsr_game_is_won(game->own) && tsr_game_can_undo(game->own);
    game->film_rolls = game->film != NULL;
    game->film_wait = WATCH_STEP_SECONDS;
    game->last_tick = NAN;
    if (!game->film)
        greet(game);
    view_changed(&game->listener, VIEW_GAME_SCREEN | VIEW_GAME_CHOSEN);
}

static void request_slide(void *owner, ViewArrow arrow)
{
    ViewGame *game = owner;
    TsrSlide slide;
    if (tsr_game_slide(game->own, arrow.block, arrow.direction, &slide)) {
        show_slide(game, slide);
    } else {
        view_playfield_nudge(game->field, arrow);
        view_changed(&game->listener, VIEW_GAME_PLAYFIELD | VIEW_GAME_BLOCKED);
        view_announce(&game->listener, "Blocked");
    }
}

static void show_highlights(void *owner)
{
    const ViewGame *game = owner;
    view_changed(&game->listener, VIEW_GAME_PLAYFIELD);
}

static void show_choice(void *owner, size_t block)
{
    const ViewGame *game = owner;
    view_changed(&game->listener, VIEW_GAME_PLAYFIELD | VIEW_GAME_CHOSEN);
    g_autofree char *placed = view_spell_placed_block(game->own, block);
    view_announce(&game->listener, "%s", placed);
}

ViewGame *view_game_new(const TsrLevel *level, const TsrStore *store, ViewListener listener,
                        TsrError *error)
{
    static const ViewSteeringCalls calls = {request_slide, show_highlights, show_choice};
    TsrGame *own = tsr_game_new(tsr_level_board(level), error);
    if (!own)
        return NULL;
    ViewGame *game = g_new(ViewGame, 1);
    *game = (ViewGame){
        .listener = listener,
        .own = own,
        .stored = store ? view_stored_level_new(store, level) : NULL,
        .field = view_playfield_new(own),
        .lesson = view_lesson_caption(tsr_level_lesson(level)),
        .last_tick = NAN,
        .target = tsr_level_creator_score(level),
    };
    game->steering = view_steering_new(game->field, level, &calls, game);
    greet(game);
    return game;
}

void view_game_free(ViewGame *game)
{
    view_job_drop(&game->search);
    view_steering_free(game->steering);
    view_playfield_free(game->field);
    g_clear_pointer(&game->stored, view_stored_level_free);
    tsr_game_free(game->own);
    tsr_game_free(game->film);
    g_free(game->message);
    g_free(game->lesson);
    view_milestone_clear(&game->milestone);
    g_free(game->win_note);
    g_free(game);
}

ViewSteering *view_game_steering(const ViewGame *game)
{
    return game->steering;
}

ViewPlayfield *view_game_playfield(const ViewGame *game)
{
    return game->field;
}

const ViewStoredLevel *view_game_stored_level(const ViewGame *game)
{
    return game->stored;
}

const TsrGame *view_game_shown(const ViewGame *game)
{
    return shown(game);
}

const TsrGame *view_game_own(const ViewGame *game)
{
    return game->own;
}

size_t view_game_lit_plates(const ViewGame *game)
{
    size_t lit = 0;
    for (size_t i = 0; i < tsr_board_plate_count(tsr_game_board(game->own)); i++)
        lit += tsr_game_is_powered(shown(game), i);
    return lit;
}

const char *view_game_lesson(const ViewGame *game)
{
    return game->lesson;
}

void view_game_announce_lesson(const ViewGame *game)
{
    if (*game->lesson && !game->message && !game->shows_card)
        view_announce(&game->listener, "%s", game->lesson);
}

const char *view_game_message(const ViewGame *game)
{
    return game->message ? game->message : game->lesson;
}

void view_game_clear_message(ViewGame *game)
{
    drop_hint(game);
    set_message(game, NULL);
    view_steering_hint(game->steering, VIEW_NO_ARROW);
    view_changed(&game->listener, VIEW_GAME_SCREEN);
}

bool view_game_wants_ticks(const ViewGame *game)
{
    return game->film_rolls || view_playfield_is_changing(game->field);
}

static void roll_film(ViewGame *game, double seconds)
{
    game->film_wait -= seconds;
    if (game->film_wait > 0)
        return;
    game->film_wait = WATCH_STEP_SECONDS;
    TsrSlide slide;
    game->film_rolls = tsr_game_redo(game->film, &slide);
    if (game->film_rolls)
        show_slide(game, slide);
}

bool view_game_tick(ViewGame *game, double now)
{
    double seconds = isnan(game->last_tick) ? 0 : MAX(now - game->last_tick, 0);
    if (view_playfield_is_changing(game->field)) {
        view_playfield_advance(game->field, seconds);
        view_changed(&game->listener, VIEW_GAME_PLAYFIELD);
        view_game_celebrate_if_due(game);
    }
    if (game->film_rolls)
        roll_film(game, seconds);
    bool more = view_game_wants_ticks(game);
    game->last_tick = more ? now : NAN;
    return more;
}

void view_game_finish_slides(ViewGame *game)
{
    game->last_tick = NAN;
    if (!view_playfield_is_sliding(game->field))
        return;
    view_playfield_finish_slides(game->field);
    view_changed(&game->listener, VIEW_GAME_PLAYFIELD);
    view_game_celebrate_if_due(game);
}

bool view_game_can_undo(const ViewGame *game)
{
    return tsr_game_can_undo(shown(game));
}

bool view_game_can_redo(const ViewGame *game)
{
    return tsr_game_can_redo(shown(game));
}

static bool step(ViewGame *game, bool (*take)(TsrGame *, TsrSlide *))
{
    game->film_rolls = false;
    TsrSlide slide;
    if (!take(shown(game), &slide))
        return false;
    show_slide(game, slide);
    return true;
}

bool view_game_undo(ViewGame *game)
{
    return step(game, tsr_game_undo);
}

bool view_game_redo(ViewGame *game)
{
    return step(game, tsr_game_redo);
}

void view_game_restart(ViewGame *game)
{
    tsr_game_restart(shown(game));
    show_afresh(game);
    view_announce(&game->listener, "Back at the start");
}

void view_game_replay(ViewGame *game)
{
    TsrGame *old = game->own;
    game->own = tsr_game_new(tsr_game_board(old), NULL);
    show_afresh(game);
    tsr_game_free(old);
}

void view_game_resume(ViewGame *game, const char *moves, bool hinted)
{
    if (!tsr_game_replay(game->own, moves, NULL))
        return;
    if (hinted)
        tsr_game_mark_hinted(game->own);
    show_afresh(game);
    if (game->shows_card) {
        game->shows_card = false;
        view_game_take_win(game);
        view_game_celebrate_if_due(game);
    }
}

static void show_hint(ViewGame *game, ViewHint hint)
{
    game->hint = hint;
    set_message(game, view_spell_hint(game->own, hint));
    view_changed(&game->listener, VIEW_GAME_CONTROLS);
    if (hint.kind == VIEW_HINT_MOVE) {
        view_steering_hint(game->steering, hint.arrow);
        view_changed(&game->listener, VIEW_GAME_PLAYFIELD | VIEW_GAME_CHOSEN);
        g_autofree char *block = view_spell_placed_block(game->own, hint.arrow.block);
        view_announce(&game->listener, "%s Chosen: %s", game->message, block);
    } else if (hint.kind != VIEW_HINT_SEARCHING) {
        view_announce(&game->listener, "%s", game->message);
    }
}

static void take_answer(void *owner, const ViewAnswer *answer)
{
    ViewGame *game = owner;
    show_hint(game, view_hint_from_answer(game->own, answer));
}

bool view_game_can_hint(const ViewGame *game)
{
    return !game->film && !tsr_game_is_won(game->own);
}

void view_game_ask_for_hint(ViewGame *game)
{
    if (!view_game_can_hint(game) || game->search)
        return;
    ViewHint known = view_hint_from_plan(game->own);
    if (known.kind == VIEW_HINT_MOVE) {
        show_hint(game, known);
        return;
    }
    show_hint(game, (ViewHint){VIEW_HINT_SEARCHING});
    g_autoptr(TsrBoard) position = tsr_game_position(game->own);
    view_start_solving(&game->search, position, VIEW_SOLVE_FOR_HINT, take_answer, game);
}

ViewHint view_game_hint(const ViewGame *game)
{
    return game->hint;
}

char *view_game_search_progress(const ViewGame *game)
{
    int64_t bound = game->search ? (int64_t)view_job_progress(game->search).done : 0;
    return bound > 1 ? view_spell_lower_bound(TSR_METRIC_MOVES, bound) : NULL;
}

void view_game_stop_searching(ViewGame *game)
{
    view_job_stop(game->search);
}

void view_game_watch(ViewGame *game, const char *solution, const char *what)
{
    TsrError error;
    TsrGame *film = tsr_game_new(tsr_game_board(game->own), NULL);
    if (!tsr_game_replay(film, solution, &error)) {
        tsr_game_free(film);
        view_alert(&game->listener, "Could Not Play the Solution", &error);
        return;
    }
    g_autofree char *moves = view_spell_moves(tsr_game_score(film).moves);
    set_message(game, g_strdup_printf("Watching %s: %s", what, moves));
    tsr_game_restart(film);
    TsrGame *old = game->film;
    game->film = film;
    show_afresh(game);
    tsr_game_free(old);
    view_announce(&game->listener, "%s", game->message);
}

void view_game_watch_best(ViewGame *game, TsrMetric best)
{
    if (!game->stored)
        return;
    view_stored_level_reload(game->stored);
    const char *solution = tsr_level_entry_solution(view_stored_level_entry(game->stored), best);
    if (solution)
        view_game_watch(game, solution, "your best");
}

bool view_game_is_watching(const ViewGame *game)
{
    return game->film != NULL;
}

void view_game_stop_watching(ViewGame *game)
{
    TsrGame *film = g_steal_pointer(&game->film);
    if (film)
        show_afresh(game);
    tsr_game_free(film);
}
