/* The lines with which levels teach their mechanics. */
#include "fixture.h"
#include "store/listing/list.h"

/* The files of data/levels are the ones that release 1.0.0 seeded stores with. */
static void test_each_starter_page_opens_with_a_lesson(Fixture *f, const void *unused)
{
    g_autoptr(TsrStore) store = tsr_store_open("data/levels", NULL);
    g_autoptr(TsrLevelList) all = tsr_store_list_all(store, NULL, NULL, NULL, NULL);
    g_autoptr(GString) teachers = g_string_new(NULL);
    for (size_t i = 0; i < tsr_level_list_count(all); i++) {
        const TsrLevelEntry *entry = tsr_level_list_entry(all, i);
        g_autoptr(TsrLevel) level = tsr_store_load(store, tsr_level_entry_uuid(entry), NULL);
        if (*tsr_level_lesson(level))
            g_string_append_printf(teachers, "%zu ", tsr_level_entry_number(entry));
    }
    g_assert_cmpstr(teachers->str, ==, "1 3 17 33 35 ");
}

static void test_a_levels_own_lesson_outlasts_an_edit(Fixture *f, const void *unused)
{
    static const char text[] =
        "{\"board\": {\"Tiles\": [], \"Blocks\": []}, \"info\": {\"lesson\": \"Slide.\"}}";
    g_autoptr(TsrLevel) level = tsr_level_parse(text, strlen(text), "a.level", NULL);
    set_lane(level, 3);
    save(f, level);
    g_autoptr(TsrLevel) again = tsr_store_load(f->store, tsr_level_uuid(level), NULL);
    g_assert_cmpstr(tsr_level_lesson(again), ==, "Slide.");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD(each_starter_page_opens_with_a_lesson);
    ADD(a_levels_own_lesson_outlasts_an_edit);
    return g_test_run();
}
