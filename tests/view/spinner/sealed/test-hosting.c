#include <glib/gstdio.h>

#include "tests/view/spinner/sealed/room.h"

#define PEOPLE "Ada,Ben,Ada,Cleo,Dev"

static void assert_refusal(char *refusal, const char *expected)
{
    g_assert_cmpstr(refusal, ==, expected);
    g_free(refusal);
}

static void test_the_setup_refuses_what_cannot_be_drawn(void)
{
    g_autoptr(Scratch) home = new_home();
    g_autoptr(ViewSealed) sealed = enter(PEOPLE);
    g_assert_true(view_sealed_page(sealed)->offers_once);
    const char *counts[] = {"", "0", "-1", "two", "1.5", "5", "99999999999999999999999"};
    for (size_t i = 0; i < G_N_ELEMENTS(counts); i++)
        assert_refusal(view_sealed_seal(sealed, counts[i], true), "Choose from 1 to 4 winners.");
    g_assert_false(view_sealed_is_under_way());
    g_assert_null(view_sealed_seal(sealed, " 5 ", false));
    g_assert_cmpstr(view_sealed_page(sealed)->rules, ==, "Fair: 5 winners from 5 entries");
    view_sealed_ask_numbers(sealed);
    assert_refusal(view_sealed_draw(sealed, " \n"), "Type the numbers that the room calls out.");

    g_autoptr(Scratch) another = new_home();
    g_autoptr(ViewSealed) empty = enter("");
    assert_refusal(view_sealed_seal(empty, "1", true), "Nobody on the wheel can win.");
}

/* The session that was there is freed with no chance to write, as in a crash. */
static void restart(ViewSealed **sealed, ViewSealedStep step, const char *seal)
{
    view_sealed_free(*sealed);
    g_assert_true(view_sealed_is_under_way());
    *sealed = enter("Someone,Else");
    assert_step(*sealed, step);
    g_assert_cmpstr(view_sealed_page(*sealed)->seal, ==, seal);
}

static void test_a_restart_comes_back_to_each_step(void)
{
    g_autoptr(Scratch) home = new_home();
    g_autoptr(ViewSealed) sealed = enter(PEOPLE);
    g_assert_null(view_sealed_seal(sealed, "2", true));
    g_autofree char *seal = g_strdup(view_sealed_page(sealed)->seal);
    g_assert_true(g_regex_match_simple("^(([0-9a-f]{4} ){3}[0-9a-f]{4}(\n|$)){4}$", seal, 0, 0));
    restart(&sealed, VIEW_SEALED_SEAL, seal);
    view_sealed_ask_numbers(sealed);
    restart(&sealed, VIEW_SEALED_NUMBERS, seal);
    g_assert_null(view_sealed_draw(sealed, "7\n19"));
    restart(&sealed, VIEW_SEALED_WINNERS, seal);
    g_assert_cmpstr(view_sealed_page(sealed)->numbers, ==, "7 19");

    view_sealed_spin(sealed);
    run_out(sealed);
    g_autofree char *first = g_strdup(view_sealed_stage(sealed)->banner.text);
    restart(&sealed, VIEW_SEALED_WINNERS, seal);
    g_assert_cmpstr(view_sealed_stage(sealed)->banner.text, ==, first);
    view_sealed_spin(sealed);
    restart(&sealed, VIEW_SEALED_WINNERS, seal);
    g_assert_true(view_sealed_page(sealed)->has_receipt);
    g_assert_cmpstr(view_sealed_stage(sealed)->caption.winners[0], ==, first);

    view_sealed_leave(sealed);
    g_assert_false(view_sealed_is_under_way());
    g_autoptr(ViewSealed) later = enter(PEOPLE);
    assert_step(later, VIEW_SEALED_WINNERS);
    g_assert_true(view_sealed_is_under_way());
}

static void test_a_raffle_left_on_screen_in_format_1_goes_on(void)
{
    front_end_reset();
    g_setenv("TESSERA_HOME", "tests/view/spinner/sealed/fixtures/format-1", TRUE);
    g_assert_true(view_sealed_is_under_way());
    g_autoptr(ViewSealed) sealed = enter(PEOPLE);
    g_assert_cmpuint(view_sealed_stage(sealed)->caption.count, ==, 1);
    g_assert_cmpstr(view_sealed_page(sealed)->spin_label, ==, "Next Winner");
}

