#include "internal/autoptr.h"
#include "tests/support/scratch.h"
#include "tests/view/spinner/screen.h"
#include "view/spinner/link.h"
#include "view/spinner/list/arrival.h"

static const char SALES[] = "Spring fair\n"
                            "No.,Name,Email,Tickets\n"
                            "770101,Ada,ada@school.example,3\n"
                            "770102,Ben,ben@school.example,1\n"
                            ",Total,,4\n";

static const ViewTable *table(void)
{
    return view_entries_table(entries());
}

static char *describe_rows(void)
{
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < view_table_count(table()); i++) {
        g_auto(ViewTableRow) row = view_spinner_table_row(spinner, i);
        g_string_append_printf(text, "%s%s|%s|%s;", row.is_ticked ? "+" : "-", row.label,
                               row.weight, row.chance);
    }
    return g_string_free(text, FALSE);
}

static void assert_rows(const char *expected)
{
    g_assert_nonnull(table());
    g_autofree char *rows = describe_rows();
    g_assert_cmpstr(rows, ==, expected);
}

static void assert_discreet(const char *text)
{
    if (strchr(text, '@') || strstr(text, "7701") || strstr(text, "87") || strstr(text, "B+"))
        g_error("something private is in: %s", text);
}

static void assert_all_is_discreet(void)
{
    g_autofree char *rows = describe_rows();
    g_autofree char *columns = g_strjoinv(";", entries()->columns);
    g_autofree char *kept = view_setting("spinner", "entries", "");
    const char *texts[] = {rows, columns, kept, entries()->text, entries()->remarks};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        assert_discreet(texts[i]);
}

static void paste_afresh(const char *text)
{
    open_screen(NULL);
    view_spinner_paste(spinner, text);
}

static void each_row_has_its_chance_or_why_it_is_out(void)
{
    paste_afresh(SALES);
    assert_rows("-Spring fair||Title;+Ada|3|75%;+Ben|1|25%;-Total||Total;");
    g_assert_cmpstr(entries()->remarks, ==, "");
    g_assert_cmpuint(entries()->shown.labels, ==, 2);
    g_assert_cmpstr(entries()->columns[entries()->shown.weights - 2], ==, "Tickets");

    view_spinner_tick_row(spinner, 3, true);
    view_spinner_tick_row(spinner, 0, true);
    view_spinner_tick_row(spinner, 1, false);
    view_spinner_tick_row(spinner, 4, true);
    assert_rows("+Spring fair|1|16.7%;-Ada||;+Ben|1|16.7%;+Total|4|66.7%;");
    g_assert_null(strstr(entries()->text, "Ada"));

    view_spinner_tick_all_rows(spinner, false);
    g_assert_false(entries()->has_fault);
    g_assert_cmpstr(entries()->text, ==, "");
    view_spinner_tick_all_rows(spinner, true);
    assert_rows("-Spring fair||Title;+Ada|3|75%;+Ben|1|25%;-Total||Total;");
}

static void ticks_keep_who_is_out_and_outlast_a_choice_of_columns(void)
{
    paste_afresh("First name,Last name,Tickets\nAda,Moss,1\nBen,Park,0\nCleo,Diaz,0\n");
    take_winners_out();
    spin_to_rest();
    front_end.changed = 0;
    view_spinner_tick_row(spinner, 1, false);
    view_spinner_tick_row(spinner, 0, false);
    view_spinner_tick_row(spinner, 0, true);
    assert_rows("+Ada Moss|1|Out;-Ben Park||;+Cleo Diaz|0|0%;");
    g_assert_false(front_end.changed & (VIEW_SPINNER_TEXT | VIEW_SPINNER_FOCUS_SPIN));

    view_spinner_choose_reading(spinner, (ViewReading){1, 0, VIEW_NO_WEIGHTS});
    assert_rows("+Ada||50%;-Ben||;+Cleo||50%;");
}

static void a_tick_during_a_spin_waits_for_it(void)
{
    paste_afresh("Name,Tickets\nAda,1\nBen,0\nCleo,0\n");
    view_spinner_spin(spinner);
    view_spinner_tick_row(spinner, 0, false);
    assert_rows("-Ada||;+Ben|0|0%;+Cleo|0|0%;");
    run_out();
    assert_history("Ada\n");
}

