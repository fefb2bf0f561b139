#include "internal/autoptr.h"
#include "view/codes/order.h"
#include "view/codes/uuid-findings.h"
#include "view/codes/wording.h"

static void assert_says(char *text, const char *expected)
{
    g_assert_cmpstr(text, ==, expected);
    g_free(text);
}

static TsrShape *shape_of(const char *alphabet, size_t length)
{
    ViewShapeSpec spec = {.alphabet = (char *)alphabet, .has_length = true, .length = length};
    return view_shape_spec_build(&spec, NULL);
}

static void test_nouns_agree_with_their_figures(void)
{
    g_autoptr(TsrShape) least = shape_of("a", 1);
    g_autoptr(TsrShape) more = shape_of("abc", 2);
    assert_says(view_count_of_codes(1), "1 code");
    assert_says(view_count_of_codes(2500), "2,500 codes");
    assert_says(view_shape_makeup(least), "1 element in 1 slot");
    assert_says(view_shape_makeup(more), "3 elements in 2 slots");
    g_assert_cmpstr(view_space_noun(least), ==, "code");
    g_assert_cmpstr(view_space_noun(more), ==, "codes");
}

static void test_only_vast_odds_get_a_power_of_ten(void)
{
    g_autoptr(TsrShape) shape = shape_of("0123456789", 30);
    assert_says(view_guess_odds(shape, 1), "1 in 1.0 × 10^30");
    assert_says(view_guess_odds(shape, 4), "1 in 250,000,000,000,000,000,000,000,000,000");
}

static void test_a_count_is_read_however_it_is_grouped(void)
{
    uint64_t count = 0;
    g_assert_true(view_read_code_count("1,000.000 000'5", &count));
    g_assert_cmpuint(count, ==, 10000000005);
    g_assert_false(view_read_code_count("ten", &count));
    g_assert_false(view_read_code_count("-1", &count));

    TsrError error;
    g_assert_true(view_check_code_count("1 000", 1000, &count, &error));
    g_assert_false(view_check_code_count("0", 1000, &count, &error));
    g_assert_cmpstr(error.message, ==, "the count must be from 1 to 1,000");
    g_assert_false(view_check_code_count("1001", 1000, &count, &error));
    g_assert_true(g_str_has_suffix(error.message, "the tessera command has no such limit"));
}

static void add_row(void *rows, const char *label, const char *value, const char *more)
{
    g_string_append_printf(rows, "%s: %s%s\n", label, value, more);
}

/* The example of RFC 9562. */
static void test_a_uuid_gives_away_its_time_and_node(void)
{
    TsrUuid uuid;
    g_assert_true(tsr_uuid_parse("C232AB00-9414-11EC-B3C8-9F6BDECED846", &uuid, NULL));
    ViewUuidFindings found = view_examine_uuid(&uuid);
    g_autoptr(GString) rows = g_string_new(NULL);
    view_list_uuid_findings(&found, add_row, rows);
    g_assert_cmpstr(rows->str, ==,
                    "UUID: c232ab00-9414-11ec-b3c8-9f6bdeced846\n"
                    "Variant: RFC 9562\n"
                    "Version: 1 (time and node)\n"
                    "Time: 2022-02-22T19:22:22.0000000Z\n"
                    "Node: 9f:6b:de:ce:d8:46 (random, not a MAC address)\n"
                    "Gives away: when it was made\n");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/code-wording/nouns-agree-with-their-figures",
                    test_nouns_agree_with_their_figures);
    g_test_add_func("/code-wording/only-vast-odds-get-a-power-of-ten",
                    test_only_vast_odds_get_a_power_of_ten);
    g_test_add_func("/code-wording/a-count-is-read-however-it-is-grouped",
                    test_a_count_is_read_however_it_is_grouped);
    g_test_add_func("/code-wording/a-uuid-gives-away-its-time-and-node",
                    test_a_uuid_gives_away_its_time_and_node);
    return g_test_run();
}
