#include "frame/output.h"
#include "levels/print/board.h"
#include "levels/print/entry.h"
#include "levels/subcommands.h"
#include "view/levels/wording.h"
#include "view/wording/names.h"

static void print_json(const CliLevel *found)
{
    const TsrLevelEntry *entry = found->entry;
    json_t *creators = json_array();
    for (const char *const *name = tsr_level_creators(found->level); *name; name++)
        json_array_append_new(creators, json_string(*name));
    const TsrBoard *board = tsr_level_board(found->level);
    char fingerprint[TSR_FINGERPRINT_SIZE];
    tsr_board_fingerprint(board, fingerprint);

    json_t *value = cli_level_json(entry);
    json_object_set_new(value, "creators", creators);
    json_object_set_new(value, "creator-score",
                        cli_score_json(tsr_level_creator_score(found->level)));
    json_object_set_new(value, "solutions",
                        json_pack("{ss?ss?}", "moves",
                                  tsr_level_entry_solution(entry, TSR_METRIC_MOVES), "distance",
                                  tsr_level_entry_solution(entry, TSR_METRIC_DISTANCE)));
    json_object_set_new(value, "fingerprint", json_string(fingerprint));
    json_object_set_new(value, "width", json_integer(tsr_board_bounds(board).width));
    json_object_set_new(value, "height", json_integer(tsr_board_bounds(board).height));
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

static void print_progress(const TsrLevelEntry *entry)
{
    g_autofree char *best = view_spell_best(entry);
    const char *fewest = tsr_level_entry_solution(entry, TSR_METRIC_MOVES);
    const char *shortest = tsr_level_entry_solution(entry, TSR_METRIC_DISTANCE);
    print_fact("State", view_state_wording(tsr_level_entry_state(entry))->phrase);
    print_fact("Problem", tsr_level_entry_problem(entry));
    print_fact("Your best", best);
    if (g_strcmp0(fewest, shortest) == 0) {
        print_fact("Your solution", fewest);
    } else {
        print_fact("Fewest moves", fewest);
        print_fact("Least distance", shortest);
    }
}

static void print_level(const CliLevel *found)
{
    const TsrLevel *level = found->level;
    size_t number = tsr_level_entry_number(found->entry);
    g_autofree char *plain = view_spell_level_title(number, tsr_level_name(level));
    g_autofree char *title = cli_visible(plain);
    g_autofree char *board = cli_draw_board(tsr_level_board(level), NULL);
    g_autofree char *legend = cli_draw_legend(tsr_level_board(level));
    cli_print("%s%s%s\n\n%s\n%s\n\n", cli_style(CLI_BOLD), title, cli_style(CLI_PLAIN), board,
              legend);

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
