#include "frame/output.h"
#include "levels/print/board.h"
#include "levels/print/entry.h"
#include "levels/subcommands.h"
#include "view/levels/other-game.h"
#include "view/levels/wording.h"
#include "view/wording/names.h"

static void add_other_game(json_t *value, const CliLevel *found)
{
    json_object_set_new(value, "width", json_null());
    json_object_set_new(value, "height", json_null());
    json_object_set_new(value, "scores", cli_named_scores_json(found->entry, true));
}

static void print_json(const CliLevel *found)
{
    const TsrLevelEntry *entry = found->entry;
    json_t *creators = json_array();
    for (const char *const *name = tsr_level_creators(found->level); *name; name++)
        json_array_append_new(creators, json_string(*name));
    const TsrBoard *board = tsr_level_board(found->level);

    json_t *value = cli_level_json(entry);
    json_object_set_new(value, "creators", creators);
    json_object_set_new(value, "creator-score",
                        cli_score_json(tsr_level_creator_score(found->level)));
    json_object_set_new(value, "solutions",
                        json_pack("{ss?ss?}", "moves",
                                  tsr_level_entry_solution(entry, TSR_METRIC_MOVES), "distance",
                                  tsr_level_entry_solution(entry, TSR_METRIC_DISTANCE)));
    json_object_set_new(value, "fingerprint", json_string(tsr_level_fingerprint(found->level)));
    json_object_set_new(value, "width", json_integer(tsr_board_bounds(board).width));
    json_object_set_new(value, "height", json_integer(tsr_board_bounds(board).height));
    if (tsr_level_game(found->level))
        add_other_game(value, found);
    cli_print_json(value);
}

/* Prints nothing for a value that is NULL or empty. */
static void print_fact(const char *label, const char *value)
{
    if (!value || !*value)
        return;
    g_autofree char *visible = cli_visible(value);
    cli_print("%s%-15s%s %s\n", cli_style(CLI_DIM), label, cli_style(CLI_PLAIN), visible);
}

static void print_named_scores(const TsrLevelEntry *entry)
{
    const TsrBest *best = NULL;
    for (size_t i = 0; (best = tsr_level_entry_best_at(entry, i)); i++) {
        g_autofree char *name = view_shortened(tsr_best_name(best));
        g_autofree char *value = view_spell_best_value(best);
        g_autofree char *fact =
            g_strdup_printf("%s %s (%s is better%s)", name, value,
                            tsr_best_order(best) == TSR_LOWER_IS_BETTER ? "lower" : "higher",
                            tsr_best_replay(best) ? "; with a replay" : "");
        print_fact(i ? "" : "Your best", fact);
    }
}

static void print_progress(const TsrLevelEntry *entry)
{
    g_autofree char *best = view_spell_best(entry);
    const char *fewest = tsr_level_entry_solution(entry, TSR_METRIC_MOVES);
    const char *shortest = tsr_level_entry_solution(entry, TSR_METRIC_DISTANCE);
    print_fact("State", view_state_wording(tsr_level_entry_state(entry))->phrase);
    print_fact("Problem", tsr_level_entry_problem(entry));
    print_fact("Your best", best);
    print_named_scores(entry);
    if (g_strcmp0(fewest, shortest) == 0) {
        print_fact("Your solution", fewest);
    } else {
        print_fact("Fewest moves", fewest);
        print_fact("Least distance", shortest);
    }
}

static void print_board(const TsrBoard *board)
{
    g_autofree char *drawing = cli_draw_board(board, NULL);
    g_autofree char *legend = cli_draw_legend(board);
    cli_print("%s\n%s\n\n", drawing, legend);
}

static void print_level(const CliLevel *found)
{
    const TsrLevel *level = found->level;
    size_t number = tsr_level_entry_number(found->entry);
    g_autofree char *plain = view_spell_level_title(number, tsr_level_name(level));
    g_autofree char *title = cli_visible(plain);
    g_autofree char *game = view_spell_game(found->entry);
    cli_print("%s%s%s\n\n", cli_style(CLI_BOLD), title, cli_style(CLI_PLAIN));
    if (game)
        print_fact("Game", game);
    else
        print_board(tsr_level_board(level));

    char uuid[TSR_UUID_TEXT_SIZE];
    TsrScore score = tsr_level_creator_score(level);
    g_autofree char *creators = view_shortened_list(tsr_level_creators(level));
    g_autofree char *target = score.moves || score.distance ? view_spell_score(score) : NULL;
    print_fact("UUID", tsr_uuid_format(tsr_level_uuid(level), uuid));
    print_fact("Creators", creators);
    print_fact("Creator's score", target);
    print_progress(found->entry);
}

static int run(const CliCall *call)
{
    g_auto(CliLevel) found = {0};
    if (!cli_open_level(call, cli_argument(call, 0), &found))
        return CLI_FAILED;
    if (cli_given(call, "json"))
        print_json(&found);
    else
        print_level(&found);
    if (tsr_level_entry_number(found.entry) == 0)
        cli_note_damaged_order(found.store);
    return CLI_DONE;
}

const CliCommand cli_levels_show_command = {
    .name = "show",
    .arguments = "LEVEL",
    .least_arguments = 1,
    .most_arguments = 1,
    .takes_paths = true,
    .summary = "Draw a level, with its creators and your best scores",
    .details = CLI_LEVEL_HELP,
    .examples = "tessera levels show 17\n"
                "tessera levels show friend.blevel",
    .run = run,
};
