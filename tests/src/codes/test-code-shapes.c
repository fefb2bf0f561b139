#include <math.h>

#include "codes/shape/check.h"
#include "shapes.h"
#include "support/scratch.h"

static TsrDigit check_digit(unsigned elements, unsigned slots, const TsrDigit *digits)
{
    TsrDigit copy[TSR_MAX_COLUMNS];
    memcpy(copy, digits, slots * sizeof *digits);
    tsr_check_digits(elements, slots, copy, 1, 1);
    return copy[slots];
}

static bool passes(unsigned elements, unsigned slots, const TsrDigit *digits)
{
    return check_digit(elements, slots, digits) == digits[slots];
}

static void fill_code(GRand *chance, unsigned elements, unsigned slots, TsrDigit *digits)
{
    for (unsigned i = 0; i < slots; i++)
        digits[i] = (TsrDigit)g_rand_int_range(chance, 0, (int)elements);
    digits[slots] = check_digit(elements, slots, digits);
    g_assert_cmpuint(digits[slots], <, elements);
}

static void check_mistakes(GRand *chance, unsigned elements, unsigned slots, unsigned codes)
{
    for (unsigned code = 0; code < codes; code++) {
        TsrDigit digits[TSR_MAX_COLUMNS];
        fill_code(chance, elements, slots, digits);
        unsigned place = code % (slots + 1);
        TsrDigit right = digits[place];
        for (unsigned wrong = 0; wrong < elements; wrong++) {
            digits[place] = (TsrDigit)wrong;
            g_assert_true(passes(elements, slots, digits) == (wrong == right));
        }
        /* Each digit in turn stands at the place, and is swapped with the next. */
        for (unsigned digit = 0; place < slots && digit < elements; digit++) {
            digits[place] = (TsrDigit)digit;
            digits[slots] = check_digit(elements, slots, digits);
            TsrDigit next = digits[place + 1];
            digits[place] = next;
            digits[place + 1] = (TsrDigit)digit;
            g_assert_true(passes(elements, slots, digits) == (next == digit || elements == 2));
            digits[place + 1] = next;
        }
    }
}

static void test_check_catches_every_wrong_digit_and_swap(void)
{
    g_autoptr(GRand) chance = g_rand_new_with_seed(1);
    for (unsigned elements = 1; elements <= 130; elements++) {
        check_mistakes(chance, elements, 1, 4);
        check_mistakes(chance, elements, 4, 5 * MIN(elements, 20));
        check_mistakes(chance, elements, 13, 28);
    }
    check_mistakes(chance, 10, TSR_SHAPE_MAX_SLOTS, TSR_MAX_COLUMNS);
    for (unsigned elements = 65532; elements <= 65536; elements++)
        check_mistakes(chance, elements, 3, 4);
}

static char *random_text(GRand *chance, const char *letters, int least, int most)
{
    int length = g_rand_int_range(chance, least, most + 1);
    char *text = g_malloc0((size_t)length + 1);
    for (int i = 0; i < length; i++)
        text[i] = letters[g_rand_int_range(chance, 0, (int)strlen(letters))];
    return text;
}

static Recipe random_recipe(GRand *chance, GString *elements, GString *pattern)
{
    for (int i = g_rand_int_range(chance, 2, 5); i > 0; i--) {
        g_autofree char *element = random_text(chance, "aab-", 1, 3);
        g_string_append_printf(elements, "%s\n", element);
    }
    for (int i = g_rand_int_range(chance, 1, 6); i > 0; i--) {
        g_autofree char *gap = random_text(chance, "a-.", 0, g_rand_int_range(chance, 0, 3));
        g_string_append_printf(pattern, "%s#", gap);
    }
    return (Recipe){.elements = elements->str, .pattern = pattern->str};
}

static void test_an_accepted_shape_spells_each_code_one_way(void)
{
    g_autoptr(GRand) chance = g_rand_new_with_seed(2);
    unsigned accepted = 0;
    for (int trial = 0; trial < 2000; trial++) {
        g_autoptr(GString) elements = g_string_new(NULL);
        g_autoptr(GString) pattern = g_string_new(NULL);
        g_autoptr(TsrShape) shape = try_shape(random_recipe(chance, elements, pattern), NULL);
        if (!shape)
            continue;
        accepted++;
        g_autoptr(TsrPermutation) permutation = tsr_permutation_new(shape, test_key);
        g_autofree char *text = text_of_range(permutation, 0, UINT64_MAX);
        g_auto(GStrv) codes = split_lines(text);
        g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
        for (char **code = codes; *code; code++) {
            g_assert_true(g_hash_table_add(seen, *code));
            g_autofree char *read = tsr_shape_read_code(shape, *code, NULL);
            g_assert_cmpstr(read, ==, *code);
        }
        g_assert_cmpuint(g_hash_table_size(seen), ==, tsr_shape_capacity(shape));
    }
    g_assert_cmpuint(accepted, >, 1500);
    g_assert_cmpuint(accepted, <, 1950);
}

