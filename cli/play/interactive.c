#include "play/interactive.h"

#include <inttypes.h>
#include <string.h>

#include "frame/command.h"
#include "frame/output.h"
#include "frame/progress.h"
#include "frame/terminal.h"
#include "internal/autoptr.h"
#include "play/keyboard.h"
#include "play/result.h"
#include "play/screen.h"
#include "view/board/wording.h"
#include "view/host.h"
#include "view/job.h"

enum {
    FRAME_MS = 16,
    LOOK_CELLS = 4,
    HINT_REDRAW_US = 200000,
    QUIET_WAIT_SECONDS = 1,
    DELETE = 127,
};

typedef struct {
    const TsrStore *store;
    ViewGame *game;
    unsigned changes; /* that the last key has made */
    Picture picture;
    char *message;
    gint64 next_redraw;
    GString *wins;
    TsrError lost_win; /* why the last win that could not be recorded wasn't */
} Player;

/* For the job runner, which is given no data. There is one terminal. */
static Player *at_keyboard;

static void say(Player *player, const char *format, ...) G_GNUC_PRINTF(2, 3);

static void say(Player *player, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_free(player->message);
    player->message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
}

static bool draw(Player *player)
{
    return screen_draw(&player->picture, player->message);
}

static const TsrLevelEntry *entry(const Player *player)
{
    return view_stored_level_entry(view_game_stored_level(player->game));
}

static void note_changes(void *data, unsigned what)
{
    Player *player = data;
    player->changes |= what;
    if (what & VIEW_GAME_CHOSEN)
        player->picture.look = (TsrCell){0, 0};
}

/* The next key cuts it short, so a quick player never waits. */
static void animate(Player *player)
{
    const ViewPlayfield *field = view_game_playfield(player->game);
    for (int wait = 0; view_playfield_is_sliding(field) && !keyboard_wait(wait); wait = FRAME_MS) {
        view_game_tick(player->game, view_now());
        draw(player);
    }
    view_game_finish_slides(player->game);
}

/* The game has the screen and the signals, so the command's usual way of waiting won't do. */
static bool wait_to_save(const char *path, double seconds, void *data)
{
    Player *player = data;
    if (seconds >= QUIET_WAIT_SECONDS) {
        say(player, "Waiting to save: another program has locked the store. Ctrl-C stops.");
        draw(player);
    }
    return !keyboard_is_interrupted();
}

static void tell_of_win(Player *player)
{
    const ViewWin *win = view_game_win(player->game);
    g_autofree char *result = view_spell_win(win);
    say(player, "%s", result);
    if (win->unsaved.code != TSR_OK) {
        player->lost_win = win->unsaved;
        return;
    }
    g_autofree char *title = view_spell_level_title(tsr_level_entry_number(entry(player)),
                                                    tsr_level_entry_name(entry(player)));
    g_autofree char *visible = cli_visible(title);
    g_string_append_printf(player->wins, "%s. %s\n", visible, result);
    g_autofree char *news = result_spell_milestone(view_game_milestone(player->game));
    g_string_append(player->wins, news);
}

static void slide_chosen(Player *player, TsrDirection direction)
{
    ViewSteering *steering = view_game_steering(player->game);
    if (!view_steering_is_active(steering))
        say(player, "This level has no blocks.");
    view_steering_push(steering, direction);
    if (player->changes & VIEW_GAME_BLOCKED) {
        /* A character is too coarse to show the block straining. */
        view_game_finish_slides(player->game);
        say(player, "That block can't go %s.", view_direction_name(direction));
    }
}

static bool keep_searching(uint64_t bound, uint64_t unknown, void *data)
{
    Player *player = data;
    if (g_get_monotonic_time() < player->next_redraw)
        return true;
    player->next_redraw = g_get_monotonic_time() + HINT_REDRAW_US;
    say(player, "Thinking: at least %" PRIu64 " more moves. Any key stops.", MAX(bound, 1));
    return draw(player) && !keyboard_wait(0);
}

static void run_until_a_key(ViewJob *job)
{
    at_keyboard->next_redraw = g_get_monotonic_time() + HINT_REDRAW_US;
    view_job_run(job, keep_searching, at_keyboard);
    view_job_finish(job);
}

static void give_hint(Player *player)
{
    view_game_ask_for_hint(player->game);
    ViewHint hint = view_game_hint(player->game);
    if (hint.kind == VIEW_HINT_MOVE)
        say(player, "Hint: slide this block %s (%zu to go). h again makes the move.",
            view_direction_name(hint.arrow.direction), hint.moves_left);
    else if (hint.kind == VIEW_HINT_LOST)
        say(player, "Hint: it can't be won from here. Undo or restart.");
    else
        say(player, "%s", view_game_message(player->game));
}

static void greet(Player *player)
{
    const char *problem = tsr_level_entry_problem(entry(player));
    const char *lesson = view_game_lesson(player->game);
    const char *greeting = *lesson ? lesson : "Slide a matching block onto every plate.";
    say(player, "%s", problem ? problem : greeting);
    view_game_claim_win(player->game);
}

