#include "web/play/game.h"

#include "view/play/attempt.h"
#include "web/bridge/json.h"
#include "web/bridge/messages.h"
#include "web/levels/session.h"

static ViewGame *game;
static void (*on_win)(ViewGame *game);

static void follow_game(void *channel, unsigned what)
{
    if ((what & VIEW_GAME_WON) && on_win)
        on_win(game);
    if (what & VIEW_GAME_CONTROLS)
        view_remember_attempt(game);
    web_listener(channel).changed(channel, what);
}

ViewGame *web_game_open(const TsrLevel *level, const TsrStore *store, void (*won)(ViewGame *game))
{
    web_game_close();
    ViewListener listener = web_listener("game");
    listener.changed = follow_game;
    listener.alert = view_select_listener(web_select())->alert; /* which names no folder */
    on_win = won;
    game = view_game_new(level, store, listener, NULL);
    if (store)
        view_game_hold_wins(game);
    return game;
}

ViewGame *web_game(void)
{
    return game;
}

void web_game_close(void)
{
    if (game)
        view_leave_attempt(game);
    g_clear_pointer(&game, view_game_free);
}

static json_t *figure(ViewScoreCell cell)
{
    return json_pack("{so so}", "shown", web_text(cell.shown), "spoken", web_text(cell.spoken));
}

static json_t *counters(void)
{
    TsrScore score = tsr_game_score(view_game_shown(game));
    json_t *figures = json_array();
    for (TsrMetric metric = TSR_METRIC_MOVES; metric <= TSR_METRIC_DISTANCE; metric++) {
        json_array_append_new(figures, figure(view_counter_cell(score, metric)));
        json_array_append_new(figures, figure(view_target_cell(view_game_target(game), metric)));
    }
    return figures;
}

static json_t *milestone(const ViewMilestone *reached)
{
    if (reached->finished == VIEW_FINISHED_LEVEL)
        return json_null();
    json_t *marks = json_array();
    for (size_t i = 0; i < reached->mark_count; i++)
        json_array_append_new(marks, web_text(view_state_wording(reached->marks[i])->key));
    return json_pack("{ss so so so so}", "finished",
                     reached->finished == VIEW_FINISHED_GAME ? "game" : "page", "heading",
                     web_text(reached->heading), "title", web_text(reached->title), "summary",
                     web_text(reached->summary), "marks", marks);
}

static json_t *onward(const ViewMilestone *reached)
{
    if (reached->onward == VIEW_ONWARD_NOWHERE)
        return json_null();
    return json_pack("{ss so}", "label", reached->onward_label, "level",
                     web_uuid(reached->onward == VIEW_ONWARD_LEVEL ? &reached->next : NULL));
}

static json_t *card(void)
{
    if (!view_game_shows_card(game))
        return json_null();
    const ViewWin *win = view_game_win(game);
    const ViewMilestone *reached = view_game_milestone(game);
    return json_pack("{so so so ss so s[oooo]}", "milestone", milestone(reached), "advice",
                     web_text(reached->advice), "onward", onward(reached), "heading",
                     view_rating_heading(win->rating), "note", web_text(view_game_win_note(game)),
                     "figures", figure(view_your_score_cell(win->score, TSR_METRIC_MOVES, false)),
                     figure(view_your_score_cell(win->score, TSR_METRIC_DISTANCE, false)),
                     figure(view_creator_score_cell(win->creator, TSR_METRIC_MOVES)),
                     figure(view_creator_score_cell(win->creator, TSR_METRIC_DISTANCE)));
}

json_t *web_game_controls(void)
{
    return json_pack("{so so so so sb sb sb sb sb so}", "lesson", web_text(view_game_lesson(game)),
                     "message", web_text(view_game_message(game)), "progress",
                     web_taken_text(view_game_search_progress(game)), "counters", counters(),
                     "canUndo", view_game_can_undo(game), "canRedo", view_game_can_redo(game),
                     "canHint", view_game_can_hint(game), "isSearching",
                     view_game_hint(game).kind == VIEW_HINT_SEARCHING, "isWatching",
                     view_game_is_watching(game), "card", card());
}

void web_game_undo(void)
{
    view_game_undo(game);
}

void web_game_redo(void)
{
    view_game_redo(game);
}

void web_game_restart(void)
{
    if (view_game_can_undo(game))
        view_game_restart(game);
}

void web_game_replay(void)
{
    view_game_replay(game);
}

void web_game_ask_for_hint(void)
{
    view_game_ask_for_hint(game);
}

void web_game_stop_searching(void)
{
    view_game_stop_searching(game);
}

void web_game_stop_watching(void)
{
    view_game_stop_watching(game);
}

bool web_game_holds_wins(void)
{
    return view_game_stored_level(game) != NULL;
}

void web_game_record_win(void)
{
    view_game_record_win(game);
}

void web_game_release_win(bool is_saved)
{
    view_game_release_win(game, is_saved);
}
