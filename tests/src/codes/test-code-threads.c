/* Also run under ThreadSanitizer. */
#include <pthread.h>
#include <string.h>

#include "shapes.h"

enum {
    FIRST = 12345,
    COUNT = 300001,
};

static const Recipe recipes[] = {
    {"base62"},
    {"digits", .pattern = "######"},
    {"hex", .pattern = "####-####", .blocked = "a", .excluded = "0000-00000",
     .flags = TSR_SHAPE_CHECK_CHAR | TSR_SHAPE_SPREADSHEET_SAFE},
    {NULL, "ant\nbeetle\n蜂", "##############", "-"},
};

static TsrCodes *start(const TsrPermutation *permutation, unsigned threads)
{
    TsrCodes *codes = tsr_permutation_codes(permutation, FIRST, FIRST + COUNT, TSR_CODES_ALL);
    tsr_codes_set_threads(codes, threads);
    return codes;
}

static void test_any_number_of_threads_gives_the_same_codes(void)
{
    static const unsigned counts[] = {2, 3, TSR_CODES_MAX_THREADS};
    for (size_t i = 0; i < G_N_ELEMENTS(recipes); i++) {
        g_autoptr(TsrShape) shape = make_shape(recipes[i]);
        g_autoptr(TsrPermutation) permutation = tsr_permutation_new(shape, test_key);
        g_autofree char *alone = drain(start(permutation, 1), SIZE_MAX);
        for (size_t j = 0; j < G_N_ELEMENTS(counts); j++) {
            g_autofree char *together = drain(start(permutation, counts[j]), j ? SIZE_MAX : 1000);
            g_assert_true(g_str_equal(alone, together));
        }
    }
}

static void test_a_run_can_be_freed_while_its_threads_work(void)
{
    g_autoptr(TsrShape) shape = make_shape(recipes[0]);
    g_autoptr(TsrPermutation) permutation = tsr_permutation_new(shape, test_key);
    for (unsigned calls = 0; calls < 12; calls++) {
        g_autoptr(TsrCodes) codes = start(permutation, 4);
        size_t size = 0;
        for (unsigned i = 0; i < calls; i++)
            g_assert_nonnull(tsr_codes_next(codes, SIZE_MAX, &size, NULL));
        g_assert_false(tsr_codes_finished(codes));
    }
}

static void *make_and_find(void *permutation)
{
    g_autofree char *text = drain(tsr_permutation_codes(permutation, 0, 1000, 100), SIZE_MAX);
    g_auto(GStrv) codes = split_lines(text);
    for (char **code = codes; *code; code++) {
        uint64_t counter = 0;
        g_autofree char *typed = g_strconcat(" ", *code, NULL);
        g_autofree char *found = tsr_permutation_find(permutation, typed, &counter, NULL);
        g_assert_cmpstr(found, ==, *code);
    }
    return NULL;
}

static void test_threads_can_share_a_permutation(void)
{
    g_autoptr(TsrShape) shape = make_shape(recipes[2]);
    g_autoptr(TsrPermutation) permutation = tsr_permutation_new(shape, test_key);
    pthread_t threads[4];
    for (size_t i = 0; i < G_N_ELEMENTS(threads); i++)
        g_assert_cmpint(pthread_create(&threads[i], NULL, make_and_find, permutation), ==, 0);
    for (size_t i = 0; i < G_N_ELEMENTS(threads); i++)
        pthread_join(threads[i], NULL);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/codes/any-number-of-threads-gives-the-same-codes",
                    test_any_number_of_threads_gives_the_same_codes);
    g_test_add_func("/codes/a-run-can-be-freed-while-its-threads-work",
                    test_a_run_can_be_freed_while_its_threads_work);
    g_test_add_func("/codes/threads-can-share-a-permutation", test_threads_can_share_a_permutation);
    return g_test_run();
}
