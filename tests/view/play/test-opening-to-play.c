#include "tests/view/levels/sample-store.h"
#include "view/play/opening.h"

static void test_only_a_finished_level_opens_to_play(Sample *s, const void *unused)
{
    TsrUuid uuid = uuid_of(s, "A");
    g_autoptr(TsrLevel) finished = view_open_to_play(s->select, &uuid);
    g_assert_cmpstr(tsr_level_name(finished), ==, "A");
    g_assert_cmpstr(front_end.alerted, ==, "");

    g_autoptr(TsrLevel) empty = lane_level("Empty", 0);
    g_assert_true(tsr_store_save(s->store, empty, TSR_SAVE_IF_UNCHANGED, NULL));
    g_assert_null(view_open_to_play(s->select, tsr_level_uuid(empty)));
    g_assert_true(g_str_has_prefix(front_end.alerted, "Could Not Play the Level: "));
}

static void test_a_level_that_has_gone_does_not_play(Sample *s, const void *unused)
{
    g_autoptr(TsrLevel) gone = lane_level("Gone", 3);
    g_assert_null(view_open_to_play(s->select, tsr_level_uuid(gone)));
    g_assert_true(g_str_has_prefix(front_end.alerted, "Could Not Play the Level: "));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD(only_a_finished_level_opens_to_play);
    ADD(a_level_that_has_gone_does_not_play);
    return g_test_run();
}
