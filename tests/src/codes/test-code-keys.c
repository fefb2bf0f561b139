#include "shapes.h"
#include "support/kernels.h"
#include "support/scratch.h"

static const Recipe recipes[] = {
    {"digits", .pattern = "####"},
    {"digits", .pattern = "####-####", .blocked = "7\n13"},
    {"base62", .pattern = "###########", .flags = TSR_SHAPE_CHECK_CHAR | TSR_SHAPE_BLOCK_DEFAULT},
    {"hex", .pattern = "################################", .blocked = "A"},
    {"hex", .pattern = "###", .excluded = "abc\n00f", .flags = TSR_SHAPE_SPREADSHEET_SAFE},
    {NULL, "Öl\nöl\nja\n氷", "«############»", " ", "ÖL JA", .flags = TSR_SHAPE_IGNORE_CASE},
};

/* From second_permute.py, at counters that the command cannot reach in a test. */
static void test_high_counters_give_the_defined_codes(void)
{
    static const struct {
        const char *pattern;
        uint64_t first;
        const char *codes;
    } vectors[] = {
        {"###########", UINT64_C(56800235583), "zZbZy1JdmQ4\nYH8yIk65i8P\n"},
        {"###########", UINT64_C(9223372036854788153), "PQpp9lOM7CH\njLcpbalUJU9\n"},
        {"###########", UINT64_C(18446744073709551613), "7GQ97KatY4J\nc1KMieFo5W5\n"},
        {"################", UINT64_C(1000000000000000000), "pVhhxwb7H1eM1mKo\ny7KcJ8BoHAJZYcLP\n"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(vectors); i++) {
        g_autoptr(TsrShape) shape = make_shape((Recipe){.pattern = vectors[i].pattern});
        g_autoptr(TsrPermutation) permutation = tsr_permutation_new(shape, test_key);
        g_autofree char *text = text_of_range(permutation, vectors[i].first, vectors[i].first + 2);
        g_assert_cmpstr(text, ==, vectors[i].codes);
        uint64_t counter = 0;
        g_autofree char *code =
            tsr_permutation_find(permutation, strchr(text, '\n'), &counter, NULL);
        g_assert_cmpuint(counter, ==, vectors[i].first + 1);
    }
}

/* Ranges are issued one after another, as a series does, and each code is then looked up. */
static void check_issues(const TsrShape *shape)
{
    g_autoptr(TsrPermutation) permutation = tsr_permutation_new(shape, test_key);
    g_autoptr(GString) issued = g_string_new(NULL);
    uint64_t first = 0;
    for (uint64_t count = 1; count < 300; count *= 3) {
        uint64_t end = 0;
        g_assert_true(tsr_permutation_span(permutation, first, count, &end, NULL, NULL, NULL));
        g_autofree char *text = text_of_range(permutation, first, end);
        g_string_append(issued, text);
        g_auto(GStrv) codes = split_lines(text);
        g_assert_cmpuint(g_strv_length(codes), ==, count);
        for (char **code = codes; *code; code++) {
            uint64_t counter = 0;
            g_autofree char *found = tsr_permutation_find(permutation, *code, &counter, NULL);
            g_assert_cmpstr(found, ==, *code);
            g_assert_cmpuint(counter, >=, first);
            first = counter + 1;
        }
        g_assert_cmpuint(first, ==, end);
    }
    g_autofree char *at_once = text_of_range(permutation, 0, first);
    g_assert_cmpstr(issued->str, ==, at_once);
}

static void test_spans_are_tight_and_codes_lead_back_to_their_counters(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(recipes); i++) {
        g_autoptr(TsrShape) shape = make_shape(recipes[i]);
        check_issues(shape);
    }
}

static void test_a_code_that_no_counter_gives_is_not_found(void)
{
    static const struct {
        size_t recipe;
        const char *typed;
    } cases[] = {{1, "1234-5670"}, {4, "abc"}, {4, "1e5"}};
    TsrError error;
    uint64_t counter = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TsrShape) shape = make_shape(recipes[cases[i].recipe]);
        g_autoptr(TsrPermutation) permutation = tsr_permutation_new(shape, test_key);
        g_assert_null(tsr_permutation_find(permutation, cases[i].typed, &counter, &error));
        g_assert_cmpint(error.code, ==, TSR_ERROR_NOT_FOUND);
    }

    g_autoptr(TsrShape) shape = make_shape(recipes[3]);
    g_autoptr(TsrPermutation) permutation = tsr_permutation_new(shape, test_key);
    g_autofree char *code = drain(tsr_permutation_codes(permutation, 0, 1000, 1), 1);
    code[31] = code[31] == '0' ? '1' : '0'; /* a slot after the halves */
    g_assert_null(tsr_permutation_find(permutation, code, &counter, &error));
    g_assert_cmpint(error.code, ==, TSR_ERROR_NOT_FOUND);
}

static bool cancel(uint64_t done, uint64_t total, void *data)
{
    return false;
}