static void nothing_private_is_shown_saved_or_linked(void)
{
    g_autoptr(Scratch) home = scratch_new();
    g_setenv("TESSERA_HOME", home, TRUE);
    open_screen(NULL);
    view_spinner_open_file(spinner, "tests/view/spinner/list/fixtures/gradebook.csv");
    assert_tally("10 entries");
    assert_all_is_discreet();

    g_autofree char *fragment = view_spinner_link(spinner);
    g_autofree char *linked = view_linked_list(fragment, &(TsrError){0});
    g_assert_true(g_str_has_prefix(linked, "Amara Okafor\nBen Park\n"));
    assert_discreet(linked);
    view_spinner_save(spinner);
    view_saved_wheels_agree(saved, "5B");
    g_autoptr(TsrWheel) wheel = tsr_wheel_load(NULL, "5B", NULL);
    g_autofree char *text = tsr_wheel_to_text(wheel);
    g_assert_cmpstr(text, ==, linked);

    ViewReading emails_for_weights = entries()->shown;
    emails_for_weights.weights = VIEW_NO_WEIGHTS + 4;
    view_spinner_choose_reading(spinner, emails_for_weights);
    g_assert_true(entries()->has_fault);
    assert_all_is_discreet();
}

static void what_may_be_private_is_not_chosen_unasked(void)
{
    static const struct {
        const char *table;
        const char *entries;
    } cases[] = {
        {"Timestamp,Email Address,Score\n3/1/2026,a@x.org,87\n3/1/2026,b@x.org,62\n", ""},
        {"Student,Quiz\n770101,87\n770102,62\n", ""},
        {"Student,Quiz\nam7701,87\nbp7701,62\n", ""},
        {"ID,Essay\n770101,B+\n770102,A\n", ""},
        {"Name,Quiz\na@x.org,87\nb@x.org,62\n", ""},
        {"a@x.org\nb@x.org\n", ""},
        {"770101,87\n770102,62\n", ""},
        {"770101,Moss,Ada,a@x.org,87\n770102,Park,Ben,b@x.org,62\n", ""},
        {"Ada\t770101\ta@x.org\t87\n", ""},
        {"Ada\t87\nBen\t62\n", "Ada\nBen\n"},
        {"Ada, a@x.org, 87\nBen, b@x.org, 62\n", "Ada\nBen\n"},
        {"Name,Algebra,Probability\nAda,55,87\nBen,41,62\n", "Ada\nBen\n"},
        {"Name,Journal entries\nAda,87\nBen,62\n", "Ada\nBen\n"},
        {"Ada <a@x.org>; Ben <b@x.org>; Cleo <c@x.org>", "Ada\nBen\nCleo\n"},
        {"Ada Moss<a@x.org>\nBen Park(b@x.org)\n", "Ada Moss\nBen Park\n"},
        {"Student,Quiz\nAda Moss (770101),87\nBen Park [S770102],62\n", "Ada Moss\nBen Park\n"},
        {"Name,Minutes\nAda,5\n447701000123,87\nBen,9\n", "Ada\nBen\n"},
        {"Prize,Table\nHamper (10023),4\nWine (10024),5\n", "Hamper (10023)\nWine (10024)\n"},
        {"Name,Reading\nAda,Red\nBen,Green\n", "Ada\nBen\n"},
        {"Name,House\nAda,Red\nBen,Blue\n", "label, weight, color\nAda, 1, Red\nBen, 1, Blue\n"},
        {"Name,Minutes\nAda,5\nc@x.org,87\nBen,9\n", "Ada\nBen\n"},
        {"Teacher: jo@x.org\nID,Name,Mark\n1,Ada,B+\n770102,,87\n,,B+\n3,Ben,A\n", "Ada\nBen\n"},
        {"Name,Email\nAda,a@x.org\n\nPupil,Mark\nBen,87\n", ""},
        {"Name,Email\nAda,\"a@x.org\nBen,b@x.org\n", ""},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("%s", cases[i].table);
        paste_afresh(cases[i].table);
        g_assert_cmpstr(entries()->text, ==, cases[i].entries);
        g_assert_cmpint(entries()->has_fault, ==, !*cases[i].entries);
        assert_all_is_discreet();
    }
}

