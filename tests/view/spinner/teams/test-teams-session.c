#include <string.h>

#include "tests/view/spinner/screen.h"
#include "view/spinner/teams/session.h"
#include "view/spinner/teams/wording.h"

static const char CLASS[] = "Ada\nBen\nCleo\nDev\nElif\nFinn\nGrace\nHiro\nImani\nJonas\n";

static ViewTeams *reopen_teams(void)
{
    ViewTeams *teams = view_teams_new(front_end_listener, "tests");
    view_teams_refresh(teams, spinner);
    return teams;
}

static ViewTeams *open_teams(const char *entries)
{
    open_screen(entries);
    return reopen_teams();
}

static char *text_of(const ViewTeams *teams)
{
    return view_teams_text(view_teams_page(teams)->split);
}

static bool still_shows(const ViewTeams *teams, const char *before)
{
    g_autofree char *now = text_of(teams);
    return g_str_equal(now, before);
}

static void teams_stay_until_they_are_shuffled_or_the_people_change(void)
{
    g_autoptr(ViewTeams) teams = open_teams(CLASS);
    g_autofree char *first = text_of(teams);
    take_winners_out();
    spin_to_rest();
    front_end.changed = 0;
    view_teams_refresh(teams, spinner);
    g_assert_true(still_shows(teams, first));
    g_assert_false(front_end.changed & VIEW_TEAMS_SPLIT);

    view_teams_shuffle(teams);
    g_assert_false(still_shows(teams, first));
    g_assert_true(front_end.changed & VIEW_TEAMS_SPLIT);

    view_spinner_set_absent(spinner, "Cleo", true);
    view_teams_refresh(teams, spinner);
    g_assert_null(strstr(view_teams_page(teams)->reading, "Cleo"));
    g_assert_cmpstr(view_teams_page(teams)->summary, ==, "1 team of 5 and 1 of 4");
    g_assert_cmpstr(view_teams_page(teams)->absence, ==, "Absent today: Cleo");
}

static void latecomers_join_the_smallest_teams_and_nobody_moves(void)
{
    open_screen(CLASS);
    view_spinner_set_absent(spinner, "Ben", true);
    view_spinner_set_absent(spinner, "Hiro", true);
    g_autoptr(ViewTeams) teams = reopen_teams();
    view_teams_set_number(teams, 3);
    g_auto(GStrv) before = g_strsplit(view_teams_page(teams)->reading, "\n", -1);
    view_spinner_set_absent(spinner, "Hiro", false);
    view_teams_refresh(teams, spinner);
    view_spinner_set_absent(spinner, "Ben", false);
    view_teams_refresh(teams, spinner);
    g_autofree char *after =
        g_strdup_printf("%s, Ben\n%s\n%s, Hiro\n", before[0], before[1], before[2]);
    g_assert_true(still_shows(teams, after));
    view_teams_refresh(teams, spinner);
    g_assert_true(still_shows(teams, after));
}

static void only_another_number_of_teams_shuffles(void)
{
    g_autoptr(ViewTeams) teams = open_teams(CLASS);
    view_teams_set_number(teams, 3);
    g_autofree char *three = text_of(teams);
    view_teams_set_by_size(teams, true);
    g_assert_cmpint(view_teams_page(teams)->number, ==, 4);
    g_assert_true(still_shows(teams, three));
    view_teams_set_number(teams, 3);
    g_assert_cmpstr(view_teams_page(teams)->summary, ==, "2 teams of 3 and 2 of 2");
    view_teams_set_number(teams, 99);
    g_assert_cmpstr(view_teams_page(teams)->summary, ==, "1 team of 10");
}

