#include "commands.h"
#include "frame/output.h"
#include "frame/terminal.h"
#include "internal/autoptr.h"
#include "levels/open.h"
#include "levels/print/board.h"
#include "levels/print/entry.h"
#include "play/interactive.h"
#include "play/result.h"
#include "view/play/stored-level.h"

static const CliOption options[] = {
    {"moves", CLI_TEXT, "MOVES", "Play these moves, such as \"1,0D 1,2R\", and stop"},
    {NULL},
};

static void print_position(const TsrGame *game)
{
    TsrBoard *position = tsr_game_position(game);
    g_autofree char *picture = cli_draw_board(position, NULL);
    tsr_board_free(position);
    cli_print("%s\n", picture);
}

static void print_win(const ViewStoredLevel *stored, const ViewWin *win)
{
    g_autofree char *result = view_spell_win(win);
    cli_print("%s\n", result);
    /* A script reads one line for a win. */
    if (!cli_is_terminal())
        return;
    g_auto(ViewMilestone) milestone = view_stored_level_milestone(stored, win);
    g_autofree char *news = result_spell_milestone(&milestone);
    cli_print("%s", news);
}

static int replay(const CliLevel *found, TsrGame *game, const char *moves, bool quiet)
{
    TsrError error;
    size_t count = 0;
    TsrMove *parsed = tsr_moves_parse(moves, &count, &error);
    if (!parsed)
        return cli_report(&error);
    bool legal = true;
    for (size_t i = 0; i < count && legal; i++)
        legal = tsr_game_play(game, parsed[i], NULL, &error);
    tsr_free(parsed);

    if (!quiet && cli_is_terminal())
        print_position(game);
    if (!legal) {
        cli_note("move %zu: %s", (size_t)tsr_game_score(game).moves + 1, error.message);
        return CLI_NO;
    }
    if (!tsr_game_is_won(game)) {
        cli_note("those moves don't win: a plate is still without power");
        return CLI_NO;
    }
    g_autoptr(ViewStoredLevel) stored = view_stored_level_new(found->store, found->level);
    ViewWin win = view_stored_level_record_win(stored, game);
    if (win.unsaved.code != TSR_OK) {
        cli_note("the moves win, but that was not saved: %s", win.unsaved.message);
        return win.unsaved.code == TSR_ERROR_CANCELLED ? CLI_INTERRUPTED : CLI_FAILED;
    }
    if (!quiet)
        print_win(stored, &win);
    return CLI_DONE;
}

static int run(const CliCall *call)
{
    g_auto(CliLevel) found = {0};
    if (!cli_open_level(call, cli_argument(call, 0), &found))
        return CLI_FAILED;
    TsrError error;
    g_autoptr(TsrGame) game = tsr_level_check_playable(found.level, &error)
                                  ? tsr_game_new(tsr_level_board(found.level), &error)
                                  : NULL;
    if (!game) {
        g_autofree char *name = cli_name_text(tsr_level_name(found.level));
        return cli_fail("'%s' can't be played %s: %s", name,
                        tsr_level_game(found.level) ? "here" : "yet", error.message);
    }

    bool as_json = cli_given(call, "json");
    const char *moves = cli_text(call, "moves");
    if (!moves)
        return interactive_play(found.store, found.level, as_json);
    int status = replay(&found, game, moves, as_json);
    if (as_json && status != CLI_FAILED)
        result_print_json(tsr_level_uuid(found.level), game);
    return status;
}

const CliCommand cli_play_command = {
    .name = "play",
    .arguments = "LEVEL",
    .least_arguments = 1,
    .most_arguments = 1,
    .takes_paths = true,
    .summary = "Play a level in the terminal",
    .details = "Slide a matching block onto every plate. A block slides until it meets a wall or "
               "another block. A win keeps your fewest moves and your least distance, each on its "
               "own.\n"
               "  Arrows, w a s d    slide the chosen block\n"
               "  Tab, Space, 1-9    choose a block\n"
               "  u, y, r            undo, redo, restart\n"
               "  h                  show a hint; again, make that move\n"
               "  Shift and arrows   look around a board that is larger than the screen\n"
               "  Enter              after a win, go on to the next level\n"
               "  q                  quit\n"
               "A move is the block's cell x,y, counted from 0 at the top left, and then U, D, L "
               "or R. With --moves, the exit status is 1 if they don't win.\n" CLI_LEVEL_HELP,
    .examples = "tessera play 1\n"
                "tessera play maze.blevel\n"
                "tessera play maze.blevel --moves \"1,0D 1,2R\"",
    .options = {options, cli_store_options},
    .run = run,
};