static void emails_are_there_for_whoever_asks(void)
{
    paste_afresh("Email,Score\na@x.org,87\nb@x.org,62\n");
    view_spinner_choose_reading(spinner, (ViewReading){.labels = 1});
    assert_rows("+a@x.org||50%;+b@x.org||50%;");

    paste_afresh("Student,Quiz\n770101,87\n770102,62\n");
    view_spinner_choose_reading(spinner, (ViewReading){.labels = 1});
    assert_rows("+770101||50%;+770102||50%;");

    paste_afresh("Name,Tickets\nAda,1\nc@x.org,2\nBen,1\n");
    assert_rows("+Ada|1|50%;-Line 3||Email or id;+Ben|1|50%;");
    view_spinner_tick_row(spinner, 1, true);
    assert_rows("+Ada|1|25%;+c@x.org|2|50%;+Ben|1|25%;");
}

static void a_bad_row_can_be_ticked_out(void)
{
    paste_afresh("Name,Tickets\nAda,1\nBen,lots\nCleo,3\n");
    g_assert_true(g_str_has_prefix(entries()->remarks, "Line 3, 'Ben': its cell is not a weight"));
    view_spinner_tick_row(spinner, 1, false);
    assert_rows("+Ada|1|25%;-Ben||;+Cleo|3|75%;");
}

static void plain_names_stay_text_and_typed_weights_count(void)
{
    paste_afresh("Moss, Ada\nPark, Ben\n");
    g_assert_null(table());
    paste_afresh("Pizza, 3, orange\nSalad\n");
    g_assert_null(table());
    view_spinner_take_file(spinner, "Pizza, 3, orange\nSalad\n", view_list_file_new(), false);
    assert_rows("+Pizza|3|75%;+Salad|1|25%;");

    g_assert_cmpint(view_route_paste("Ada\nBen\n", true), ==, VIEW_PASTE_IN_FIELD);
    g_assert_cmpint(view_route_paste("Ada, 3\nBen, 1\n", false), ==, VIEW_PASTE_IN_FIELD);
    g_assert_cmpint(view_route_paste("Ada,3", false), ==, VIEW_PASTE_IN_FIELD);
    g_assert_cmpint(view_route_paste(SALES, false), ==, VIEW_PASTE_ALONE);
    g_assert_cmpint(view_route_paste("Ada,3\nBen,1\n", false), ==, VIEW_PASTE_IN_FIELD);
    g_assert_cmpint(view_route_paste("Ada\t3\nBen\t1\n", false), ==, VIEW_PASTE_ALONE);
    g_assert_cmpint(view_route_paste("@ada.m\n@ben\n", false), ==, VIEW_PASTE_IN_FIELD);
    g_assert_cmpint(view_route_paste("a@x.org\n", false), ==, VIEW_PASTE_IN_FIELD);
    g_assert_cmpint(view_route_paste("a@x.org\nb@x.org\n", false), ==, VIEW_PASTE_ALONE);
    g_assert_cmpint(view_route_paste("Ada <a@x.org>; Ben <b@x.org>", false), ==, VIEW_PASTE_ALONE);
    g_autoptr(GString) crowd = g_string_new(NULL);
    for (int i = 0; i <= VIEW_LIST_FIELD_LINES; i++)
        g_string_append(crowd, "Ada\r\n");
    g_assert_cmpint(view_route_paste(crowd->str, false), ==, VIEW_PASTE_WITH_REST);
}

