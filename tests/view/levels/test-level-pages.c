#include "tests/view/levels/sample-store.h"
#include "view/levels/arranger.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ViewArranger, view_arranger_free)

static ViewArranger *begin_arranging(const Sample *s)
{
    view_select_set_mode(s->select, VIEW_MODE_ARRANGE);
    front_end_run_jobs();
    return view_arranger_new(s->select);
}

static const ViewPageHeading *heading(const Sample *s)
{
    return view_pages_heading(view_select_pages(s->select));
}

static void win(const Sample *s, const char *name)
{
    TsrUuid uuid = uuid_of(s, name);
    g_autoptr(TsrLevel) level = tsr_store_load(s->store, &uuid, NULL);
    g_assert_true(tsr_store_record_win(s->store, level, WIN, false, NULL));
    view_select_refresh(s->select);
}

/* Each level with its number, and then the titles. */
static char *layout_of(const Sample *s)
{
    g_autoptr(TsrLevelList) all = tsr_store_list_all(s->store, NULL, NULL, NULL, NULL);
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < tsr_level_list_count(all); i++) {
        const TsrLevelEntry *entry = tsr_level_list_entry(all, i);
        g_string_append_printf(text, "%s%zu ", tsr_level_entry_name(entry),
                               tsr_level_entry_number(entry));
    }
    for (size_t page = 1; page < 20; page++)
        if (*tsr_level_list_page_title(all, page))
            g_string_append_printf(text, "%zu:%s ", page, tsr_level_list_page_title(all, page));
    return g_string_free(text, FALSE);
}

static void test_a_page_is_finished_once_all_that_can_be_played_is_won(Sample *s,
                                                                       const void *unused)
{
    g_autoptr(TsrLevel) sketch = lane_level("Sketch", 0);
    g_assert_true(tsr_store_save(s->store, sketch, TSR_SAVE_IF_UNCHANGED, NULL));
    g_assert_true(tsr_store_place(s->store, tsr_level_uuid(sketch), 2, 0, NULL, NULL));
    win(s, "A");
    g_assert_cmpstr(heading(s)->title, ==, "Page 1");
    g_assert_cmpstr(heading(s)->spoken, ==, "Page 1 of 2, 1 of 6 solved");
    view_grid_turn(s->pages, 1);
    g_assert_false(heading(s)->finished);
    win(s, "G");
    g_assert_true(heading(s)->finished);
    g_assert_cmpstr(heading(s)->tally, ==, "Finished");

    g_autoptr(ViewArranger) arranger = begin_arranging(s);
    view_grid_turn(s->pages, 1);
    g_assert_false(heading(s)->finished);
    g_assert_cmpstr(heading(s)->tally, ==, "");
}

static void test_a_title_shows_on_one_line(Sample *s, const void *unused)
{
    g_autoptr(ViewArranger) arranger = begin_arranging(s);
    view_arranger_title_page(arranger, 2, " <b>Two</b>\nlines ");
    g_assert_cmpstr(heading(s)->title, ==, "<b>Two</b> lines");
    g_assert_cmpstr(heading(s)->spoken, ==, "Page 2 of 2, <b>Two</b> lines, 0 of 1 solved");
    view_arranger_title_page(arranger, 2, "");
    g_assert_cmpstr(front_end.announced, ==, "Page 2 now has no title");
}

static void test_what_changes_nothing_is_no_step(Sample *s, const void *unused)
{
    g_autoptr(ViewArranger) arranger = begin_arranging(s);
    g_autofree char *endless = g_strnfill(TSR_STORE_MAX_TITLE + 1, 'x');
    view_arranger_title_page(arranger, 1, endless);
    g_assert_true(g_str_has_prefix(front_end.alerted, "Could Not Title the Page: "));
    view_arranger_move_page(arranger, 1, 3);
    g_assert_true(g_str_has_prefix(front_end.alerted, "Could Not Move the Page: "));
    view_arranger_title_page(arranger, 1, " ");
    view_arranger_slide_page(arranger, -1);
    g_assert_false(view_arranger_can_undo(arranger));
}

