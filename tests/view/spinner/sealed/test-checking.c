#include "tests/view/spinner/sealed/room.h"

/* Made in a browser: two winners among six tickets, three of which are Zoë's. */
static const char LINK[] = "tests/view/spinner/sealed/fixtures/format-1/receipt.link";

static char *fixture(void)
{
    char *link = NULL;
    g_assert_true(g_file_get_contents(LINK, &link, NULL, NULL));
    return link;
}

static ViewSealed *follow_link(void)
{
    g_autofree char *link = fixture();
    ViewSealed *sealed = view_sealed_new(front_end_listener);
    view_sealed_check_link(sealed, link);
    assert_step(sealed, VIEW_SEALED_HOLDS);
    return sealed;
}

static void test_a_link_of_format_1_is_replayed_and_writes_nothing(void)
{
    g_autoptr(Scratch) home = new_home();
    g_autoptr(ViewSealed) sealed = follow_link();
    const ViewStage *stage = view_sealed_stage(sealed);
    g_autoptr(GString) seen = g_string_new(NULL);
    for (size_t place = 1; place <= 2; place++) {
        g_assert_true(front_end.changed & VIEW_SPINNER_AWAIT_NEXT);
        front_end.changed = 0;
        view_sealed_spin_next(sealed);
        run_out(sealed);
        g_string_append_printf(seen, "%zu. %s|\n", place, stage->banner.text);
    }
    view_sealed_spin_next(sealed);
    g_assert_null(stage->spin);
    g_autofree char *winners = winners_of(sealed);
    g_assert_cmpstr(winners, ==, seen->str);
    view_sealed_leave(sealed);
    g_autoptr(GDir) folder = g_dir_open(home, 0, NULL);
    g_assert_null(g_dir_read_name(folder));
}

static void assert_nothing_of_a_draw(const ViewSealed *sealed)
{
    const ViewSealedPage *page = view_sealed_page(sealed);
    g_autofree char *winners = winners_of(sealed);
    g_assert_cmpstr(winners, ==, "");
    g_assert_false(page->can_spin || page->can_show_all || page->has_receipt);
    g_assert_null(view_sealed_stage(sealed)->spin);
    g_assert_cmpint(view_sealed_stage(sealed)->banner.kind, ==, VIEW_BANNER_PROMPT);
}

static void test_a_receipt_that_fails_shows_no_draw(void)
{
    g_autoptr(Scratch) home = new_home();
    g_autoptr(ViewSealed) sealed = follow_link();
    view_sealed_spin_next(sealed);
    g_autofree char *receipt = view_sealed_receipt(sealed);
    g_autoptr(GString) changed = g_string_new(receipt);
    g_assert_cmpuint(g_string_replace(changed, "Zoë", "Zoe", 0), >, 0);
    view_sealed_check(sealed, changed->str, changed->len, NULL);
    g_assert_cmpstr(view_sealed_page(sealed)->heading, ==, "This Receipt Does Not Hold");
    g_assert_nonnull(strstr(view_sealed_page(sealed)->body, "seal does not match"));
    assert_nothing_of_a_draw(sealed);

    g_autofree char *link = fixture();
    link[100] = '\0';
    view_sealed_check_link(sealed, link);
    g_assert_cmpstr(view_sealed_page(sealed)->heading, ==, "This Could Not Be Checked");
    assert_nothing_of_a_draw(sealed);
}

static void test_a_verdict_names_no_folder(void)
{
    g_autoptr(Scratch) home = new_home();
    g_autoptr(ViewSealed) sealed = view_sealed_new(front_end_listener);
    g_autofree char *path = g_build_filename(home, "prize.json", NULL);
    view_sealed_check_file(sealed, path);
    g_assert_nonnull(strstr(view_sealed_page(sealed)->body, "prize.json"));
    g_assert_null(strstr(view_sealed_page(sealed)->body, home));

    const char *later = "{\"kind\": \"tessera raffle\", \"format\": 2}";
    g_assert_true(g_file_set_contents(path, later, -1, NULL));
    view_sealed_check_file(sealed, path);
    g_assert_true(g_str_has_prefix(view_sealed_page(sealed)->body, "Format 2 needs a newer"));
}