static void check_span_fails(Recipe recipe, uint64_t first, uint64_t count,
                             TsrProgressFunc progress, TsrErrorCode code, const char *words)
{
    g_autoptr(TsrShape) shape = make_shape(recipe);
    g_autoptr(TsrPermutation) permutation = tsr_permutation_new(shape, test_key);
    TsrError error;
    uint64_t end = 0;
    g_assert_false(tsr_permutation_span(permutation, first, count, &end, progress, NULL, &error));
    assert_error_says(error, code, words);
}

static void test_a_span_that_cannot_be_had_says_why(void)
{
    Recipe sevens = {"digits", .pattern = "##", .blocked = "7"};
    Recipe nothing = {NULL, "a\nb", "##############################", "---", "a\nb"};
    check_span_fails(recipes[0], 9990, 11, NULL, TSR_ERROR_EXHAUSTED, "only 10 codes are left");
    check_span_fails(recipes[0], UINT64_MAX, 1, NULL, TSR_ERROR_EXHAUSTED, "0 codes are left");
    check_span_fails(sevens, 0, 82, NULL, TSR_ERROR_EXHAUSTED, "only 81 codes are left");
    check_span_fails(sevens, 0, 500, NULL, TSR_ERROR_EXHAUSTED, "only 81 codes are left");
    check_span_fails(sevens, 0, 5, cancel, TSR_ERROR_CANCELLED, "");
    check_span_fails(nothing, 0, 1, NULL, TSR_ERROR_EXHAUSTED, "gave up after 0 codes");
}

static char *first_codes(const TsrShape *shape, uint64_t end)
{
    g_autoptr(TsrPermutation) permutation = tsr_permutation_new(shape, test_key);
    return text_of_range(permutation, 0, end);
}

static void test_a_stored_shape_gives_the_same_codes(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(recipes); i++) {
        g_autoptr(TsrShape) shape = make_shape(recipes[i]);
        g_autofree char *stored = tsr_shape_serialize(shape);
        g_autoptr(TsrShape) loaded = tsr_shape_deserialize(stored, NULL);
        g_autofree char *stored_again = tsr_shape_serialize(loaded);
        g_assert_cmpstr(stored_again, ==, stored);
        g_autofree char *before = first_codes(shape, 4096);
        g_autofree char *after = first_codes(loaded, 4096);
        g_assert_cmpstr(after, ==, before);
    }
}

static char *read_fixture(const char *name)
{
    char *text = NULL;
    const char *path =
        g_test_get_filename(G_TEST_DIST, "src", "codes", "fixtures", "format-1", name, NULL);
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return text;
}

static void test_a_shape_of_format_1_still_gives_its_codes(void)
{
    g_autofree char *stored = read_fixture("shape.json");
    g_autofree char *expected = read_fixture("codes.txt");
    g_autoptr(TsrShape) shape = tsr_shape_deserialize(stored, NULL);
    g_autofree char *codes = first_codes(shape, UINT64_MAX);
    g_assert_cmpstr(codes, ==, expected);
}

static void test_a_newer_or_damaged_shape_is_refused(void)
{
    static const char *const changes[][2] = {
        {"\"format\":1", "\"format\":0"},
        {"\"elements\":[", "\"elements\":[\"1\","},
        {"\"elements\":[", "\"elements\":[\"\","},
        {"\"gaps\":[", "\"gaps\":[\"\\n\","},
        {"\"check-char\"", "\"check\""},
        {"\"folds\"", "\"fold\""},
        {"\"folds\":{", "\"folds\":{\"z\":\"氷\","},
        {"\"blocked\":[", "\"blocked\":[7,"},
        {"\"excluded\":", "\"excluded\":7,\"was\":"},
        {"}", ""},
    };
    g_autofree char *stored = read_fixture("shape.json");
    TsrError error;
    for (size_t i = 0; i < G_N_ELEMENTS(changes); i++) {
        g_autoptr(GString) damaged = g_string_new(stored);
        g_assert_cmpuint(g_string_replace(damaged, changes[i][0], changes[i][1], 1), ==, 1);
        g_assert_null(tsr_shape_deserialize(damaged->str, &error));
        assert_error_says(error, TSR_ERROR_INVALID, "damaged");
    }
    g_assert_null(tsr_shape_deserialize("{\"format\": 2}", &error));
    assert_error_says(error, TSR_ERROR_TOO_NEW, "format 2");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/codes/high-counters-give-the-defined-codes",
                    test_high_counters_give_the_defined_codes);
    g_test_add_func("/codes/spans-are-tight-and-codes-lead-back-to-their-counters",
                    test_spans_are_tight_and_codes_lead_back_to_their_counters);
    g_test_add_func("/codes/a-code-that-no-counter-gives-is-not-found",
                    test_a_code_that_no_counter_gives_is_not_found);
    g_test_add_func("/codes/a-span-that-cannot-be-had-says-why",
                    test_a_span_that_cannot_be_had_says_why);
    g_test_add_func("/codes/a-stored-shape-gives-the-same-codes",
                    test_a_stored_shape_gives_the_same_codes);
    g_test_add_func("/codes/a-shape-of-format-1-still-gives-its-codes",
                    test_a_shape_of_format_1_still_gives_its_codes);
    g_test_add_func("/codes/a-newer-or-damaged-shape-is-refused",
                    test_a_newer_or_damaged_shape_is_refused);
    return run_with_forced_kernels();
}
