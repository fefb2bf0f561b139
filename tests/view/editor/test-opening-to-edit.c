#include "tests/view/levels/sample-store.h"
#include "view/editor/opening.h"
#include "view/levels/notices.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ViewDocument, view_document_free)

/* Leaves the store with one draft, which can't be read. */
static void damage_a_draft(const Sample *s, const TsrLevel *level)
{
    g_assert_true(tsr_store_save_draft(s->store, level, NULL));
    g_autofree char *folder = g_build_filename(tsr_store_folder(s->store), "drafts", NULL);
    g_autoptr(GDir) drafts = g_dir_open(folder, 0, NULL);
    g_autofree char *path = g_build_filename(folder, g_dir_read_name(drafts), NULL);
    g_assert_true(g_file_set_contents(path, "{", -1, NULL));
}

static void test_a_level_that_has_gone_does_not_open(Sample *s, const void *unused)
{
    g_autoptr(TsrLevel) gone = lane_level("Gone", 3);
    g_assert_null(view_open_to_edit(s->select, tsr_level_uuid(gone)));
    g_assert_true(g_str_has_prefix(front_end.alerted, "Could Not Edit the Level: "));
    front_end.alerted[0] = '\0';
    g_assert_null(view_open_named_to_edit(s->select, "no UUID"));
    g_assert_true(g_str_has_prefix(front_end.alerted, "Could Not Edit the Level: "));
}

static void test_a_draft_opens_as_unsaved_work(Sample *s, const void *unused)
{
    g_autoptr(TsrLevel) draft = lane_level("Sketch", 2);
    g_assert_true(tsr_store_save_draft(s->store, draft, NULL));
    g_autoptr(ViewDocument) document = view_open_to_edit(s->select, tsr_level_uuid(draft));
    g_assert_cmpstr(tsr_level_name(view_document_level(document)), ==, "Sketch");
    g_assert_true(view_document_is_modified(document));
    g_assert_cmpstr(front_end.alerted, ==, "");
}

static void test_a_damaged_draft_gives_way_to_the_saved_level(Sample *s, const void *unused)
{
    TsrUuid uuid = uuid_of(s, "A");
    g_autoptr(TsrLevel) level = tsr_store_load(s->store, &uuid, NULL);
    damage_a_draft(s, level);
    g_autoptr(ViewDocument) document = view_open_to_edit(s->select, &uuid);
    g_assert_false(view_document_is_modified(document));
    g_assert_true(g_str_has_suffix(front_end.alerted, "kept in the store’s trash folder."));
    g_assert_null(view_draft_notice(s->select, &uuid));
}

static void test_a_damaged_draft_of_a_new_level_gets_one_alert(Sample *s, const void *unused)
{
    g_autoptr(TsrLevel) level = lane_level("Sketch", 2);
    damage_a_draft(s, level);
    g_assert_null(view_open_to_edit(s->select, tsr_level_uuid(level)));
    g_assert_true(g_str_has_prefix(front_end.alerted, "Could Not Recover the Unsaved Work: "));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD(a_level_that_has_gone_does_not_open);
    ADD(a_draft_opens_as_unsaved_work);
    ADD(a_damaged_draft_gives_way_to_the_saved_level);
    ADD(a_damaged_draft_of_a_new_level_gets_one_alert);
    return g_test_run();
}
