#include "commands.h"
#include "frame/output.h"
#include "frame/terminal.h"
#include "spinner/entries.h"
#include "view/spinner/teams/art.h"
#include "view/spinner/teams/wording.h"

static const CliOption options[] = {
    {"teams", CLI_COUNT, "N", "Make N teams", 1, TSR_TEAMS_MAX_PEOPLE},
    {"size", CLI_COUNT, "N", "Make the fewest teams with at most N people in each", 1,
     TSR_TEAMS_MAX_PEOPLE},
    {NULL},
};

static json_t *teams_json(ViewSplit split)
{
    json_t *teams = json_array();
    for (size_t team = 0; team < tsr_teams_count(split.teams); team++) {
        json_t *members = json_array();
        for (size_t place = 0; place < tsr_teams_size(split.teams, team); place++)
            json_array_append_new(members, json_string(view_team_member(split, team, place)));
        json_array_append_new(teams, members);
    }
    return json_pack("{so}", "teams", teams);
}

static bool print_for_people(ViewSplit split, size_t team)
{
    g_autofree char *name = view_team_name(team);
    g_autofree char *members = view_team_members(split, team);
    g_autofree char *visible = cli_visible(members);
    if (cli_has_color())
        cli_print("%s██%s ", cli_foreground(view_team_color(team)).text, cli_style(CLI_PLAIN));
    return cli_print("%s%s:%s %s\n", cli_style(CLI_BOLD), name, cli_style(CLI_PLAIN), visible);
}

static bool print_cells(ViewSplit split, size_t team)
{
    g_autofree char *line = view_team_cells(split, team);
    g_auto(GStrv) cells = g_strsplit(line, "\t", -1);
    bool is_open = true;
    for (size_t i = 0; is_open && cells[i]; i++) {
        g_autofree char *visible = cli_visible(cells[i]);
        is_open = cli_print("%s%c", visible, cells[i + 1] ? '\t' : '\n');
    }
    return is_open;
}

static void print_teams(const CliCall *call, ViewSplit split)
{
    if (cli_given(call, "json")) {
        cli_print_json(teams_json(split));
        return;
    }
    bool is_open = true;
    for (size_t team = 0; is_open && team < tsr_teams_count(split.teams); team++)
        is_open = cli_is_terminal() ? print_for_people(split, team) : print_cells(split, team);
}

static TsrTeams *draw_teams(const CliCall *call, size_t people, TsrError *error)
{
    g_autoptr(TsrRandom) random = tsr_random_new(cli_text(call, "seed"), error);
    if (!random)
        return NULL;
    return cli_given(call, "size")
               ? tsr_teams_new_by_size(people, cli_count(call, "size", 0), random, error)
               : tsr_teams_new(people, cli_count(call, "teams", 0), random, error);
}

static int run(const CliCall *call)
{
    if (!cli_at_most_one(call, "teams", "size", NULL))
        return CLI_FAILED;
    if (!cli_given(call, "teams") && !cli_given(call, "size"))
        return cli_fail("give the number of teams with --teams, or their size with --size");
    if (!cli_has_entries(call, 0))
        return cli_fail("give the people as labels, or with --file, --wheel or --range");
    g_autoptr(TsrWheel) people = cli_read_present(call, 0);
    if (!people)
        return CLI_FAILED;
    TsrError error;
    TsrTeams *teams = draw_teams(call, tsr_wheel_count(people), &error);
    if (!teams)
        return cli_report(&error);
    print_teams(call, (ViewSplit){people, teams});
    tsr_teams_free(teams);
    return CLI_DONE;
}

const CliCommand cli_teams_command = {
    .name = "teams",
    .arguments = "[LABEL...]",
    .most_arguments = CLI_MANY,
    .summary = "Split a list into teams",
    .details = "Sizes differ by at most one, and every such split is equally likely. With --size, "
               "no team is larger than N: 10 people with --size 4 make teams of 4, 3 and 3.\n"
               "Every entry is one member, whatever its weight. With --wheel, those who are absent "
               "today are left out, and those who have had their turn are not.\n"
               "Piped, each team is one line, with tabs between its members.",
    .examples = "tessera teams Ada Ben Cleo Dev Elif --teams 2\n"
                "tessera teams --file class.csv --size 4\n"
                "tessera teams --wheel 'Class 5B' --teams 2 --seed friday\n"
                "tessera teams --range 1-30 --size 5 --json",
    .options = {options, cli_entry_options, cli_seed_options},
    .run = run,
};
