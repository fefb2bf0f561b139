#include "tests/view/editor/fixture.h"

static void expect_question(Fixture *f, const char *heading)
{
    g_assert_true(front_end.changed & VIEW_EDITOR_ASK);
    g_assert_cmpstr(view_saving_question(f->saving)->heading, ==, heading);
    front_end.changed = 0;
}

static void choose(Fixture *f, const char *heading, const char *label)
{
    expect_question(f, heading);
    const ViewChoice *choice = view_saving_question(f->saving)->choices;
    while (choice->id && !g_str_equal(choice->label, label))
        choice++;
    g_assert_nonnull(choice->id);
    view_saving_answer(f->saving, choice->id);
}

/* The name and rows of the level that was opened, as the store has it. */
static char *stored(const Fixture *f)
{
    g_autoptr(TsrLevel) level = tsr_store_load(f->store, &f->uuid, NULL);
    g_autofree char *rows = rows_of(level);
    return g_strconcat(tsr_level_name(level), " ", rows, NULL);
}

static void a_new_level_is_named_first_and_its_creators_remembered(Fixture *f, const void *rows)
{
    lengthen(f);
    assert_text(view_editor_title(f->editor), "• New Level");
    view_editor_do(f->editor, VIEW_EDITOR_SAVE);
    expect_question(f, "Name Your Level");
    g_assert_false(view_saving_accepts_name("  "));
    view_saving_answer_details(f->saving, "Stub", "Ada, , Bo ");
    g_assert_cmpstr(front_end.noted, ==, "Saved “Stub”");
    g_assert_true(front_end.changed & VIEW_EDITOR_SAVED);
    assert_text(stored(f), "Stub ..");
    assert_text(view_saving_offered_creators(f->saving), "Ada, Bo");

    fixture_open(f, NULL);
    assert_text(view_saving_offered_creators(f->saving), "Ada, , Bo ");
}

static void renaming_keeps_untouched_creators_and_can_be_undone(Fixture *f, const void *rows)
{
    view_editor_do(f->editor, VIEW_EDITOR_DETAILS);
    expect_question(f, "Name and Creators");
    view_saving_answer_details(f->saving, "Road", "Smith, J.");
    assert_text(view_editor_title(f->editor), "• Road");
    g_assert_cmpstr(tsr_level_creators(view_editor_level(f->editor))[0], ==, "Smith, J.");
    view_editor_do(f->editor, VIEW_EDITOR_UNDO);
    assert_text(view_editor_title(f->editor), "Lane");
}

static void a_refused_name_changes_nothing(Fixture *f, const void *rows)
{
    g_autofree char *name = g_strnfill(TSR_LEVEL_MAX_NAME + 1, 'x');
    view_saving_ask_details(f->saving);
    view_saving_answer_details(f->saving, name, "Ada");
    g_assert_true(g_str_has_prefix(front_end.alerted, "Could Not Name the Level: "));
    assert_text(view_editor_title(f->editor), "Lane");
}

static void a_change_on_disk_is_replaced_only_when_asked(Fixture *f, const void *rows)
{
    lengthen(f);
    g_assert_true(tsr_store_rename(f->store, &f->uuid, "Theirs", NULL));
    view_saving_save(f->saving);
    choose(f, "This Level Has Changed on Disk", "_Cancel");
    assert_text(stored(f), "Theirs A.a");
    view_saving_save(f->saving);
    choose(f, "This Level Has Changed on Disk", "_Replace");
    assert_text(stored(f), "Lane .A.a");
}

static void a_board_with_scores_can_be_saved_as_a_copy(Fixture *f, const void *rows)
{
    g_assert_true(
        tsr_store_record_win(f->store, view_editor_level(f->editor), "0,0R", false, NULL));
    lengthen(f);
    view_saving_save(f->saving);
    choose(f, "Save the Changed Board?", "Save a C_opy");
    g_assert_cmpstr(front_end.noted, ==, "Now editing “Lane (copy)”");
    assert_text(stored(f), "Lane A.a");
    f->uuid = *tsr_level_uuid(view_editor_level(f->editor));
    assert_text(stored(f), "Lane (copy) .A.a");
}

static void leaving_waits_until_the_work_is_saved(Fixture *f, const void *rows)
{
    lengthen(f);
    g_assert_false(view_editor_may_leave(f->editor));
    g_assert_true(has_draft(f));
    choose(f, "Save Your Changes?", "_Save");
    g_assert_false(front_end.changed & VIEW_EDITOR_MAY_LEAVE);
    view_saving_answer_details(f->saving, "Stub", "");
    g_assert_true(front_end.changed & VIEW_EDITOR_MAY_LEAVE);
    g_assert_true(view_editor_may_leave(f->editor));
    g_assert_false(has_draft(f));
}

static void discarding_removes_the_draft_and_leaves_the_level(Fixture *f, const void *rows)
{
    lengthen(f);
    g_assert_false(view_editor_may_leave(f->editor));
    choose(f, "Save Your Changes?", "_Discard");
    g_assert_cmpuint(front_end.changed, ==, VIEW_EDITOR_MAY_LEAVE);
    g_assert_true(view_editor_may_leave(f->editor));
    g_assert_false(has_draft(f));
    assert_text(stored(f), "Lane A.a");
}