static void test_only_arrange_moves_pages_and_not_the_spare_one(Sample *s, const void *unused)
{
    g_autoptr(ViewArranger) arranger = view_arranger_new(s->select);
    g_assert_false(view_arranger_can_title_page(arranger));
    view_arranger_slide_page(arranger, 1);
    g_assert_false(view_arranger_can_undo(arranger));

    view_select_set_mode(s->select, VIEW_MODE_ARRANGE);
    view_grid_choose(s->pages, 2);
    view_arranger_slide_page(arranger, 5);
    g_assert_cmpstr(front_end.noted, ==, "Page 1 is now page 2");
    g_assert_cmpstr(view_grid_page(s->pages)->cards[2].spoken, ==, "Level 19: C, Unsolved");
    g_assert_cmpstr(chosen_name(s), ==, "C");
    view_grid_turn(s->pages, 1);
    g_assert_true(view_arranger_can_title_page(arranger));
    g_assert_false(view_arranger_can_move_page(arranger));
}

static void test_a_move_that_leaves_an_empty_page_last_is_undone(Sample *s, const void *unused)
{
    g_autoptr(ViewArranger) arranger = begin_arranging(s);
    view_arranger_move(arranger, uuid_of(s, "G"), 3, 0);
    view_arranger_move_page(arranger, 3, 1);
    g_assert_cmpstr(view_grid_page(s->pages)->title, ==, "Page 1 of 2");
    view_arranger_undo(arranger);
    g_assert_cmpstr(view_grid_page(s->pages)->title, ==, "Page 3 of 3");
    g_assert_cmpstr(showing(s->pages), ==, "G");
}

static void test_undo_leaves_a_page_that_has_taken_anothers_place(Sample *s, const void *unused)
{
    g_autoptr(ViewArranger) arranger = begin_arranging(s);
    view_arranger_title_page(arranger, 1, "Mine");
    g_assert_true(tsr_store_set_page_title(s->store, 2, "Theirs", NULL));
    g_assert_true(tsr_store_move_page(s->store, 2, 1, NULL));
    g_autofree char *before = layout_of(s);
    view_arranger_undo(arranger);
    g_assert_cmpstr(front_end.alerted, ==, "Could Not Undo: Page 1 has been changed since");
    g_autofree char *after = layout_of(s);
    g_assert_cmpstr(after, ==, before);
}

static void change_something(const Sample *s, ViewArranger *arranger, GRand *random)
{
    int last = (int)view_pages_last(view_select_pages(s->select));
    size_t page = (size_t)g_rand_int_range(random, 1, last + 1);
    size_t other = (size_t)g_rand_int_range(random, 1, last + 1);
    char title[] = {(char)g_rand_int_range(random, 'a', 'z'), '\0'};
    int kind = g_rand_int_range(random, 0, 12);
    view_select_reveal_page(s->select, page);
    const TsrLevelEntry *chosen = view_select_chosen(s->select);
    if (kind < 2)
        view_arranger_title_page(arranger, page + kind, title);
    else if (kind < 7)
        view_arranger_move_page(arranger, page, other);
    else if (kind == 7)
        view_arranger_remove(arranger);
    else if (chosen)
        view_arranger_move(arranger, *tsr_level_entry_uuid(chosen), other + kind % 3, 1);
}

static void test_undo_retraces_changes_of_pages_and_levels(Sample *s, const void *unused)
{
    g_autoptr(ViewArranger) arranger = begin_arranging(s);
    g_autoptr(GRand) random = g_rand_new_with_seed(16);
    g_autoptr(GPtrArray) layouts = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(layouts, layout_of(s));
    while (layouts->len <= 40) {
        front_end.changed = 0;
        change_something(s, arranger, random);
        if (front_end.changed & VIEW_SELECT_UNDO)
            g_ptr_array_add(layouts, layout_of(s));
    }
    for (guint i = layouts->len - 1; i-- > 0;) {
        view_arranger_undo(arranger);
        g_autofree char *now = layout_of(s);
        g_assert_cmpstr(now, ==, layouts->pdata[i]);
    }
    g_assert_false(view_arranger_can_undo(arranger));
    g_assert_cmpstr(front_end.alerted, ==, "");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD(a_page_is_finished_once_all_that_can_be_played_is_won);
    ADD(a_title_shows_on_one_line);
    ADD(what_changes_nothing_is_no_step);
    ADD(only_arrange_moves_pages_and_not_the_spare_one);
    ADD(a_move_that_leaves_an_empty_page_last_is_undone);
    ADD(undo_leaves_a_page_that_has_taken_anothers_place);
    ADD(undo_retraces_changes_of_pages_and_levels);
    return g_test_run();
}
