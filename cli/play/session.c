/* What each key does. */
#include "play/session.h"

#include <inttypes.h>
#include <string.h>
#include <tessera/solver.h>

#include "frame/output.h"
#include "frame/progress.h"
#include "frame/terminal.h"
#include "internal/autoptr.h"
#include "play/keyboard.h"
#include "play/screen.h"
#include "play/win.h"

enum {
    FRAME_MS = 16,
    FRAMES_PER_CELL = 2,
    MOST_FRAMES = 14,
    LOOK_CELLS = 4,
    HINT_SECONDS = 60,
    HINT_REDRAW_US = 200000,
    QUIET_WAIT_SECONDS = 1,
    DELETE = 127,
};

static const char *const direction_names[] = {"up", "down", "left", "right"};

typedef struct {
    CliLevel *found;
    TsrGame *game;
    Picture picture;
    char *message;
    TsrSlide hint;
    TsrDirection hint_direction;
    gint64 next_redraw;
    GString *wins;
    TsrError lost_win; /* why the last win that could not be recorded wasn't */
} Session;

static void say(Session *session, const char *format, ...) G_GNUC_PRINTF(2, 3);

static void say(Session *session, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_free(session->message);
    session->message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
}

static bool draw(Session *session)
{
    return screen_draw(session->found->entry, &session->picture, session->message);
}

static size_t block_count(const Session *session)
{
    return tsr_board_block_count(tsr_game_board(session->game));
}

static void choose(Session *session, size_t block)
{
    if (block >= block_count(session))
        return;
    session->picture.chosen = block;
    session->picture.look = (TsrCell){0, 0};
}

static void choose_next(Session *session, int step)
{
    size_t count = MAX(block_count(session), 1);
    choose(session, (session->picture.chosen + count + (size_t)step) % count);
}

/* The next key cuts it short, so a quick player never waits. */
static void animate(Session *session, const TsrSlide *slide)
{
    int cells = ABS(slide->to.x - slide->from.x) + ABS(slide->to.y - slide->from.y);
    int frames = MIN(cells * FRAMES_PER_CELL + 1, MOST_FRAMES);
    choose(session, slide->block);
    session->picture.moving = slide;
    for (int frame = 1; frame < frames && !keyboard_wait(frame > 1 ? FRAME_MS : 0); frame++) {
        session->picture.moved = (double)frame / frames;
        draw(session);
    }
    session->picture.moving = NULL;
}

/* The game has the screen and the signals, so the command's usual way of waiting won't do. */
static bool wait_to_save(const char *path, double seconds, void *data)
{
    Session *session = data;
    if (seconds >= QUIET_WAIT_SECONDS) {
        say(session, "Waiting to save: another program has locked the store. Ctrl-C stops.");
        draw(session);
    }
    return !keyboard_is_interrupted();
}

static void finish_move(Session *session, const TsrSlide *slide)
{
    g_autofree char *result = NULL;
    bool won = tsr_game_is_won(session->game);
    if (won)
        result = win_record(session->found, session->game, &session->lost_win);
    if (slide)
        animate(session, slide);
    if (result) {
        g_autofree char *title = win_level_title(session->found->entry);
        g_autofree char *visible = cli_visible(title);
        g_string_append_printf(session->wins, "%s. %s\n", visible, result);
        say(session, "%s", result);
    } else if (won) {
        say(session, "Won, but not saved: %s", session->lost_win.message);
    }
}

static void slide_chosen(Session *session, TsrDirection direction)
{
    TsrSlide slide;
    if (block_count(session) == 0)
        say(session, "This level has no blocks.");
    else if (tsr_game_slide(session->game, session->picture.chosen, direction, &slide))
        finish_move(session, &slide);
    else
        say(session, "That block can't go %s.", direction_names[direction]);
}

static void undo(Session *session)
{
    TsrSlide slide;
    if (tsr_game_undo(session->game, &slide))
        animate(session, &slide);
    else
        say(session, "Nothing to undo.");
}

static void redo(Session *session)
{
    TsrSlide slide;
    if (tsr_game_redo(session->game, &slide))
        finish_move(session, &slide);
    else
        say(session, "Nothing to redo.");
}

static void look(Session *session, TsrDirection direction)
{
    TsrCell *cell = &session->picture.look;
    cell->x += LOOK_CELLS * ((direction == TSR_RIGHT) - (direction == TSR_LEFT));
    cell->y += LOOK_CELLS * ((direction == TSR_DOWN) - (direction == TSR_UP));
}

static bool keep_searching(uint64_t bound, uint64_t unknown, void *data)
{
    Session *session = data;
    if (g_get_monotonic_time() < session->next_redraw)
        return true;
    session->next_redraw = g_get_monotonic_time() + HINT_REDRAW_US;
    say(session, "Thinking: at least %" PRIu64 " more moves. Any key stops.", MAX(bound, 1));
    return draw(session) && !keyboard_wait(0);
}

/* NULL if a key stopped the search. */
static TsrSolution *search(Session *session)
{
    session->next_redraw = g_get_monotonic_time() + HINT_REDRAW_US;
    g_autoptr(TsrSolver) solver = tsr_solver_new();
    tsr_solver_set_time_budget(solver, HINT_SECONDS);
    g_autoptr(TsrBoard) position = tsr_game_position(session->game);
    return tsr_solver_solve(solver, position, keep_searching, session, NULL);
}

