#include "wheels.h"

static void weights_are_kept_exactly(void)
{
    static const char *const cases[][2] = {
        {"3", "3"},
        {"0.10", "0.1"},
        {".5", "0.5"},
        {"12.5%", "0.125"},
        {"1E+03", "1000"},
        {"0e999", "0"},
        {"1e12", "1000000000000"},
        {"999999999999.99999999999999999999", "999999999999.99999999999999999999"},
        {"1e-20", "0.00000000000000000001"},
    };
    g_autoptr(TsrWheel) wheel = tsr_wheel_new();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_assert_true(tsr_wheel_add(wheel, "x", cases[i][0], NULL, NULL));
        g_assert_cmpstr(tsr_wheel_weight(wheel, i), ==, cases[i][1]);
    }
}

static void bad_entries_are_refused_and_change_nothing(void)
{
    static const struct {
        const char *label, *weight, *color;
        TsrErrorCode code;
        const char *words;
    } cases[] = {
        {" \t\xC2\xA0", NULL, NULL, TSR_ERROR_INVALID, "blank"},
        {"\xFF", NULL, NULL, TSR_ERROR_INVALID, "UTF-8"},
        {"x", "-1", NULL, TSR_ERROR_INVALID, "'-1' is not a weight"},
        {"x", "", NULL, TSR_ERROR_INVALID, "not a weight"},
        {"x", "nan", NULL, TSR_ERROR_INVALID, "not a weight"},
        {"x", "1e", NULL, TSR_ERROR_INVALID, "not a weight"},
        {"x", "1e-21", NULL, TSR_ERROR_LIMIT, "20 decimal places"},
        {"x", "1000000000000.1", NULL, TSR_ERROR_LIMIT, "1,000,000,000,000"},
        {"x", NULL, "#12345", TSR_ERROR_INVALID, "not a colour"},
    };
    g_autoptr(TsrWheel) wheel = tsr_wheel_new();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        TsrError error;
        g_assert_false(
            tsr_wheel_add(wheel, cases[i].label, cases[i].weight, cases[i].color, &error));
        assert_error_says(error, cases[i].code, cases[i].words);
    }
    g_assert_cmpuint(tsr_wheel_count(wheel) + tsr_wheel_remaining(wheel), ==, 0);
    g_assert_cmpuint(tsr_wheel_entry_at(wheel, 0.5), ==, SIZE_MAX);
}

static void draws_follow_the_weights(void)
{
    enum {
        DRAWS = 100000
    };
    static const char *const weights[] = {"1", "0", "0.5", "2.5", "7", "6"};
    static const double chances[] = {0.1, 0, 0.05, 0.25, 0, 0.6};
    g_autoptr(TsrRandom) random = tsr_random_new("fair", NULL);
    g_autoptr(TsrWheel) wheel = tsr_wheel_new();
    for (size_t i = 0; i < G_N_ELEMENTS(weights); i++)
        g_assert_true(tsr_wheel_add(wheel, "x", weights[i], NULL, NULL));
    tsr_wheel_set_out(wheel, 4, true);
    double wins[G_N_ELEMENTS(weights)] = {0};
    for (size_t i = 0, winner = 0; i < DRAWS; i++) {
        g_assert_true(tsr_wheel_draw(wheel, random, &winner, NULL));
        wins[winner]++;
    }
    double chi_square = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(weights); i++) {
        double expected = chances[i] * DRAWS;
        if (expected > 0)
            chi_square += (wins[i] - expected) * (wins[i] - expected) / expected;
    }
    g_assert_cmpfloat(wins[1] + wins[4], ==, 0);
    g_assert_cmpfloat(chi_square, <, 16.27); /* 3 degrees of freedom, p = 0.001 */
}