static void undo_brings_the_table_back_and_a_restart_only_its_text(void)
{
    static const char text[] = "label, weight, color\nAda, 3\n";
    paste_afresh(SALES);
    view_spinner_tick_row(spinner, 2, false);
    view_spinner_paste(spinner, "Cleo\n");
    view_spinner_undo(spinner);
    assert_rows("-Spring fair||Title;+Ada|3|100%;-Ben||;-Total||Total;");

    view_spinner_edit_as_text(spinner);
    for (int run = 0; run < 2; run++) {
        g_assert_null(table());
        g_assert_cmpstr(entries()->text, ==, text);
        reopen_screen();
    }
}

static void a_table_kept_by_an_earlier_release_gives_the_same_wheel(void)
{
    open_screen(SALES);
    assert_rows("-Spring fair||Title;+Ada|3|75%;+Ben|1|25%;-Total||Total;");
    assert_all_is_discreet();

    open_screen("Ada,a@x.org,3\nBen,b@x.org,1\n");
    assert_rows("+Ada|3|75%;+Ben|1|25%;");
    open_screen("Name,Mark\nAda,87\nc@x.org,62\nBen,1\n");
    g_assert_cmpstr(entries()->text, ==, "Ada\nc@x.org\nBen\n");
    open_screen("Name, Notes\nAda, front row\nBen, glasses\n");
    g_assert_null(table());

    static const char ambiguous[] = "Moss,Ada,Oak\nPark,Ben,Elm\n";
    open_screen(ambiguous);
    reopen_screen();
    assert_rows("");
    g_assert_cmpstr(entries()->text, ==, ambiguous);
    view_set_setting("spinner", "labels", "2");
    view_set_setting("spinner", "joined", "1");
    reopen_screen();
    assert_rows("+Ada Moss||50%;+Ben Park||50%;");
    reopen_screen();
    g_assert_cmpstr(entries()->text, ==, "Ada Moss\nBen Park\n");
    assert_tally("2 entries");
}

static void the_ticks_of_a_long_table_reach_the_wheel_before_a_spin(void)
{
    g_autoptr(GString) text = g_string_new("Name,Tickets\n");
    for (int i = 0; i < 2500; i++)
        g_string_append_printf(text, "Guest %d,1\n", i);
    paste_afresh(text->str);
    view_spinner_tick_all_rows(spinner, false);
    view_spinner_tick_row(spinner, 2499, true);
    g_assert_cmpuint(view_table_ticked(table()), ==, 1);
    assert_tally("2500 entries");
    spin_to_rest();
    assert_history("Guest 2499\n");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/spinner-table/each-row-has-its-chance-or-why-it-is-out",
                    each_row_has_its_chance_or_why_it_is_out);
    g_test_add_func("/spinner-table/ticks-keep-who-is-out-and-outlast-a-choice-of-columns",
                    ticks_keep_who_is_out_and_outlast_a_choice_of_columns);
    g_test_add_func("/spinner-table/a-tick-during-a-spin-waits-for-it",
                    a_tick_during_a_spin_waits_for_it);
    g_test_add_func("/spinner-table/nothing-private-is-shown-saved-or-linked",
                    nothing_private_is_shown_saved_or_linked);
    g_test_add_func("/spinner-table/what-may-be-private-is-not-chosen-unasked",
                    what_may_be_private_is_not_chosen_unasked);
    g_test_add_func("/spinner-table/emails-are-there-for-whoever-asks",
                    emails_are_there_for_whoever_asks);
    g_test_add_func("/spinner-table/a-bad-row-can-be-ticked-out", a_bad_row_can_be_ticked_out);
    g_test_add_func("/spinner-table/plain-names-stay-text-and-typed-weights-count",
                    plain_names_stay_text_and_typed_weights_count);
    g_test_add_func("/spinner-table/undo-brings-the-table-back-and-a-restart-only-its-text",
                    undo_brings_the_table_back_and_a_restart_only_its_text);
    g_test_add_func("/spinner-table/a-table-kept-by-an-earlier-release-gives-the-same-wheel",
                    a_table_kept_by_an_earlier_release_gives_the_same_wheel);
    g_test_add_func("/spinner-table/the-ticks-of-a-long-table-reach-the-wheel-before-a-spin",
                    the_ticks_of_a_long_table_reach_the_wheel_before_a_spin);
    int status = g_test_run();
    close_screen();
    return status;
}
