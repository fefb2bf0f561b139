/* What a level select asks of the store. The commands' tests cover the rest. */
#include "fixture.h"
#include "store/listing/list.h"

static void test_next_crosses_pages_and_skips_gaps(Fixture *f, const void *unused)
{
    static const struct {
        size_t page;
        int length;
    } levels[] = {{1, 2}, {1, 0}, {3, 0}, {3, 3}, {5, 4}};
    for (size_t i = 0; i < G_N_ELEMENTS(levels); i++) {
        g_autoptr(TsrLevel) level = saved_level(f, "A", levels[i].length);
        g_assert_true(
            tsr_store_place(f->store, tsr_level_uuid(level), levels[i].page, 0, NULL, NULL));
    }
    static const size_t numbers[] = {0, 1, 34, 65};
    for (size_t i = 1; i < G_N_ELEMENTS(numbers); i++) {
        g_autoptr(TsrLevelEntry) next = tsr_store_next(f->store, numbers[i - 1], NULL);
        g_assert_cmpuint(tsr_level_entry_number(next), ==, numbers[i]);
    }
    g_assert_null(tsr_store_next(f->store, 65, &f->error));
    g_assert_cmpint(f->error.code, ==, TSR_ERROR_NOT_FOUND);
}

static void test_a_number_is_a_page_and_a_place(Fixture *f, const void *unused)
{
    g_autoptr(TsrLevel) level = saved_level(f, "A", 2);
    size_t number = 0;
    g_assert_true(tsr_store_place(f->store, tsr_level_uuid(level), 3, 1, &number, NULL));
    g_assert_cmpuint(tsr_store_number_at(3, 1), ==, number);
    g_assert_cmpuint(tsr_store_page_of(16), ==, 1);
    g_assert_cmpuint(tsr_store_place_of(16), ==, 16);
    for (size_t n = 0; n <= (size_t)TSR_STORE_MAX_PAGES * TSR_STORE_PAGE_SIZE; n++)
        g_assert_cmpuint(tsr_store_number_at(tsr_store_page_of(n), tsr_store_place_of(n)), ==, n);
    g_assert_cmpuint(tsr_store_page_of(0) + tsr_store_place_of(0), ==, 0);
    g_assert_cmpuint(tsr_store_number_at(2, 0), ==, 0);
    g_assert_cmpuint(tsr_store_number_at(1, TSR_STORE_PAGE_SIZE + 1), ==, 0);
    g_assert_cmpuint(tsr_store_number_at(SIZE_MAX, 1), ==, 0);
}

static TsrLevelList *cached_list(Fixture *f, TsrLevelCache *cache, const char *search)
{
    TsrLevelList *list = tsr_store_list_unlisted_cached(f->store, cache, search, NULL, NULL, NULL);
    g_autoptr(TsrLevelList) fresh = tsr_store_list_unlisted(f->store, search, NULL, NULL, NULL);
    g_assert_cmpuint(list->entries->len, ==, fresh->entries->len);
    for (size_t i = 0; i < tsr_level_list_count(list); i++) {
        g_assert_cmpstr(tsr_level_list_entry(list, i)->name, ==,
                        tsr_level_list_entry(fresh, i)->name);
        g_assert_cmpint(tsr_level_list_entry(list, i)->state, ==,
                        tsr_level_list_entry(fresh, i)->state);
    }
    return list;
}

/* As a text editor may: the file keeps its inode and its size. */
static void spoil_in_place(Fixture *f, TsrStorePart part, const TsrLevel *level)
{
    g_autofree char *path = tsr_store_path(f->store, part, tsr_level_uuid(level));
    FILE *file = fopen(path, "r+");
    g_assert_nonnull(file);
    g_assert_cmpint(fputc('?', file), ==, '?');
    g_assert_cmpint(fclose(file), ==, 0);
}

static void test_a_cache_reads_again_only_what_has_changed(Fixture *f, const void *unused)
{
    g_autoptr(TsrLevel) kept = saved_level(f, "Àlpha", 2);
    g_autoptr(TsrLevel) renamed = saved_level(f, "Level 10", 2);
    g_autoptr(TsrLevel) won = saved_level(f, "Level 2", 2);
    g_autoptr(TsrLevel) spoiled = saved_level(f, "Spoiled", 2);
    g_autoptr(TsrLevel) forgotten = saved_level(f, "Forgotten", 2);
    g_autoptr(TsrLevel) placed = saved_level(f, "Placed", 2);
    g_assert_true(tsr_store_record_win(f->store, forgotten, WIN, false, NULL));
    g_usleep(2100000); /* until the files' stamps can be trusted */

    TsrLevelCache *cache = tsr_level_cache_new();
    g_autoptr(TsrLevelList) first = cached_list(f, cache, NULL);
    g_autoptr(TsrLevelList) found = cached_list(f, cache, "alpha");
    g_assert_true(tsr_level_list_entry(found, 0) == tsr_level_list_entry(first, 0));

    g_assert_true(tsr_store_rename(f->store, tsr_level_uuid(renamed), "Omega", NULL));
    g_assert_true(tsr_store_record_win(f->store, won, WIN, false, NULL));
    g_assert_true(tsr_store_place(f->store, tsr_level_uuid(placed), 1, 0, NULL, NULL));
    spoil_in_place(f, TSR_PART_LEVELS, spoiled);
    spoil_in_place(f, TSR_PART_PROGRESS, forgotten);
    g_autoptr(TsrLevelList) later = cached_list(f, cache, NULL);
    g_usleep(2100000);
    g_autoptr(TsrLevelList) last = cached_list(f, cache, NULL);
    tsr_level_cache_free(cache);
    g_assert_true(tsr_level_list_find(last, "Àlpha", NULL) == tsr_level_list_entry(first, 0));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD(next_crosses_pages_and_skips_gaps);
    ADD(a_number_is_a_page_and_a_place);
    ADD(a_cache_reads_again_only_what_has_changed);
    return g_test_run();
}