static void wedges_match_the_weights_as_entries_go_out_and_back(void)
{
    g_autoptr(TsrRandom) random = tsr_random_new("wedges", NULL);
    for (size_t count = 1; count < 70; count++) {
        g_autoptr(TsrWheel) wheel = numbered_wheel(count, random);
        for (size_t i = 1; i < count; i++)
            tsr_wheel_set_out(wheel, 1 + tsr_random_below(random, count - 1), i % 2);
        double before[71] = {0};
        size_t remaining = 0;
        for (size_t i = 0; i < count; i++) {
            int weight = tsr_wheel_is_out(wheel, i) ? 0 : *tsr_wheel_weight(wheel, i) - '0';
            before[i + 1] = before[i] + weight;
            remaining += weight > 0;
        }
        g_assert_cmpuint(tsr_wheel_remaining(wheel), ==, remaining);
        for (size_t i = 0; i < count; i++) {
            double start = before[i] / before[count];
            double size = before[i + 1] / before[count] - start;
            g_assert_cmpfloat_with_epsilon(tsr_wheel_place(wheel, i), start, 1e-12);
            g_assert_cmpfloat_with_epsilon(tsr_wheel_chance(wheel, i), size, 1e-12);
            if (size > 0)
                g_assert_cmpuint(tsr_wheel_entry_at(wheel, start + size / 2 - 3), ==, i);
        }
    }
}

static void neighbours_differ_in_colour(void)
{
    for (size_t count = 2; count < 45; count++) {
        g_autoptr(TsrWheel) wheel = numbered_wheel(count, NULL);
        for (size_t i = 0; i < count; i++)
            g_assert_cmphex(tsr_wheel_color(wheel, i), !=, tsr_wheel_color(wheel, (i + 1) % count));
    }
}

static TsrWheel *wheel_of_letters(const char *letters)
{
    TsrWheel *wheel = tsr_wheel_new();
    for (; *letters; letters++)
        g_assert_true(tsr_wheel_add(wheel, (char[]){*letters, '\0'}, NULL, NULL, NULL));
    return wheel;
}

static void winners_stay_out_when_the_list_is_edited(void)
{
    g_autoptr(TsrWheel) earlier = wheel_of_letters("ABAC");
    tsr_wheel_set_out(earlier, 2, true);
    tsr_wheel_set_out(earlier, 3, true);
    g_autoptr(TsrWheel) wheel = wheel_of_letters("DCAAB");
    tsr_wheel_carry_over(wheel, earlier);
    for (size_t i = 0; i < 5; i++)
        g_assert_cmpint(tsr_wheel_is_out(wheel, i), ==, i == 1 || i == 2);
}

static void any_wheel_reads_back_from_its_text(void)
{
    static const char *const labels[] = {
        "Ada",    "Name",         "label", "weight",      "Total",        "red",      "3",
        "1,000",  "a, b",         "a;b",   "\"a\"",       "\"",           "=\"007\"", "• dot",
        "1. one", "2. two",       "sep=;", "Class list:", "氷",           "<html",    "\x1A",
        "%PDF-",  "x; 3; y",      "#fff",  "```",         "\xC2\x85x\vy", "|---",     "ID",
        "color",  "Name, Weight", "=1+1",  "- dash",      "x,@y",
    };
    static const char *const weights[] = {NULL, NULL, NULL, NULL, "0", "1.125", "1e12"};
    static const char *const colors[] = {NULL, NULL, NULL, NULL, NULL, "teal", "#ABC"};
    g_autoptr(TsrRandom) random = tsr_random_new("text", NULL);
    for (int round = 0; round < 3000; round++) {
        g_autoptr(TsrWheel) wheel = tsr_wheel_new();
        for (uint64_t left = 1 + tsr_random_below(random, 4); left > 0; left--)
            g_assert_true(
                tsr_wheel_add(wheel, labels[tsr_random_below(random, G_N_ELEMENTS(labels))],
                              weights[tsr_random_below(random, G_N_ELEMENTS(weights))],
                              colors[tsr_random_below(random, G_N_ELEMENTS(colors))], NULL));
        g_autofree char *text = tsr_wheel_to_text(wheel);
        TsrError error = {0};
        TsrWheelList *list = tsr_wheel_list_new(text, strlen(text), text, &error);
        g_autoptr(TsrWheel) read = list ? tsr_wheel_list_read(list, &error) : NULL;
        tsr_wheel_list_free(list);
        g_assert_cmpstr(error.message, ==, "");
        g_assert_cmpuint(tsr_wheel_count(read), ==, tsr_wheel_count(wheel));
        for (size_t i = 0; i < tsr_wheel_count(wheel); i++) {
            g_assert_cmpstr(tsr_wheel_label(read, i), ==, tsr_wheel_label(wheel, i));
            g_assert_cmpstr(tsr_wheel_weight(read, i), ==, tsr_wheel_weight(wheel, i));
            g_assert_cmphex(tsr_wheel_color(read, i), ==, tsr_wheel_color(wheel, i));
        }
    }
}

