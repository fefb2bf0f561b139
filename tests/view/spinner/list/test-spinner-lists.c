#include "tests/support/scratch.h"
#include "tests/view/spinner/screen.h"

static char *write_list(const Scratch *folder, const char *bytes)
{
    char *path = g_build_filename(folder, "list.txt", NULL);
    g_assert_true(g_file_set_contents(path, bytes, -1, NULL));
    return path;
}

static void add_title(const ViewSavedWheelRow *row, void *menu)
{
    g_string_append_printf(menu, "%s:%s;", row->title, row->count);
}

static void assert_menu(const char *expected)
{
    g_autoptr(GString) menu = g_string_new(NULL);
    view_saved_wheels_list(saved, add_title, menu);
    g_assert_cmpstr(menu->str, ==, expected);
}

static void undo_brings_back_the_list_its_reading_its_name_and_who_was_out(void)
{
    open_screen("Ada, 0\nBen\n");
    view_set_setting("spinner", "whole-lines", "1");
    view_set_setting("spinner", "out", "Ben\n");
    view_set_setting("spinner", "name", "Class");
    reopen_screen();
    view_spinner_paste(spinner, "Ben\r\nCleo\r\nDev");
    g_assert_cmpstr(view_spinner_undo_offer(spinner), ==, "Entries replaced");
    g_assert_cmpstr(view_saved_wheels_title(saved), ==, "Saved Wheels");
    assert_tally("3 entries");

    view_spinner_undo(spinner);
    g_assert_null(view_spinner_undo_offer(spinner));
    g_assert_cmpstr(entries()->text, ==, "Ada, 0\nBen\n");
    g_assert_cmpstr(view_saved_wheels_title(saved), ==, "Class");
    assert_tally("1 of 2 left");
}

static void a_spin_withdraws_the_offer_to_undo(void)
{
    open_screen(NULL);
    view_spinner_paste(spinner, "Ada");
    view_spinner_spin(spinner);
    g_assert_null(view_spinner_undo_offer(spinner));
    view_spinner_undo(spinner);
    assert_tally("1 entry");
}

static void what_is_no_list_changes_nothing(void)
{
    g_autoptr(Scratch) folder = scratch_new();
    g_autofree char *path = write_list(folder, "PK\3\4");
    open_screen(NULL);
    view_spinner_paste(spinner, NULL);
    g_assert_cmpstr(front_end.noted, ==, "There is no text to paste");
    view_spinner_open_file(spinner, path);
    g_assert_true(g_str_has_prefix(front_end.alerted, "Could Not Read the List: "));

    g_autoptr(GString) crowd = g_string_new(NULL);
    for (int i = 0; i <= TSR_WHEEL_MAX_ENTRIES; i++)
        g_string_append(crowd, "Ada\n");
    view_spinner_paste(spinner, crowd->str);
    g_assert_null(view_spinner_undo_offer(spinner));
    assert_tally("6 entries");
}

static void an_ambiguous_list_offers_its_columns_and_the_choice_goes_with_the_text(void)
{
    open_screen(NULL);
    type_entries(spinner, "Moss,Ada\nMoss,Ada\n");
    view_spinner_read_edits(spinner);
    g_assert_true(entries()->has_fault && entries()->needs_choices);
    g_assert_null(strstr(entries()->remarks, "(--"));
    g_assert_cmpstrv(entries()->columns, ((const char *[]){"1: Moss", "2: Ada", NULL}));

    view_spinner_choose_reading(spinner, (ViewReading){.labels = 2, .joined = 1});
    view_spinner_spin(spinner);
    run_out();
    assert_history("Ada Moss\n");
    type_entries(spinner, "");
    g_assert_cmpuint(entries()->reading.labels, ==, 0);
}

static void a_file_that_fits_no_default_encoding_asks_for_one(void)
{
    g_autoptr(Scratch) folder = scratch_new();
    g_autofree char *bytes = g_convert("山田\n佐々木\n", -1, "CP932", "UTF-8", NULL, NULL, NULL);
    g_autofree char *path = write_list(folder, bytes);
    open_screen("Ada\n");
    view_spinner_open_file(spinner, path);
    g_assert_cmpstr(front_end.alerted, ==, "");
    g_assert_cmpstr(entries()->text, ==, "");
    g_assert_true(g_str_has_suffix(entries()->file->remarks, "choose its encoding"));
    g_assert_cmpstr(view_list_file_menu_title(entries()->file), ==, "Encoding");
    g_assert_cmpstr(entries()->file->choices[9], ==, "Japanese");

    view_spinner_reopen_file(spinner, 9);
    view_spinner_reopen_file(spinner, 99);
    g_assert_cmpstr(entries()->text, ==, "山田\n佐々木\n");
    g_assert_cmpstr(entries()->file->remarks, ==, "");
    view_spinner_undo(spinner);
    g_assert_cmpstr(entries()->text, ==, "Ada\n");
    g_assert_null(entries()->file);
}