static bool open_level(Player *player, const TsrLevel *level)
{
    ViewListener listener = {player, note_changes};
    ViewGame *game = view_game_new(level, player->store, listener, NULL);
    if (!game)
        return false;
    g_clear_pointer(&player->game, view_game_free);
    player->game = game;
    player->picture = (Picture){game};
    greet(player);
    return true;
}

static void go_to_next_level(Player *player)
{
    const ViewMilestone *reached = view_game_milestone(player->game);
    bool goes_on = reached->onward == VIEW_ONWARD_LEVEL;
    g_autoptr(TsrLevel) level =
        goes_on ? tsr_store_load(player->store, &reached->next, NULL) : NULL;
    if (!level || !open_level(player, level))
        say(player, "No level comes after this one.");
}

static void clear_notes(Player *player)
{
    g_clear_pointer(&player->message, g_free);
    view_game_clear_message(player->game);
}

static void follow_playing_key(Player *player, int key)
{
    static const char letters[] = "wsad"; /* in the order of TsrDirection */
    const char *letter = key > 0 && key < KEY_UP ? strchr(letters, key) : NULL;
    ViewSteering *steering = view_game_steering(player->game);
    ViewHint hint = view_game_hint(player->game);
    clear_notes(player);
    if (letter)
        slide_chosen(player, (TsrDirection)(letter - letters));
    else if (key >= KEY_UP && key <= KEY_RIGHT)
        slide_chosen(player, (TsrDirection)(key - KEY_UP));
    else if (key >= '1' && key < '1' + PICTURE_NUMBERED_BLOCKS)
        view_steering_choose(steering, (size_t)(key - '1'));
    else if (key == '\t' || key == ' ' || key == KEY_SHIFT_TAB)
        view_steering_choose_next(steering, key == KEY_SHIFT_TAB);
    else if (key == 'y' && !view_game_redo(player->game))
        say(player, "Nothing to redo.");
    else if (key == 'h' && hint.kind == VIEW_HINT_MOVE)
        slide_chosen(player, hint.arrow.direction);
    else if (key == 'h')
        give_hint(player);
}

static void follow_key(Player *player, int key)
{
    bool won = tsr_game_is_won(view_game_shown(player->game));
    if (key == 'u' || key == 'z' || key == '\b' || key == DELETE) {
        clear_notes(player);
        if (!view_game_undo(player->game))
            say(player, "Nothing to undo.");
    } else if (key == 'r' && won) {
        clear_notes(player);
        view_game_replay(player->game);
        greet(player);
    } else if (key == 'r') {
        clear_notes(player);
        view_game_restart(player->game);
    } else if (key >= KEY_SHIFT_UP && key <= KEY_SHIFT_RIGHT) {
        TsrCell step = view_direction_step((TsrDirection)(key - KEY_SHIFT_UP));
        player->picture.look.x += LOOK_CELLS * step.x;
        player->picture.look.y += LOOK_CELLS * step.y;
    } else if (!won) {
        follow_playing_key(player, key);
    } else if (key == '\n' || key == '\r') {
        go_to_next_level(player);
    }
}

static bool show_changes(Player *player)
{
    animate(player);
    if (player->changes & VIEW_GAME_WON)
        tell_of_win(player);
    player->changes = 0;
    return draw(player);
}

/* Returns whether the player left by choice, rather than by Ctrl-C. */
static bool follow_keys(Player *player)
{
    while (show_changes(player)) {
        int key = keyboard_read();
        if (key < KEY_UP)
            key = (unsigned char)g_ascii_tolower((char)key);
        if (key == 'q' || key == KEY_END || key == KEY_INTERRUPT)
            return key != KEY_INTERRUPT;
        if (key != KEY_REDRAW)
            follow_key(player, key);
    }
    return true;
}

static int report(const Player *player, bool by_choice, bool as_json)
{
    if (!as_json)
        cli_write(player->wins->str, player->wins->len);
    if (player->lost_win.code != TSR_OK)
        cli_note("a win was not saved: %s", player->lost_win.message);
    if (player->lost_win.code != TSR_OK && player->lost_win.code != TSR_ERROR_CANCELLED)
        return CLI_FAILED;
    if (as_json)
        result_print_json(tsr_level_entry_uuid(entry(player)), view_game_shown(player->game));
    return by_choice ? CLI_DONE : CLI_INTERRUPTED;
}

int interactive_play(const TsrStore *store, const TsrLevel *level, bool as_json)
{
    if (!keyboard_open())
        return cli_fail("playing by keyboard needs a terminal; elsewhere, give --moves");
    g_autoptr(GString) wins = g_string_new(NULL);
    Player player = {.store = store, .wins = wins};
    at_keyboard = &player;
    view_set_job_runner(run_until_a_key);
    tsr_set_wait_func(wait_to_save, &player);
    open_level(&player, level);
    bool by_choice = follow_keys(&player);
    tsr_set_wait_func(cli_wait, NULL);
    view_set_job_runner(NULL);
    at_keyboard = NULL;
    keyboard_close();

    int status = report(&player, by_choice, as_json);
    view_game_free(player.game);
    g_free(player.message);
    return status;
}