static void entries_with_one_label_form_a_ring(void)
{
    static const char *const labels[] = {"Ada", "Ben", " Ada", "ada", "Ada"};
    static const size_t next[] = {2, 1, 4, 3, 0};
    g_autoptr(TsrWheel) wheel = tsr_wheel_new();
    for (size_t i = 0; i < G_N_ELEMENTS(labels); i++)
        tsr_wheel_add(wheel, labels[i], NULL, NULL, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(labels); i++)
        g_assert_cmpuint(tsr_wheel_next_alike(wheel, i), ==, next[i]);
}

static void ranges_are_read_as_people_type_them(void)
{
    static const struct {
        const char *range, *first, *last;
        size_t count;
    } cases[] = {
        {"1-100", "1", "100", 100},
        {" 1\xC2\xA0–  100\n", "1", "100", 100},
        {"1 TO 100", "1", "100", 100},
        {"0..9", "0", "9", 10},
        {"7…7", "7", "7", 1},
        {"001-250", "001", "250", 250},
        {"00-99", "00", "99", 100},
        {"-5-5", "-5", "5", 11},
        {"-10--1", "-10", "-1", 10},
        {"−02 to 02", "-02", "02", 5},
        {"1-100,000", "1", "100000", 100000},
        {"999999999999999998-999999999999999999", "999999999999999998", "999999999999999999", 2},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TsrWheel) wheel = tsr_wheel_new_range(cases[i].range, NULL);
        g_assert_nonnull(wheel);
        g_assert_cmpuint(tsr_wheel_count(wheel), ==, cases[i].count);
        g_assert_cmpstr(tsr_wheel_label(wheel, 0), ==, cases[i].first);
        g_assert_cmpstr(tsr_wheel_label(wheel, cases[i].count - 1), ==, cases[i].last);
    }
}

static void bad_ranges_are_refused_with_the_cause(void)
{
    static const struct {
        const char *range;
        TsrErrorCode code;
        const char *words;
    } cases[] = {
        {"", TSR_ERROR_INVALID, "as in 1-100"},
        {"100", TSR_ERROR_INVALID, "'100' is not a range"},
        {"1-", TSR_ERROR_INVALID, "not a range"},
        {"1-2-3", TSR_ERROR_INVALID, "not a range"},
        {"1-2.5", TSR_ERROR_INVALID, "whole numbers"},
        {"1-2,5", TSR_ERROR_INVALID, "whole numbers"},
        {"1-\xFF", TSR_ERROR_INVALID, "UTF-8"},
        {"10-1", TSR_ERROR_INVALID, "backwards"},
        {"0-100000", TSR_ERROR_LIMIT, "100,000 entries"},
        {"-999999999999999999-999999999999999999", TSR_ERROR_LIMIT, "100,000 entries"},
        {"1-18446744073709551618", TSR_ERROR_LIMIT, "18 digits"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        TsrError error;
        g_assert_null(tsr_wheel_new_range(cases[i].range, &error));
        assert_error_says(error, cases[i].code, cases[i].words);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/wheel/exact-weights", weights_are_kept_exactly);
    g_test_add_func("/wheel/bad-entries", bad_entries_are_refused_and_change_nothing);
    g_test_add_func("/wheel/fair", draws_follow_the_weights);
    g_test_add_func("/wheel/wedges", wedges_match_the_weights_as_entries_go_out_and_back);
    g_test_add_func("/wheel/colours", neighbours_differ_in_colour);
    g_test_add_func("/wheel/carry-over", winners_stay_out_when_the_list_is_edited);
    g_test_add_func("/wheel/text", any_wheel_reads_back_from_its_text);
    g_test_add_func("/wheel/alike", entries_with_one_label_form_a_ring);
    g_test_add_func("/wheel/ranges", ranges_are_read_as_people_type_them);
    g_test_add_func("/wheel/bad-ranges", bad_ranges_are_refused_with_the_cause);
    return g_test_run();
}
