#include "screen.h"
#include "tests/support/scratch.h"
#include "view/link.h"
#include "view/spinner/saved/aside.h"

static Scratch *new_home(void)
{
    Scratch *home = scratch_new();
    g_setenv("TESSERA_HOME", home, TRUE);
    return home;
}

static void open_link_to(const char *text)
{
    g_autofree char *fragment = view_link_pack(VIEW_LINK_WHEEL, text, NULL);
    view_spinner_open_link(spinner, fragment);
}

static void add_id(const ViewSavedWheelRow *row, void *ids)
{
    g_ptr_array_add(ids, g_strdup(row->name));
}

static GPtrArray *lists_aside(void)
{
    GPtrArray *ids = g_ptr_array_new_with_free_func(g_free);
    view_each_list_aside(add_id, ids);
    return ids;
}

static void assert_aside(guint count)
{
    g_autoptr(GPtrArray) ids = lists_aside();
    g_assert_cmpuint(ids->len, ==, count);
}

static void a_link_carries_the_entries_and_no_other_column(void)
{
    open_screen("Name,Email,Tickets\nAda,ada@example.org,3\nZoë,zoe@example.org,1\n");
    g_autofree char *fragment = view_spinner_link(spinner);
    g_autofree char *text = view_link_unpack(VIEW_LINK_WHEEL, fragment, NULL);
    g_assert_cmpstr(text, ==, "label, weight, color\nAda, 3\nZoë, 1\n");

    view_spinner_clear_entries(spinner);
    g_assert_null(view_spinner_link(spinner));
    g_assert_cmpstr(front_end.noted, ==, "There are no entries to share");
}

static void a_displaced_list_comes_back_whole_in_a_later_run(void)
{
    static const char typed[] = " Moss,Ada\\n \nB;n\n\n";
    g_autoptr(Scratch) home = new_home();
    open_screen(typed);
    view_set_setting("spinner", "whole-lines", "1");
    view_set_setting("spinner", "out", "B;n\n");
    view_set_setting("spinner", "name", "Class");
    reopen_screen();
    open_link_to("Cleo\nDev\nElif\n");
    assert_tally("3 entries");

    reopen_screen();
    g_autoptr(GPtrArray) ids = lists_aside();
    g_assert_cmpuint(ids->len, ==, 1);
    view_spinner_open_aside(spinner, ids->pdata[0]);
    g_assert_cmpstr(entries()->text, ==, typed);
    g_assert_true(entries()->reading.whole_lines);
    g_assert_cmpstr(view_saved_wheels_name(saved), ==, "Class");
    assert_tally("1 of 2 left");

    open_link_to("Finn\n");
    assert_aside(1);
    view_remove_list_aside(ids->pdata[0]);
    view_spinner_open_aside(spinner, ids->pdata[0]);
    g_assert_true(g_str_has_prefix(front_end.alerted, "Could Not Read the List: "));
    assert_tally("1 entry");
}

static void a_list_set_aside_in_format_1_keeps_opening(void)
{
    g_setenv("TESSERA_HOME", "tests/view/spinner/fixtures/format-1", TRUE);
    open_screen(NULL);
    g_autoptr(GPtrArray) ids = lists_aside();
    g_assert_cmpuint(ids->len, ==, 1);
    view_spinner_open_aside(spinner, ids->pdata[0]);
    g_assert_cmpstr(entries()->text, ==, "Zoë\nB;n\n");
    g_assert_cmpuint(entries()->shown.labels, ==, 2);
    g_assert_cmpstr(view_saved_wheels_name(saved), ==, "Class");
    assert_tally("1 of 2 left");
}

static void only_what_would_be_lost_is_set_aside(void)
{
    g_autoptr(Scratch) home = new_home();
    open_screen(NULL);
    open_link_to("Ada\nBen\n");
    g_assert_null(view_spinner_undo_offer(spinner));
    view_spinner_save(spinner);
    view_saved_wheels_agree(saved, "Pair");
    open_link_to("Cleo\nDev\n");
    assert_aside(0);

    view_spinner_spin(spinner);
    run_out();
    view_spinner_toggle_out(spinner);
    open_link_to("Cleo\nDev\n");
    view_spinner_open_link(spinner, "wheel=1eNpz");
    g_assert_true(g_str_has_prefix(front_end.alerted, "Could Not Open the Link: "));
    assert_tally("1 of 2 left");
    assert_aside(0);
}

static void a_list_that_cannot_be_set_aside_stays(void)
{
    g_autoptr(Scratch) home = new_home();
    g_autofree char *folder = g_build_filename(home, "wheels", NULL);
    g_assert_true(g_file_set_contents(folder, "", 0, NULL));
    open_screen("Ada\n");
    open_link_to("Ben\nCleo\n");
    g_assert_true(g_str_has_prefix(front_end.alerted, "Could Not Open the Link: "));
    assert_tally("1 entry");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/spinner-links/a-link-carries-the-entries-and-no-other-column",
                    a_link_carries_the_entries_and_no_other_column);
    g_test_add_func("/spinner-links/a-displaced-list-comes-back-whole-in-a-later-run",
                    a_displaced_list_comes_back_whole_in_a_later_run);
    g_test_add_func("/spinner-links/a-list-set-aside-in-format-1-keeps-opening",
                    a_list_set_aside_in_format_1_keeps_opening);
    g_test_add_func("/spinner-links/only-what-would-be-lost-is-set-aside",
                    only_what_would_be_lost_is_set_aside);
    g_test_add_func("/spinner-links/a-list-that-cannot-be-set-aside-stays",
                    a_list_that_cannot_be_set_aside_stays);
    int status = g_test_run();
    close_screen();
    return status;
}