static bool show_planned_move(Session *session)
{
    size_t block = 0;
    size_t left = tsr_game_hint(session->game, &block, &session->hint_direction);
    if (left == 0)
        return false;
    tsr_game_preview(session->game, block, session->hint_direction, &session->hint);
    choose(session, block);
    session->picture.hint = &session->hint;
    say(session, "Hint: slide this block %s (%zu to go). h again makes the move.",
        direction_names[session->hint_direction], left);
    return true;
}

static void give_hint(Session *session)
{
    if (show_planned_move(session))
        return;
    g_autoptr(TsrSolution) solution = search(session);
    if (!solution) {
        say(session, "Stopped looking for a hint.");
    } else if (tsr_game_set_plan(session->game, tsr_solution_text(solution), NULL)) {
        show_planned_move(session);
    } else if (tsr_solution_result(solution) != TSR_SOLVE_UNSOLVABLE) {
        say(session, "No hint: this position is too hard for the solver.");
    } else if (tsr_game_can_undo(session->game)) {
        tsr_game_mark_hinted(session->game);
        say(session, "Hint: it can't be won from here. Undo or restart.");
    } else {
        say(session, "This level can't be won.");
    }
}

static void begin(Session *session, TsrGame *game)
{
    tsr_game_free(session->game);
    session->game = game;
    session->picture = (Picture){.game = game};
    const char *problem = tsr_level_entry_problem(session->found->entry);
    say(session, "%s", problem ? problem : "Slide a matching block onto every plate.");
    if (tsr_game_is_won(game))
        finish_move(session, NULL);
}

static void go_to_next_level(Session *session)
{
    CliLevel *found = session->found;
    size_t number = tsr_level_entry_number(found->entry);
    TsrLevelEntry *entry = number ? tsr_store_next(found->store, number, NULL) : NULL;
    TsrLevel *level =
        entry ? tsr_store_load(found->store, tsr_level_entry_uuid(entry), NULL) : NULL;
    TsrGame *game = level ? tsr_game_new(tsr_level_board(level), NULL) : NULL;
    if (!game) {
        tsr_level_entry_free(entry);
        tsr_level_free(level);
        say(session, "No level comes after this one.");
        return;
    }
    tsr_level_entry_free(found->entry);
    tsr_level_free(found->level);
    found->entry = entry;
    found->level = level;
    begin(session, game);
}

static void clear_notes(Session *session)
{
    g_clear_pointer(&session->message, g_free);
    session->picture.hint = NULL;
}

static void follow_playing_key(Session *session, int key)
{
    static const char letters[] = "wsad"; /* in the order of TsrDirection */
    const char *letter = key > 0 && key < KEY_UP ? strchr(letters, key) : NULL;
    bool hint_shows = session->picture.hint != NULL;
    clear_notes(session);
    if (letter)
        slide_chosen(session, (TsrDirection)(letter - letters));
    else if (key >= KEY_UP && key <= KEY_RIGHT)
        slide_chosen(session, (TsrDirection)(key - KEY_UP));
    else if (key >= '1' && key < '1' + PICTURE_NUMBERED_BLOCKS)
        choose(session, (size_t)(key - '1'));
    else if (key == '\t' || key == ' ' || key == KEY_SHIFT_TAB)
        choose_next(session, key == KEY_SHIFT_TAB ? -1 : 1);
    else if (key == 'y')
        redo(session);
    else if (key == 'h' && hint_shows)
        slide_chosen(session, session->hint_direction);
    else if (key == 'h')
        give_hint(session);
}

static void follow_key(Session *session, int key)
{
    if (key == 'u' || key == 'z' || key == '\b' || key == DELETE) {
        clear_notes(session);
        undo(session);
    } else if (key == 'r' && tsr_game_is_won(session->game)) {
        /* A new game, so that a win without hints can follow one with them. */
        begin(session, tsr_game_new(tsr_level_board(session->found->level), NULL));
    } else if (key == 'r') {
        clear_notes(session);
        tsr_game_restart(session->game);
        choose(session, 0);
    } else if (key >= KEY_SHIFT_UP && key <= KEY_SHIFT_RIGHT) {
        look(session, (TsrDirection)(key - KEY_SHIFT_UP));
    } else if (!tsr_game_is_won(session->game)) {
        follow_playing_key(session, key);
    } else if (key == '\n' || key == '\r') {
        go_to_next_level(session);
    }
}

/* Returns whether the player left by choice, rather than by Ctrl-C. */
static bool follow_keys(Session *session)
{
    while (draw(session)) {
        int key = keyboard_read();
        if (key < KEY_UP)
            key = (unsigned char)g_ascii_tolower((char)key);
        if (key == 'q' || key == KEY_END || key == KEY_INTERRUPT)
            return key != KEY_INTERRUPT;
        if (key != KEY_REDRAW)
            follow_key(session, key);
    }
    return true;
}

int session_play(CliLevel *found, TsrGame **game, bool quiet)
{
    if (!keyboard_open())
        return cli_fail("playing by keyboard needs a terminal; elsewhere, give --moves");
    g_autoptr(GString) wins = g_string_new(NULL);
    Session session = {.found = found, .wins = wins};
    begin(&session, *game);
    tsr_set_wait_func(wait_to_save, &session);
    bool by_choice = follow_keys(&session);
    tsr_set_wait_func(cli_wait, NULL);
    keyboard_close();

    *game = session.game;
    g_free(session.message);
    if (!quiet)
        cli_write(wins->str, wins->len);
    if (session.lost_win.code != TSR_OK)
        cli_note("a win was not saved: %s", session.lost_win.message);
    if (session.lost_win.code != TSR_OK && session.lost_win.code != TSR_ERROR_CANCELLED)
        return CLI_FAILED;
    return by_choice ? CLI_DONE : CLI_INTERRUPTED;
}