static void test_reading_forgives_what_the_shape_allows(void)
{
    static const Recipe voucher = {"crockford", .pattern = "SALE-###-###"};
    static const Recipe framed = {"hex", .pattern = "A##-##F"};
    static const Recipe mixed = {"base62", .pattern = "##-##"};
    static const Recipe dashed = {"url-safe", .pattern = "##-##"};
    static const Recipe words = {NULL, "car\npet\ncarpet\nCafé", "##", "-"};
    static const Recipe threes = {NULL, "car\npet\ncarpet", "###", "-"};
    static const Recipe lookalikes = {NULL, "1\ni\nL\no", "#"};
    static const struct {
        const Recipe *recipe;
        const char *typed;
        const char *code;
    } cases[] = {
        {&voucher, "SALE-01A-B1Z", "SALE-01A-B1Z"},
        {&voucher, " sale oia blz\n", "SALE-01A-B1Z"},
        {&voucher, "SA1E01AB1Z", "SALE-01A-B1Z"},
        {&voucher, "\"S A L E – 0-1-A\u00A0Ｂ1Z\u200B\"", "SALE-01A-B1Z"},
        {&voucher, "SOLD-01A-B1Z", NULL},
        {&voucher, "SALE-01A-B1", NULL},
        {&voucher, "SALE-01A-B1ZZ", NULL},
        {&voucher, "SALE-01A-B1U", NULL},
        {&voucher, "SALE_01A_B1Z", "SALE-01A-B1Z"},
        {&voucher, "SALE.01A.B1Z", "SALE-01A-B1Z"},
        {&voucher, "SALE-01A-B1Z.", "SALE-01A-B1Z"},
        {&voucher, "(“sale: 01A/B1Z”)!", "SALE-01A-B1Z"},
        {&voucher, "01A-B1Z", "SALE-01A-B1Z"},
        {&voucher, "oia_blz。", "SALE-01A-B1Z"},
        {&voucher, "SALE-01", NULL},
        {&voucher, "ALE-01A-B1Z", NULL},
        {&voucher, "SALE-01A-B?Z", NULL},
        {&voucher, "SALE-01A-B1Z🍒", NULL},
        {&framed, "12-34", "A12-34F"},
        {&framed, "a1234", "A12-34F"},
        {&framed, "1234f", "A12-34F"},
        {&framed, "A123", NULL},
        {&framed, "123F", NULL},
        {&framed, "A123F", NULL},
        {&dashed, "ab.cd.", "ab-cd"},
        {&dashed, "ab_cd", NULL},
        {&threes, "car_pet_carpet", "car-pet-carpet"},
        {&threes, "carpet.carpet", NULL},
        {&voucher, "SALE-01A-B1\xFF", NULL},
        {&voucher, "", NULL},
        {&mixed, "aO l0", "aO-l0"},
        {&dashed, "a-b_", "a--b_"},
        {&dashed, "a--b_", "a--b_"},
        {&dashed, "ab -cd", "ab-cd"},
        {&words, "CARPET cafe\u0301", "carpet-Café"},
        {&words, "carpet", "car-pet"},
        {&words, "car-cafe", NULL},
        {&threes, "carpet carpet", NULL},
        {&threes, "car pet carpet", "car-pet-carpet"},
        {&lookalikes, "0", "o"},
        {&lookalikes, "l", "L"},
        {&lookalikes, "I", "i"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TsrShape) shape = make_shape(*cases[i].recipe);
        TsrError error = {TSR_OK};
        g_autofree char *code = tsr_shape_read_code(shape, cases[i].typed, &error);
        g_assert_cmpstr(code, ==, cases[i].code);
        g_assert_cmpint(error.code, ==, code ? TSR_OK : TSR_ERROR_INVALID);
        g_assert_true(g_utf8_validate(error.message, -1, NULL));
    }
}

static void test_reading_tries_the_check_character(void)
{
    g_autoptr(TsrShape) shape =
        make_shape((Recipe){"digits", .pattern = "#######", .flags = TSR_SHAPE_CHECK_CHAR});
    g_autofree char *code = tsr_shape_read_code(shape, "8117 21o8", NULL);
    g_assert_cmpstr(code, ==, "81172108");
    TsrError error;
    g_assert_null(tsr_shape_read_code(shape, "81712108", &error));
    assert_error_says(error, TSR_ERROR_INVALID, "check character");
}

