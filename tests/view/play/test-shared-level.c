#include <string.h>

#include "tests/view/levels/sample-store.h"
#include "view/link.h"
#include "view/play/shared-level.h"

static bool is_same(const TsrUuid *a, const TsrUuid *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

static char *link_to(const TsrLevel *level)
{
    char *text = tsr_level_format(level, NULL);
    char *fragment = view_link_pack(VIEW_LINK_LEVEL, text, NULL);
    tsr_free(text);
    return fragment;
}

static size_t tiles_of(const Sample *s, const TsrUuid *uuid)
{
    g_autoptr(TsrLevel) level = tsr_store_load(s->store, uuid, NULL);
    return level ? tsr_board_tile_count(tsr_level_board(level)) : 0;
}

/* Links are a stored format: never write this one again. */
static void test_an_old_link_opens_and_is_kept_once(Sample *s, const void *unused)
{
    const char *fragment =
        "level=1eNqdksFqhDAQhu8-RZizgsat0B6350Jh7al4iDF2w0anJLE9iO_eiWu79bYKEvwn8zHzz2SMGIMWbSc8P"
        "LEsDrJGYRtSIwmSpTbKkXyfJWMjSCNciMDJi74JyTGDT3Taa-xDZhqztJri-4FsK8B3ANkmgDzwrR741pYImPOrK"
        "wavRvgdw-YVxYT3VtfDlScODVr6S6d1iaNBedmzzztK0DkPAHTf4u0FDYMO7wmKoqYvk0ne5g_JQRYqEY9pnqj8I"
        "Nqs5k1acFja7EWnAlOerVLspBuquVxJq4RH-98DlMo5ZQWsrC6JiZNo1V87dNHh12wh_90WNNqRdxmyijm2LBJaI"
        "z5WldwZv1-IPw7eY-_eeq_Ns9HyArcZRFP0A4056FUA";
    bool is_kept = true;
    g_autoptr(TsrLevel) level = view_open_shared_level(s->select, fragment, &is_kept);
    g_assert_cmpstr(tsr_level_name(level), ==, "Three Sides");
    g_assert_cmpint(tsr_level_creator_score(level).distance, ==, 6);
    g_assert_false(is_kept);
    g_assert_cmpuint(tiles_of(s, tsr_level_uuid(level)), ==, 0);

    for (int i = 0; i < 2; i++) {
        TsrUuid uuid;
        g_assert_true(view_keep_shared_level(s->select, fragment, &uuid));
        g_assert_true(is_same(&uuid, tsr_level_uuid(level)));
        g_assert_cmpuint(tiles_of(s, &uuid), ==, 7);
    }
    g_assert_cmpstr(front_end.noted, ==, "Kept “Three Sides” in My Levels");
}

static void test_a_link_to_a_level_of_the_store_opens_that(Sample *s, const void *unused)
{
    TsrUuid uuid = uuid_of(s, "A");
    g_autofree char *fragment = view_share_level(s->select, &uuid);
    g_assert_true(tsr_store_rename(s->store, &uuid, "Mine", NULL));
    bool is_kept = false;
    g_autoptr(TsrLevel) level = view_open_shared_level(s->select, fragment, &is_kept);
    g_assert_true(is_kept);
    g_assert_cmpstr(tsr_level_name(level), ==, "Mine");
}

static void test_another_board_never_takes_a_levels_place(Sample *s, const void *unused)
{
    TsrUuid own = uuid_of(s, "A");
    g_autoptr(TsrLevel) sent = tsr_store_load(s->store, &own, NULL);
    draw_lane(sent, 5);
    g_autofree char *fragment = link_to(sent);
    bool is_kept = true;
    g_autoptr(TsrLevel) opened = view_open_shared_level(s->select, fragment, &is_kept);
    g_assert_false(is_kept);
    TsrUuid first;
    g_assert_true(view_keep_shared_level(s->select, fragment, &first));
    g_assert_true(is_same(&first, tsr_level_uuid(opened)));

    g_autoptr(TsrLevel) edited = tsr_store_load(s->store, &first, NULL);
    draw_lane(edited, 6);
    g_assert_true(tsr_store_save(s->store, edited, TSR_SAVE_IF_UNCHANGED, NULL));
    TsrUuid second;
    g_assert_true(view_keep_shared_level(s->select, fragment, &second));
    g_assert_cmpuint(tiles_of(s, &own), ==, 3);
    g_assert_cmpuint(tiles_of(s, &first), ==, 6);
    g_assert_cmpuint(tiles_of(s, &second), ==, 5);
}

static void test_keeping_spares_drafts_and_the_trash(Sample *s, const void *unused)
{
    TsrUuid kept;
    g_autoptr(TsrLevel) drafted = lane_level("Drafted", 4);
    g_autofree char *to_draft = link_to(drafted);
    g_assert_true(tsr_store_save_draft(s->store, drafted, NULL));
    g_assert_true(view_keep_shared_level(s->select, to_draft, &kept));
    g_autoptr(TsrLevel) draft = tsr_store_load_draft(s->store, tsr_level_uuid(drafted), NULL);
    g_assert_nonnull(draft);

    TsrUuid removed = uuid_of(s, "M");
    g_autofree char *to_trash = view_share_level(s->select, &removed);
    g_assert_true(tsr_store_remove(s->store, &removed, NULL));
    g_assert_true(view_keep_shared_level(s->select, to_trash, &kept));
    g_assert_true(tsr_store_restore(s->store, &removed, NULL));
}

static void test_only_a_finished_level_travels(Sample *s, const void *unused)
{
    g_autoptr(TsrLevel) empty = lane_level("Empty", 0);
    g_autofree char *fragment = link_to(empty);
    bool is_kept = false;
    g_assert_null(view_open_shared_level(s->select, fragment, &is_kept));
    g_assert_true(g_str_has_prefix(front_end.alerted, "Could Not Open the Link: "));
    g_assert_true(tsr_store_save(s->store, empty, TSR_SAVE_IF_UNCHANGED, NULL));
    g_assert_null(view_share_level(s->select, tsr_level_uuid(empty)));
    g_assert_true(g_str_has_prefix(front_end.alerted, "Could Not Share the Level: "));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD(an_old_link_opens_and_is_kept_once);
    ADD(a_link_to_a_level_of_the_store_opens_that);
    ADD(another_board_never_takes_a_levels_place);
    ADD(keeping_spares_drafts_and_the_trash);
    ADD(only_a_finished_level_travels);
    return g_test_run();
}