static void test_no_winner_is_told_before_its_spin_lands(void)
{
    g_autoptr(Scratch) home = new_home();
    g_autoptr(ViewSealed) sealed = enter(PEOPLE);
    seal_and_draw(sealed, "4");
    const ViewStage *stage = view_sealed_stage(sealed);
    g_autoptr(GString) seen = g_string_new(NULL);
    for (size_t place = 1; place <= 4; place++) {
        view_sealed_spin(sealed);
        view_sealed_spin(sealed);
        g_autofree char *known = winners_of(sealed);
        g_assert_cmpstr(known, ==, seen->str);
        g_assert_null(view_sealed_receipt(sealed));
        run_out(sealed);
        g_assert_null(strstr(seen->str, stage->banner.text));
        g_assert_true(g_str_has_suffix(front_end.announced, stage->banner.text));
        g_assert_cmpuint(stage->caption.count, ==, place);
        g_string_append_printf(seen, "%zu. %s|\n", place, stage->banner.text);
    }
    g_autofree char *receipt = view_sealed_receipt(sealed);
    view_sealed_check(sealed, receipt, strlen(receipt), NULL);
    g_autofree char *proved = winners_of(sealed);
    g_assert_cmpstr(proved, ==, seen->str);
}

static void test_two_screens_have_one_raffle_and_one_draw(void)
{
    g_autoptr(Scratch) home = new_home();
    g_autoptr(ViewSealed) one = enter(PEOPLE);
    g_autoptr(ViewSealed) other = enter("Someone,Else");
    g_assert_null(view_sealed_seal(one, "2", true));
    g_assert_null(view_sealed_seal(other, "1", true));
    g_assert_cmpstr(view_sealed_page(other)->seal, ==, view_sealed_page(one)->seal);
    view_sealed_ask_numbers(one);
    view_sealed_ask_numbers(other);
    g_autoptr(ViewSealed) third = enter(PEOPLE);

    g_assert_null(view_sealed_draw(one, "1"));
    g_autofree char *refusal = view_sealed_draw(other, "2");
    g_assert_nonnull(strstr(refusal, "already been drawn"));
    g_assert_cmpstr(view_sealed_page(other)->numbers, ==, "1");
    view_sealed_discard(third);
    assert_step(third, VIEW_SEALED_WINNERS);

    view_sealed_show_all(one);
    view_sealed_refresh(other);
    g_autofree char *receipt = view_sealed_receipt(one);
    g_autofree char *others = view_sealed_receipt(other);
    g_assert_cmpstr(others, ==, receipt);
}

static void test_only_drawn_raffles_are_found_again(void)
{
    g_autoptr(Scratch) home = new_home();
    g_autoptr(ViewSealed) sealed = enter("Ada");
    g_assert_null(view_sealed_seal(sealed, "1", true));
    g_autofree char *discarded = view_sealed_seal_text(sealed);
    view_sealed_discard(sealed);
    g_assert_false(view_sealed_is_under_way());
    seal_and_draw(sealed, "1");
    view_sealed_start_over(sealed);
    assert_step(sealed, VIEW_SEALED_WINNERS);
    view_sealed_show_all(sealed);
    g_autofree char *drawn = view_sealed_seal_text(sealed);
    view_sealed_start_over(sealed);
    assert_step(sealed, VIEW_SEALED_SETUP);

    g_autoptr(GString) rows = g_string_new(NULL);
    view_sealed_each_earlier(add_line, rows);
    g_assert_true(
        g_regex_match_simple("^Fair: Ada\\|[-0-9]{10} \\d\\d:\\d\\d\n$", rows->str, 0, 0));
    view_sealed_check_earlier(sealed, drawn);
    assert_step(sealed, VIEW_SEALED_HOLDS);
    view_sealed_check_earlier(sealed, discarded);
    assert_step(sealed, VIEW_SEALED_FAILS);
}

static void test_a_seal_that_cannot_be_kept_is_not_shown(void)
{
    const char *obstacles[] = {"raffles", "raffles/on-screen/file"};
    for (size_t i = 0; i < G_N_ELEMENTS(obstacles); i++) {
        g_autoptr(Scratch) home = new_home();
        g_autofree char *path = g_build_filename(home, obstacles[i], NULL);
        g_autofree char *folder = g_path_get_dirname(path);
        g_mkdir_with_parents(folder, 0700);
        g_assert_true(g_file_set_contents(path, "", 0, NULL));
        g_autoptr(ViewSealed) sealed = enter(PEOPLE);
        g_autofree char *refusal = view_sealed_seal(sealed, "1", true);
        g_assert_nonnull(strstr(refusal, "raffles"));
        assert_step(sealed, VIEW_SEALED_SETUP);
        g_assert_cmpstr(view_sealed_page(sealed)->seal, ==, "");
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sealed/setup", test_the_setup_refuses_what_cannot_be_drawn);
    g_test_add_func("/sealed/restart", test_a_restart_comes_back_to_each_step);
    g_test_add_func("/sealed/format-1", test_a_raffle_left_on_screen_in_format_1_goes_on);
    g_test_add_func("/sealed/in-turn", test_no_winner_is_told_before_its_spin_lands);
    g_test_add_func("/sealed/two-screens", test_two_screens_have_one_raffle_and_one_draw);
    g_test_add_func("/sealed/earlier", test_only_drawn_raffles_are_found_again);
    g_test_add_func("/sealed/not-kept", test_a_seal_that_cannot_be_kept_is_not_shown);
    return g_test_run();
}