static void test_expected_duplicates_equal_the_plain_sum(void)
{
    static const char *const patterns[] = {"#", "##", "###", "#####", "###########"};
    for (size_t i = 0; i < G_N_ELEMENTS(patterns); i++) {
        g_autoptr(TsrShape) shape = make_shape((Recipe){.pattern = patterns[i]});
        double space = pow(62, (double)strlen(patterns[i]));
        double sum = 0;
        for (uint64_t found = 0; found <= MIN(tsr_shape_capacity(shape), 250000); found++) {
            double expected = tsr_shape_expected_duplicates(shape, found);
            g_assert_cmpfloat(fabs(expected - sum), <=, sum * 1e-5);
            sum += (double)found / (space - (double)found);
        }
    }
    g_autoptr(TsrShape) shape = make_shape((Recipe){.pattern = "##"});
    g_assert_cmpint(lround(tsr_shape_expected_duplicates(shape, 501)), ==, 36);
}

static void test_draw_meets_the_duplicates_that_theory_expects(void)
{
    enum {
        RUNS = 400
    };
    g_autoptr(TsrShape) shape = make_shape((Recipe){.pattern = "##"});
    TsrRandom *random = tsr_random_new("theory", NULL);
    double mean = 0;
    for (int run = 0; run < RUNS; run++) {
        g_autoptr(TsrCodes) codes =
            tsr_codes_new(shape, TSR_CODE_METHOD_DRAW, TSR_CODES_ALL, 0, random, NULL);
        size_t size = 0;
        g_assert_nonnull(tsr_codes_next(codes, 501, &size, NULL));
        g_assert_cmpuint(tsr_codes_done(codes), ==, 501);
        mean += (double)tsr_codes_duplicates(codes) / RUNS;
    }
    tsr_random_free(random);
    g_assert_cmpfloat_with_epsilon(mean, tsr_shape_expected_duplicates(shape, 501), 1.3);
}

static char *seeded_text(const TsrShape *shape, TsrCodeMethod method, size_t most)
{
    TsrRandom *random = tsr_random_new("batches", NULL);
    TsrCodes *codes = tsr_codes_new(shape, method, 30000, 0, random, NULL);
    tsr_random_free(random);
    return drain(codes, most);
}

static void test_the_size_of_each_call_does_not_change_the_codes(void)
{
    g_autoptr(TsrShape) shape = make_shape((Recipe){.pattern = "####", .blocked = "a\nb\nc"});
    for (int method = TSR_CODE_METHOD_PERMUTE; method <= TSR_CODE_METHOD_DRAW; method++) {
        g_autofree char *whole = seeded_text(shape, method, SIZE_MAX);
        g_autofree char *singly = seeded_text(shape, method, 1);
        g_autofree char *oddly = seeded_text(shape, method, 777);
        g_assert_cmpuint(strlen(whole), ==, 30000 * 5);
        g_assert_true(g_str_equal(whole, singly) && g_str_equal(whole, oddly));
    }
}

static void test_a_refused_option_leaves_the_builder_as_it_was(void)
{
    g_autoptr(TsrShapeBuilder) builder = tsr_shape_builder_new();
    g_assert_false(tsr_shape_builder_set_alphabet(builder, "ab\xFF", NULL));
    g_assert_false(tsr_shape_builder_set_elements(builder, "a\n\xFF", NULL));
    g_assert_false(tsr_shape_builder_set_pattern(builder, "#\\", NULL));
    g_assert_false(tsr_shape_builder_set_separator(builder, "\n", NULL));
    g_assert_false(tsr_shape_builder_add_blocked(builder, "\xFF", NULL));
    g_autoptr(TsrShape) shape = tsr_shape_new(builder, NULL);
    g_assert_cmpstr(tsr_shape_space(shape), ==, "52036560683837093888");
    g_assert_cmpstr(tsr_shape_pattern(shape), ==, "###########");
    g_assert_false(tsr_shape_has_filters(shape));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/codes/check-catches-every-wrong-digit-and-swap",
                    test_check_catches_every_wrong_digit_and_swap);
    g_test_add_func("/codes/an-accepted-shape-spells-each-code-one-way",
                    test_an_accepted_shape_spells_each_code_one_way);
    g_test_add_func("/codes/reading-forgives-what-the-shape-allows",
                    test_reading_forgives_what_the_shape_allows);
    g_test_add_func("/codes/reading-tries-the-check-character",
                    test_reading_tries_the_check_character);
    g_test_add_func("/codes/expected-duplicates-equal-the-plain-sum",
                    test_expected_duplicates_equal_the_plain_sum);
    g_test_add_func("/codes/draw-meets-the-duplicates-that-theory-expects",
                    test_draw_meets_the_duplicates_that_theory_expects);
    g_test_add_func("/codes/the-size-of-each-call-does-not-change-the-codes",
                    test_the_size_of_each_call_does_not_change_the_codes);
    g_test_add_func("/codes/a-refused-option-leaves-the-builder-as-it-was",
                    test_a_refused_option_leaves_the_builder_as_it_was);
    return g_test_run();
}