static void an_edit_parts_the_text_from_its_file(void)
{
    g_autoptr(Scratch) folder = scratch_new();
    g_autofree char *path = write_list(folder, "Zo\xEB\n");
    open_screen(NULL);
    view_spinner_open_file(spinner, path);
    g_assert_nonnull(strstr(entries()->file->remarks, "Windows-1252"));
    type_entries(spinner, "Zoë\nBen\n");
    view_spinner_reopen_file(spinner, 1);
    view_spinner_read_edits(spinner);
    g_assert_cmpstr(entries()->text, ==, "Zoë\nBen\n");
}

static void only_a_sound_list_is_saved(void)
{
    open_screen("");
    view_spinner_save(spinner);
    g_assert_cmpstr(front_end.noted, ==, "There are no entries to save");
    type_entries(spinner, "Moss,Ada\nMoss,Ada\n");
    view_spinner_save(spinner);
    g_assert_cmpstr(front_end.noted, ==, "Correct the entries first");
}

static void a_saved_wheel_is_replaced_or_removed_only_after_a_question(void)
{
    g_autoptr(Scratch) home = scratch_new();
    g_setenv("TESSERA_HOME", home, TRUE);
    open_screen("Soup\n");
    view_spinner_save(spinner);
    view_saved_wheels_agree(saved, "Lunch");
    g_assert_cmpstr(front_end.noted, ==, "Saved “Lunch”");

    type_entries(spinner, "Soup\nRamen\n");
    view_spinner_save(spinner);
    view_saved_wheels_agree(saved, "Lunch");
    g_assert_cmpint(view_saved_wheels_question(saved)->kind, ==, VIEW_ASK_TO_REPLACE_WHEEL);
    assert_menu("Classic Colours:;Lunch:1;");
    view_saved_wheels_agree(saved, NULL);
    view_spinner_open_saved(spinner, NULL);
    assert_tally("6 entries");
    view_spinner_open_saved(spinner, "Lunch");
    assert_tally("2 entries");

    view_saved_wheels_remove(saved, "Lunch");
    assert_menu("Classic Colours:;Lunch:2;");
    view_saved_wheels_agree(saved, NULL);
    assert_menu("Classic Colours:;");
    g_assert_cmpstr(view_saved_wheels_name(saved), ==, "");
    view_spinner_open_saved(spinner, "Lunch");
    g_assert_true(g_str_has_prefix(front_end.alerted, "Could Not Open the Wheel: "));
}

static void a_long_table_is_condensed_to_its_entries(void)
{
    g_autofree char *essay = g_strnfill(900, 'x');
    g_autoptr(GString) table = g_string_new("Name,Comments\n");
    g_autoptr(GString) essays = g_string_new(NULL);
    for (int i = 0; i < 1300; i++) {
        g_string_append_printf(table, "Ada,%s\n", essay);
        g_string_append_printf(essays, "%s\n", essay);
    }
    TsrError error;
    ViewListFile *file = view_list_file_new();
    g_assert_null(view_list_file_condense(g_strdup(essays->str), 1, file, &error));
    g_assert_cmpint(error.code, ==, TSR_ERROR_LIMIT);

    g_autofree char *text = view_list_file_condense(g_strdup(table->str), 1, file, &error);
    open_screen(NULL);
    view_spinner_take_file(spinner, text, file, false);
    assert_tally("1300 entries");
    g_assert_true(g_str_has_prefix(entries()->file->remarks, "The list is long"));
    g_assert_false(view_list_file_has_menu(entries()->file));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/spinner-lists/undo-brings-back-the-list-its-reading-its-name-and-who-was-out",
                    undo_brings_back_the_list_its_reading_its_name_and_who_was_out);
    g_test_add_func("/spinner-lists/a-spin-withdraws-the-offer-to-undo",
                    a_spin_withdraws_the_offer_to_undo);
    g_test_add_func("/spinner-lists/what-is-no-list-changes-nothing",
                    what_is_no_list_changes_nothing);
    g_test_add_func(
        "/spinner-lists/an-ambiguous-list-offers-its-columns-and-the-choice-goes-with-the-text",
        an_ambiguous_list_offers_its_columns_and_the_choice_goes_with_the_text);
    g_test_add_func("/spinner-lists/a-file-that-fits-no-default-encoding-asks-for-one",
                    a_file_that_fits_no_default_encoding_asks_for_one);
    g_test_add_func("/spinner-lists/an-edit-parts-the-text-from-its-file",
                    an_edit_parts_the_text_from_its_file);
    g_test_add_func("/spinner-lists/only-a-sound-list-is-saved", only_a_sound_list_is_saved);
    g_test_add_func("/spinner-lists/a-saved-wheel-is-replaced-or-removed-only-after-a-question",
                    a_saved_wheel_is_replaced_or_removed_only_after_a_question);
    g_test_add_func("/spinner-lists/a-long-table-is-condensed-to-its-entries",
                    a_long_table_is_condensed_to_its_entries);
    int status = g_test_run();
    close_screen();
    return status;
}