static void a_save_after_choosing_to_stay_does_not_leave(Fixture *f, const void *rows)
{
    lengthen(f);
    g_assert_false(view_editor_may_leave(f->editor));
    choose(f, "Save Your Changes?", "_Cancel");
    view_editor_do(f->editor, VIEW_EDITOR_SAVE);
    assert_text(stored(f), "Lane .A.a");
    g_assert_false(front_end.changed & VIEW_EDITOR_MAY_LEAVE);
}

static void a_failed_save_keeps_the_user_with_their_work(Fixture *f, const void *rows)
{
    g_autofree char *levels = g_build_filename(f->folder, "levels", NULL);
    g_assert_true(g_file_set_contents(levels, "not a folder", -1, NULL));
    lengthen(f);
    g_assert_false(view_editor_may_leave(f->editor));
    choose(f, "Save Your Changes?", "_Save");
    view_saving_answer_details(f->saving, "Stub", "");
    g_assert_true(g_str_has_suffix(front_end.alerted, "Your work is still in the editor."));
    g_assert_false(front_end.changed & (VIEW_EDITOR_SAVED | VIEW_EDITOR_MAY_LEAVE));
    assert_text(view_editor_title(f->editor), "• Stub");
}

static void an_export_says_how_it_went(Fixture *f, const void *rows)
{
    g_autofree char *path = g_build_filename(f->folder, "gift.blevel", NULL);
    g_autofree char *beyond = g_build_filename(path, "gift.blevel", NULL);
    view_editor_do(f->editor, VIEW_EDITOR_EXPORT);
    g_assert_cmpuint(front_end.changed, ==, VIEW_EDITOR_CHOOSE_FILE);
    view_saving_export_to(f->saving, path);
    g_assert_cmpstr(front_end.noted, ==, "Exported gift.blevel");
    g_assert_true(g_file_test(path, G_FILE_TEST_IS_REGULAR));
    view_saving_export_to(f->saving, beyond);
    g_assert_true(g_str_has_prefix(front_end.alerted, "Could Not Export the Level: "));
}

static void a_save_that_is_taken_back_leaves_unsaved_work(Fixture *f, const void *rows)
{
    view_saving_save(f->saving);
    view_saving_take_back(f->saving, "There is no room.");
    g_assert_true(g_str_has_prefix(front_end.alerted, "Could Not Save the Level: There is no"));
    assert_text(view_editor_title(f->editor), "• Lane");
    g_assert_false(view_saving_may_leave(f->saving));
    view_saving_answer(f->saving, "save");
    g_assert_true(view_saving_may_leave(f->saving));
}

static void only_a_finished_level_with_a_name_is_shared(Fixture *f, const void *rows)
{
    g_assert_false(view_editor_can(f->editor, VIEW_EDITOR_SHARE));
    view_brush_set_tool(f->brush, TSR_TOOL_PLATE);
    view_brush_dab(f->brush, VIEW_BRUSH_PAINT);
    view_brush_set_tool(f->brush, TSR_TOOL_BLOCK);
    view_brush_dab(f->brush, VIEW_BRUSH_PAINT);
    view_editor_do(f->editor, VIEW_EDITOR_SHARE);
    g_assert_false(front_end.changed & VIEW_EDITOR_SHOW_LINK);
    view_saving_answer_details(f->saving, "Gift", "");
    g_assert_true(front_end.changed & VIEW_EDITOR_SHOW_LINK);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    fixture_add("/saving/a-new-level-is-named-first-and-its-creators-remembered", NULL,
                a_new_level_is_named_first_and_its_creators_remembered);
    fixture_add("/saving/renaming-keeps-untouched-creators-and-can-be-undone", "A.a",
                renaming_keeps_untouched_creators_and_can_be_undone);
    fixture_add("/saving/a-refused-name-changes-nothing", "A.a", a_refused_name_changes_nothing);
    fixture_add("/saving/a-change-on-disk-is-replaced-only-when-asked", "A.a",
                a_change_on_disk_is_replaced_only_when_asked);
    fixture_add("/saving/a-board-with-scores-can-be-saved-as-a-copy", "A.a",
                a_board_with_scores_can_be_saved_as_a_copy);
    fixture_add("/saving/leaving-waits-until-the-work-is-saved", NULL,
                leaving_waits_until_the_work_is_saved);
    fixture_add("/saving/discarding-removes-the-draft-and-leaves-the-level", "A.a",
                discarding_removes_the_draft_and_leaves_the_level);
    fixture_add("/saving/a-save-after-choosing-to-stay-does-not-leave", "A.a",
                a_save_after_choosing_to_stay_does_not_leave);
    fixture_add("/saving/a-failed-save-keeps-the-user-with-their-work", NULL,
                a_failed_save_keeps_the_user_with_their_work);
    fixture_add("/saving/an-export-says-how-it-went", "A.a", an_export_says_how_it_went);
    fixture_add("/saving/a-save-that-is-taken-back-leaves-unsaved-work", "A.a",
                a_save_that_is_taken_back_leaves_unsaved_work);
    fixture_add("/saving/only-a-finished-level-with-a-name-is-shared", NULL,
                only_a_finished_level_with_a_name_is_shared);
    return g_test_run();
}
