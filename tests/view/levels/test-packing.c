#include <tessera/import.h>

#include "tests/view/levels/sample-store.h"
#include "view/levels/pack/packing.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ViewPacking, view_packing_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ViewSelect, view_select_free)

static unsigned heard;

static void hear(void *unused, unsigned what)
{
    heard |= what;
}

static void assert_choice(const ViewPackChoice *choice, const char *text, const char *summary)
{
    g_autofree char *its_text = view_pack_choice_text(choice);
    g_autofree char *its_summary = view_pack_choice_summary(choice);
    g_assert_cmpstr(its_text, ==, text);
    g_assert_cmpstr(its_summary, ==, summary);
    g_assert_cmpint(view_pack_choice_is_ready(choice), ==, *text != '\0');
}

static ViewPacking *start(const Sample *s, const char *pages, const char *name)
{
    g_autoptr(ViewPackChoice) choice = view_pack_choice_new(s->select);
    view_pack_choice_type(choice, pages);
    g_autofree char *path = g_build_filename(s->folder, name, NULL);
    ViewPacking *packing = view_packing_new(s->select, choice, path, (ViewListener){NULL, hear});
    heard = 0;
    view_packing_start(packing, 0);
    return packing;
}

static void pack(const Sample *s, const char *pages, const char *name)
{
    g_autoptr(ViewPacking) packing = start(s, pages, name);
    front_end_run_jobs();
    g_assert_true(heard & VIEW_PACKING_OVER);
}

static size_t levels_in(const Sample *s, const char *name)
{
    g_autofree char *path = g_build_filename(s->folder, name, NULL);
    g_autoptr(TsrReport) report = tsr_store_import(s->store, (const char *[]){path, NULL},
                                                   TSR_CONFLICT_REPORT, NULL, NULL, NULL);
    return tsr_report_level_count(report);
}

static void test_the_starter_pages_are_left_out_at_first(Sample *s, const void *unused)
{
    g_autofree char *home = g_build_filename(s->folder, "home", NULL);
    g_setenv("TESSERA_HOME", home, TRUE);
    g_autoptr(TsrStore) own = tsr_store_open(NULL, NULL);
    g_autoptr(ViewSelect) select = view_select_new(own, true, front_end_listener);
    g_autoptr(ViewPackChoice) all = view_pack_choice_new(select);
    assert_choice(all, "1-3", "3 pages, 48 levels");
    g_assert_cmpstr(view_pack_choice_row(all, 0)->spoken, ==, "Page 1, Sliding, 16 levels");

    add_levels(own, 4, "XY");
    add_levels(own, 5, "Z");
    g_assert_true(tsr_store_move_page(own, 5, 1, NULL));
    g_autoptr(ViewPackChoice) mine = view_pack_choice_new(select);
    assert_choice(mine, "1, 5", "2 pages, 3 levels");
}

static void test_pages_are_typed_as_for_a_printer(Sample *s, const void *unused)
{
    static const struct {
        const char *typed, *text, *summary;
    } cases[] = {
        {"2", "2", "1 page, 1 level"},
        {" 5,1 - 2 ,", "1-2, 5", "3 pages, 8 levels"},
        {"2–4 4", "2-4", "2 pages, 2 levels"},
        {"４-", "4-5", "2 pages, 2 levels"},
        {"5-1", "1-5", "4 pages, 9 levels"},
        {"", "", "Choose at least one page."},
        {"1, 3", "", "Page 3 has no levels."},
        {"0", "", "Pages count from 1."},
        {"1-18446744073709551617", "", "The last page is page 5."},
        {"1 to 2", "", "Type page numbers, such as 1-3, 5."},
        {"1--2", "", "Type page numbers, such as 1-3, 5."},
    };
    add_levels(s->store, 4, "X");
    add_levels(s->store, 5, "Y");
    g_autoptr(ViewPackChoice) choice = view_pack_choice_new(s->select);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        view_pack_choice_type(choice, cases[i].typed);
        assert_choice(choice, cases[i].text, cases[i].summary);
    }
    view_pack_choice_tick(choice, 2, true);
    assert_choice(choice, "4", "1 page, 1 level");
    g_assert_false(view_pack_choice_has_all(choice));
    view_pack_choice_tick_all(choice, true);
    g_assert_true(view_pack_choice_has_all(choice));
}

static void test_a_lone_page_names_the_file(Sample *s, const void *unused)
{
    g_assert_true(tsr_store_set_page_title(s->store, 2, "../Ice: part 2", NULL));
    g_autoptr(ViewPackChoice) choice = view_pack_choice_new(s->select);
    g_autofree char *of_both = view_pack_choice_file_name(choice);
    g_assert_cmpstr(of_both, ==, "Levels.blevels");
    view_pack_choice_tick(choice, 0, false);
    g_autofree char *of_one = view_pack_choice_file_name(choice);
    g_assert_cmpstr(of_one, ==, "Ice  part 2.blevels");
}

static void test_a_store_with_no_page_says_what_to_do(Sample *s, const void *unused)
{
    g_autofree char *path = g_build_filename(s->folder, "bare", NULL);
    g_autoptr(TsrStore) bare = tsr_store_open(path, NULL);
    g_autoptr(ViewSelect) select = view_select_new(bare, false, front_end_listener);
    g_assert_null(view_pack_choice_new(select));
    g_assert_true(g_str_has_suffix(front_end.alerted, "Place some with Arrange."));
}

static void test_only_a_name_in_full_replaces_a_file(Sample *s, const void *unused)
{
    pack(s, "1-2", "gift");
    g_assert_true(heard & VIEW_PACKING_WRITTEN);
    g_assert_cmpstr(front_end.noted, ==, "Packed 2 pages, 7 levels into “gift.blevels”");
    pack(s, "2", "gift");
    g_assert_false(heard & VIEW_PACKING_WRITTEN);
    g_assert_nonnull(strstr(front_end.alerted, "“gift.blevels” is there already"));
    g_assert_cmpuint(levels_in(s, "gift.blevels"), ==, 7);
    pack(s, "2", "gift.blevels");
    g_assert_cmpuint(levels_in(s, "gift.blevels"), ==, 1);
}

static void test_stopping_leaves_the_old_file(Sample *s, const void *unused)
{
    pack(s, "2", "gift.blevels");
    g_autoptr(ViewPacking) packing = start(s, "1", "gift.blevels");
    g_assert_false(view_packing_progress(packing, 0.2).shown);
    g_assert_true(view_packing_progress(packing, 0.4).shown);
    view_packing_stop(packing);
    g_assert_false(view_packing_progress(packing, 0.5).shown);
    front_end_run_jobs();
    g_assert_cmpstr(front_end.noted, ==, "Stopped. No pack was made.");
    g_assert_cmpuint(levels_in(s, "gift.blevels"), ==, 1);
}

static void test_a_packing_outlives_its_screen(Sample *s, const void *unused)
{
    view_packing_free(start(s, "1", "gift.blevels"));
    front_end_run_jobs();
    g_assert_cmpuint(heard, ==, 0);
    g_assert_cmpuint(levels_in(s, "gift.blevels"), ==, 6);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD(the_starter_pages_are_left_out_at_first);
    ADD(pages_are_typed_as_for_a_printer);
    ADD(a_lone_page_names_the_file);
    ADD(a_store_with_no_page_says_what_to_do);
    ADD(only_a_name_in_full_replaces_a_file);
    ADD(stopping_leaves_the_old_file);
    ADD(a_packing_outlives_its_screen);
    return g_test_run();
}
