/* Two editors on one level, as in two tabs. */
#include "tests/view/editor/fixture.h"
#include "view/editor/palette.h"

static ViewEditor *open_another(Fixture *f)
{
    ViewEditor *other =
        view_editor_new(view_document_open(f->store, &f->uuid, NULL), front_end_listener);
    view_editor_set_shown(other, true);
    return other;
}

static void draw(ViewEditor *editor, TsrDirection direction)
{
    view_brush_step(view_editor_brush(editor), VIEW_BRUSH_PAINT, direction);
    view_editor_keep_draft(editor);
}

static const TsrUuid *kept_under(const ViewEditor *editor)
{
    return view_document_kept_under(view_editor_document(editor));
}

static bool is_kept(Fixture *f, const ViewEditor *editor)
{
    g_autoptr(TsrLevel) draft = tsr_store_load_draft(f->store, kept_under(editor), NULL);
    return draft &&
           tsr_board_equal(tsr_level_board(draft), tsr_level_board(view_editor_level(editor)));
}

static size_t count_drafts(Fixture *f)
{
    g_autoptr(TsrLevelList) drafts = tsr_store_list_drafts(f->store, NULL);
    return tsr_level_list_count(drafts);
}

static void the_second_goes_aside_until_there_is_room(Fixture *f, const void *rows)
{
    ViewEditor *other = open_another(f);
    draw(f->editor, TSR_LEFT);
    draw(other, TSR_UP);
    g_assert_true(g_str_has_suffix(front_end.noted, "kept as a copy"));
    TsrUuid aside = *kept_under(other);
    front_end.noted[0] = '\0';
    draw(other, TSR_UP);
    draw(f->editor, TSR_LEFT);
    g_assert_cmpstr(front_end.noted, ==, "");
    g_assert_cmpmem(kept_under(other), sizeof aside, &aside, sizeof aside);
    g_assert_true(is_kept(f, f->editor) && is_kept(f, other));
    g_assert_cmpuint(count_drafts(f), ==, 2);

    view_editor_do(f->editor, VIEW_EDITOR_SAVE);
    draw(other, TSR_UP);
    g_assert_true(has_draft(f) && is_kept(f, other));
    g_assert_cmpuint(count_drafts(f), ==, 1);
    view_editor_free(other);
}

static void saving_or_discarding_leaves_the_other_draft(Fixture *f, const void *rows)
{
    ViewEditor *other = open_another(f);
    draw(f->editor, TSR_LEFT);
    draw(other, TSR_UP);
    view_editor_do(other, VIEW_EDITOR_SAVE);
    g_assert_true(is_kept(f, f->editor));
    g_assert_cmpuint(count_drafts(f), ==, 1);

    draw(other, TSR_UP);
    view_saving_answer(view_editor_saving(other), "discard");
    g_assert_true(is_kept(f, f->editor));
    g_assert_cmpuint(count_drafts(f), ==, 1);
    view_editor_free(other);

    fixture_open(f, &f->uuid);
    view_editor_do(f->editor, VIEW_EDITOR_SAVE);
    g_assert_cmpstr(view_saving_question(f->saving)->heading, ==, "This Level Has Changed on Disk");
}

static void work_that_went_on_from_a_draft_is_not_replaced(Fixture *f, const void *rows)
{
    draw(f->editor, TSR_LEFT);
    ViewEditor *other = open_another(f);
    draw(other, TSR_UP);
    g_assert_cmpuint(count_drafts(f), ==, 1);
    view_editor_do(f->editor, VIEW_EDITOR_UNDO);
    view_editor_keep_draft(f->editor);
    g_assert_true(is_kept(f, other));
    draw(f->editor, TSR_DOWN);
    g_assert_true(is_kept(f, f->editor) && is_kept(f, other));
    view_editor_free(other);
}

static void a_new_level_is_kept_nowhere_until_it_has_work(Fixture *f, const void *rows)
{
    view_editor_keep_draft(f->editor);
    g_assert_null(kept_under(f->editor));
    draw(f->editor, TSR_LEFT);
    g_assert_true(is_kept(f, f->editor));
    view_editor_do(f->editor, VIEW_EDITOR_UNDO);
    view_editor_keep_draft(f->editor);
    g_assert_null(kept_under(f->editor));
}

/* Each must know its own draft again after a round trip through the file, though it has no name. */
static void any_work_has_one_draft_in_each_editor(Fixture *f, const void *rows)
{
    draw(f->editor, TSR_LEFT);
    ViewEditor *editors[] = {f->editor, open_another(f)};
    g_autoptr(GRand) chance = g_rand_new_with_seed(12);
    for (int step = 0; step < 120; step++) {
        ViewEditor *editor = editors[step >= 60 && step % 3 == 0];
        view_brush_set_tool(view_editor_brush(editor),
                            g_rand_int_range(chance, 0, VIEW_TOOL_COUNT));
        view_brush_set_swatch(view_editor_brush(editor),
                              g_rand_int_range(chance, 0, VIEW_SWATCH_COUNT));
        if (step % 7 == 6)
            view_editor_do(editor, VIEW_EDITOR_UNDO);
        draw(editor, g_rand_int_range(chance, TSR_UP, TSR_RIGHT + 1));
        g_assert_true(is_kept(f, editor));
        g_assert_cmpuint(count_drafts(f), <=, step < 60 ? 1 : 2);
    }
    view_editor_free(editors[1]);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    fixture_add("/draft/the-second-goes-aside-until-there-is-room", "A.a",
                the_second_goes_aside_until_there_is_room);
    fixture_add("/draft/saving-or-discarding-leaves-the-other-draft", "A.a",
                saving_or_discarding_leaves_the_other_draft);
    fixture_add("/draft/work-that-went-on-from-a-draft-is-not-replaced", "A.a",
                work_that_went_on_from_a_draft_is_not_replaced);
    fixture_add("/draft/a-new-level-is-kept-nowhere-until-it-has-work", NULL,
                a_new_level_is_kept_nowhere_until_it_has_work);
    fixture_add("/draft/any-work-has-one-draft-in-each-editor", NULL,
                any_work_has_one_draft_in_each_editor);
    return g_test_run();
}