static void the_choice_is_remembered_through_a_smaller_class(void)
{
    g_autoptr(ViewTeams) teams = open_teams(CLASS);
    view_teams_set_by_size(teams, true);
    view_teams_set_number(teams, 5);
    type_entries(spinner, "Ada\nBen");
    view_spinner_settle(spinner);
    view_teams_refresh(teams, spinner);
    g_assert_cmpint(view_teams_page(teams)->number, ==, 2);

    type_entries(spinner, CLASS);
    view_spinner_settle(spinner);
    g_autoptr(ViewTeams) later = reopen_teams();
    g_assert_true(view_teams_page(later)->is_by_size);
    g_assert_cmpstr(view_teams_page(later)->summary, ==, "2 teams of 5");
}

static void the_teams_and_the_absent_are_announced(void)
{
    g_autoptr(ViewTeams) teams = open_teams("Name,Tickets\nAda,0\nBen,5\nCleo,1");
    view_spinner_set_absent(spinner, "Cleo", true);
    view_teams_refresh(teams, spinner);
    view_teams_set_number(teams, 1);
    g_assert_cmpstr(front_end.announced, ==, "1 team of 2. Team 1: Ada, Ben. Absent today: Cleo.");
}

static void with_nobody_it_says_why(void)
{
    g_autoptr(ViewTeams) teams = open_teams(CLASS);
    g_auto(GStrv) names = g_strsplit(CLASS, "\n", -1);
    for (size_t i = 0; *names[i]; i++)
        view_spinner_set_absent(spinner, names[i], true);
    view_teams_refresh(teams, spinner);
    view_teams_shuffle(teams);
    g_assert_null(view_teams_page(teams)->split.teams);
    g_assert_cmpstr(front_end.announced, ==, "Everyone is absent today.");
    g_assert_true(g_str_has_suffix(view_teams_page(teams)->absence, "Elif, Finn and 4 more"));

    type_entries(spinner, "");
    view_spinner_settle(spinner);
    view_teams_refresh(teams, spinner);
    g_assert_cmpstr(view_teams_page(teams)->placeholder, ==,
                    "Add names to the wheel to make teams.");
    g_assert_cmpstr(front_end.alerted, ==, "");
}

static void copied_names_stay_apart_and_never_start_a_formula(void)
{
    g_autoptr(ViewTeams) teams =
        open_teams("label,weight\n=1+1,1\n\"Moss, Ada\",1\n\"x;@y,\"\"-z\",1\n+5,1");
    view_teams_set_number(teams, 1);
    g_autofree char *text = text_of(teams);
    g_assert_cmpstr(text, ==, "Team 1: =1+1; Moss, Ada; x; @y, \"-z; +5\n");
}

static void a_crowd_is_summed_up_aloud_and_copied_whole(void)
{
    open_screen(NULL);
    g_assert_null(view_spinner_open_range(spinner, "1-2501"));
    g_autoptr(ViewTeams) teams = reopen_teams();
    view_teams_announce(teams);
    g_assert_cmpstr(front_end.announced, ==, "1 team of 1,251 and 1 of 1,250.");
    g_assert_true(g_str_has_suffix(view_teams_page(teams)->reading, "to read the rest."));
    g_autofree char *text = text_of(teams);
    g_auto(GStrv) pieces = g_strsplit_set(text, ",:", -1);
    g_assert_cmpuint(g_strv_length(pieces), ==, 2501 + 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/teams/kept", teams_stay_until_they_are_shuffled_or_the_people_change);
    g_test_add_func("/teams/latecomers", latecomers_join_the_smallest_teams_and_nobody_moves);
    g_test_add_func("/teams/choice", only_another_number_of_teams_shuffles);
    g_test_add_func("/teams/remembered", the_choice_is_remembered_through_a_smaller_class);
    g_test_add_func("/teams/announced", the_teams_and_the_absent_are_announced);
    g_test_add_func("/teams/nobody", with_nobody_it_says_why);
    g_test_add_func("/teams/copied", copied_names_stay_apart_and_never_start_a_formula);
    g_test_add_func("/teams/crowd", a_crowd_is_summed_up_aloud_and_copied_whole);
    int status = g_test_run();
    close_screen();
    return status;
}
