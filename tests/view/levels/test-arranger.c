#include "tests/view/levels/sample-store.h"
#include "view/levels/arranger.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ViewArranger, view_arranger_free)

static ViewArranger *begin_arranging(const Sample *s)
{
    view_select_set_mode(s->select, VIEW_MODE_ARRANGE);
    front_end_run_jobs();
    return view_arranger_new(s->select);
}

static char *order_of(const Sample *s)
{
    g_autoptr(TsrLevelList) all = tsr_store_list_all(s->store, NULL, NULL, NULL, NULL);
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < tsr_level_list_count(all); i++) {
        const TsrLevelEntry *entry = tsr_level_list_entry(all, i);
        g_string_append_printf(text, "%s%zu ", tsr_level_entry_name(entry),
                               tsr_level_entry_number(entry));
    }
    return g_string_free(text, FALSE);
}

static void test_only_arrange_changes_the_order(Sample *s, const void *unused)
{
    g_autoptr(ViewArranger) arranger = view_arranger_new(s->select);
    view_arranger_shift_place(arranger, 1);
    view_arranger_shift_page(arranger, 1);
    view_arranger_toggle(arranger, NULL);
    g_assert_false(view_arranger_allows_drags(arranger));
    g_assert_false(view_arranger_can_undo(arranger));
    g_assert_cmpstr(showing(s->pages), ==, "ABCDEF");
}

static void test_a_move_is_followed_and_announced(Sample *s, const void *unused)
{
    g_autoptr(ViewArranger) arranger = begin_arranging(s);
    view_arranger_shift_place(arranger, -1);
    view_arranger_shift_page(arranger, -1);
    g_assert_false(view_arranger_can_undo(arranger));
    view_arranger_shift_page(arranger, 1);
    g_assert_cmpstr(showing(s->pages), ==, "GA");
    g_assert_cmpstr(front_end.announced, ==, "“A” is now level 18, on page 2");
    view_arranger_toggle(arranger, s->pages);
    g_assert_cmpstr(front_end.noted, ==, "“A” is now in My Levels");
    g_assert_cmpstr(chosen_name(s), ==, "G");
}

static void test_undoing_every_change_restores_the_order(Sample *s, const void *unused)
{
    g_autoptr(ViewArranger) arranger = begin_arranging(s);
    g_autofree char *before = order_of(s);
    g_autoptr(GRand) random = g_rand_new_with_seed(11);
    for (int i = 0; i < 24; i++) {
        view_select_enter(s->select, g_rand_int_range(random, 0, 3) ? s->pages : s->mine);
        int step = g_rand_boolean(random) ? 1 : -1;
        if (i % 8 == 7)
            view_arranger_remove(arranger);
        else if (i % 3 == 0)
            view_arranger_shift_place(arranger, step);
        else if (i % 3 == 1)
            view_arranger_shift_page(arranger, step);
        else
            view_arranger_toggle(arranger, NULL);
        front_end_run_jobs();
    }
    g_autofree char *changed = order_of(s);
    g_assert_cmpstr(changed, !=, before);
    while (view_arranger_can_undo(arranger))
        view_arranger_undo(arranger);
    g_autofree char *after = order_of(s);
    g_assert_cmpstr(after, ==, before);
    g_assert_cmpstr(front_end.alerted, ==, "");
}

static void test_the_offer_to_undo_stands_only_for_the_last_change(Sample *s, const void *unused)
{
    g_autoptr(ViewArranger) arranger = begin_arranging(s);
    view_arranger_remove(arranger);
    g_assert_cmpstr(view_arranger_undo_offer(arranger), ==, "Removed “A”");
    g_assert_true(front_end.changed & VIEW_SELECT_UNDO);
    view_arranger_shift_place(arranger, 1);
    g_assert_null(view_arranger_undo_offer(arranger));
}

static void test_a_restored_level_leaves_no_removal_to_undo(Sample *s, const void *unused)
{
    g_autoptr(ViewArranger) arranger = begin_arranging(s);
    TsrUuid a = uuid_of(s, "A");
    view_arranger_shift_place(arranger, 1);
    view_arranger_remove(arranger);
    view_arranger_restore(arranger, a);
    g_assert_null(view_arranger_undo_offer(arranger));
    g_assert_cmpstr(showing(s->pages), ==, "BACDEF");
    view_arranger_undo(arranger);
    g_assert_cmpstr(showing(s->pages), ==, "ABCDEF");
    g_assert_false(view_arranger_can_undo(arranger));
}

static void test_a_full_page_says_what_to_do(Sample *s, const void *unused)
{
    add_levels(s->store, 1, "PQRSTUVWXY");
    g_autoptr(ViewArranger) arranger = begin_arranging(s);
    g_assert_false(view_arranger_drop_on_card(arranger, uuid_of(s, "M"), 0));
    g_assert_cmpstr(front_end.noted, ==, "Page 1 is full. Take a level off it first.");
    g_assert_false(view_arranger_can_undo(arranger));
}

static void test_a_resting_drag_turns_as_far_as_the_spare_page(Sample *s, const void *unused)
{
    g_autoptr(ViewArranger) arranger = begin_arranging(s);
    const ViewGridPage *page = view_grid_page(s->pages);
    view_arranger_reach_arrow(arranger, 1, 10);
    g_assert_true(view_arranger_tick(arranger, 10.6));
    g_assert_cmpuint(page->page, ==, 1);
    g_assert_true(view_arranger_tick(arranger, 10.8));
    g_assert_cmpuint(page->page, ==, 2);
    g_assert_false(view_arranger_tick(arranger, 11.6));
    g_assert_cmpstr(page->title, ==, "New page 3");
    g_assert_true(view_arranger_drop_on_arrow(arranger, uuid_of(s, "A"), 1));
    g_assert_cmpstr(front_end.announced, ==, "“A” is now level 33, on page 3");

    view_arranger_reach_arrow(arranger, -1, 20);
    g_assert_true(view_arranger_drop_on_arrow(arranger, uuid_of(s, "A"), -1));
    g_assert_false(view_arranger_tick(arranger, 30));
    g_assert_cmpstr(showing(s->pages), ==, "GA");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD(only_arrange_changes_the_order);
    ADD(a_move_is_followed_and_announced);
    ADD(undoing_every_change_restores_the_order);
    ADD(the_offer_to_undo_stands_only_for_the_last_change);
    ADD(a_restored_level_leaves_no_removal_to_undo);
    ADD(a_full_page_says_what_to_do);
    ADD(a_resting_drag_turns_as_far_as_the_spare_page);
    return g_test_run();
}