static void test_a_raffle_sealed_elsewhere_waits_for_its_receipt(void)
{
    g_autoptr(Scratch) home = new_home();
    const char *path = "tests/src/raffle/fixtures/format-1/sealed.json";
    g_autoptr(ViewSealed) sealed = enter("Ada,Ben");
    seal_and_draw(sealed, "1");
    view_sealed_show_all(sealed);
    g_assert_false(view_sealed_take_up(path));
    view_sealed_check_file(sealed, path);
    g_assert_nonnull(strstr(view_sealed_page(sealed)->body, "Ask its host for the receipt"));
    assert_nothing_of_a_draw(sealed);
}

static void test_only_a_whole_seal_matches(void)
{
    g_autoptr(Scratch) home = new_home();
    g_autoptr(ViewSealed) sealed = follow_link();
    const ViewSealedPage *page = view_sealed_page(sealed);
    g_autofree char *seal = view_sealed_seal_text(sealed);
    g_autofree char *loud = g_strdelimit(g_ascii_strup(seal, -1), "0", 'O');
    g_autofree char *pasted = g_strconcat("The seal: ", loud, ".", NULL);
    view_sealed_compare(sealed, pasted);
    g_assert_cmpint(page->match, ==, VIEW_SEAL_MATCHES);
    g_autofree char *most = g_strndup(seal, strlen(seal) - 1);
    view_sealed_compare(sealed, most);
    g_assert_cmpint(page->match, ==, VIEW_SEAL_UNCOMPARED);

    view_sealed_show_all(sealed);
    seal[11] = seal[11] == 'a' ? 'b' : 'a';
    view_sealed_compare(sealed, seal);
    g_assert_cmpstr(page->comparison, ==, "The seals differ in group 3.");
    g_assert_null(strstr(page->heading, "Holds"));
    assert_nothing_of_a_draw(sealed);
}

static void test_a_name_is_found_without_its_case_or_accents(void)
{
    g_autoptr(Scratch) home = new_home();
    g_autoptr(ViewSealed) sealed = follow_link();
    g_autoptr(GString) rows = g_string_new(NULL);
    view_sealed_each_entry(sealed, " ZOE", add_line, rows);
    g_assert_true(g_regex_match_simple("^Zoë\\|.*3 entries · .*%\n$", rows->str, 0, 0));
}

static void test_a_long_list_is_cut_on_screen_and_refused_as_a_link(void)
{
    g_autoptr(Scratch) home = new_home();
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GString) labels = g_string_new("Ada");
    for (int i = 1; i < 4000; i++)
        g_string_append_printf(labels, ",%.17f %.17f", g_rand_double(random),
                               g_rand_double(random));
    g_autoptr(ViewSealed) sealed = enter(labels->str);
    seal_and_draw(sealed, "1");
    view_sealed_show_all(sealed);
    g_autoptr(GString) rows = g_string_new(NULL);
    g_assert_cmpuint(view_sealed_each_entry(sealed, "", add_line, rows), ==,
                     4000 - VIEW_SPINNER_MOST_ROWS);
    TsrError error;
    g_assert_null(view_sealed_link(sealed, &error));
    assert_error_says(error, TSR_ERROR_LIMIT, "send the file");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/receipt/format-1", test_a_link_of_format_1_is_replayed_and_writes_nothing);
    g_test_add_func("/receipt/fails", test_a_receipt_that_fails_shows_no_draw);
    g_test_add_func("/receipt/no-folder", test_a_verdict_names_no_folder);
    g_test_add_func("/receipt/undrawn", test_a_raffle_sealed_elsewhere_waits_for_its_receipt);
    g_test_add_func("/receipt/compare", test_only_a_whole_seal_matches);
    g_test_add_func("/receipt/search", test_a_name_is_found_without_its_case_or_accents);
    g_test_add_func("/receipt/long", test_a_long_list_is_cut_on_screen_and_refused_as_a_link);
    return g_test_run();
}
