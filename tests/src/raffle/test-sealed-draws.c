#include "raffle/raffle.h"
#include "support/scratch.h"

enum {
    ENTRIES = 5,
    DRAWS = 6000,
};

static const char *const LABELS[ENTRIES] = {"Ada", "Ben", "Ada", "Cleo", "Dev"};
static const char *const WEIGHTS[ENTRIES] = {"1", "2.5", "0.5", "0", "4"};

static TsrWheel *new_wheel(void)
{
    TsrWheel *wheel = tsr_wheel_new();
    for (size_t i = 0; i < ENTRIES; i++)
        g_assert_true(tsr_wheel_add(wheel, LABELS[i], WEIGHTS[i], NULL, NULL));
    return wheel;
}

static bool goes_out_with(size_t entry, size_t winner, bool once)
{
    return once ? g_str_equal(LABELS[entry], LABELS[winner]) : entry == winner;
}

static double chance_of_pair(size_t first, size_t second, bool once)
{
    double weights[ENTRIES];
    double total = 0;
    double left = 0;
    for (size_t i = 0; i < ENTRIES; i++) {
        weights[i] = g_ascii_strtod(WEIGHTS[i], NULL);
        total += weights[i];
        left += goes_out_with(i, first, once) ? 0 : weights[i];
    }
    return goes_out_with(second, first, once) ? 0 : weights[first] / total * weights[second] / left;
}

typedef struct {
    bool once;
    bool one_secret; /* and many public texts, or else the reverse */
    double critical; /* of chi-square at p = 0.001, for the pairs that can be drawn */
} Trial;

static void first_and_second_places_pass_a_chi_square_test(const void *data)
{
    const Trial *trial = data;
    g_autoptr(TsrWheel) wheel = new_wheel();
    g_autoptr(TsrRandom) stream = tsr_random_new("secrets", NULL);
    unsigned seen[ENTRIES][ENTRIES] = {{0}};
    for (int i = 0; i < DRAWS; i++) {
        g_autoptr(TsrRandom) same = trial->one_secret ? tsr_random_new("secret", NULL) : NULL;
        g_autoptr(TsrRaffle) raffle =
            tsr_raffle_make(wheel, NULL, 2, trial->once, same ? same : stream, NULL);
        g_autofree char *called = g_strdup_printf("%d", trial->one_secret ? i : 7);
        g_assert_true(tsr_raffle_decide(raffle, called, NULL));
        seen[tsr_raffle_winner(raffle, 0)][tsr_raffle_winner(raffle, 1)]++;
    }
    double chi_square = 0;
    for (size_t first = 0; first < ENTRIES; first++) {
        for (size_t second = 0; second < ENTRIES; second++) {
            double expected = DRAWS * chance_of_pair(first, second, trial->once);
            double off = seen[first][second] - expected;
            if (expected > 0)
                chi_square += off * off / expected;
            else
                g_assert_cmpuint(seen[first][second], ==, 0);
        }
    }
    g_assert_cmpfloat(chi_square, <, trial->critical);
}

static void entries_that_are_out_are_not_sealed(void)
{
    g_autoptr(Scratch) folder = scratch_new();
    g_autoptr(TsrWheel) wheel = new_wheel();
    tsr_wheel_set_out(wheel, 1, true);
    g_assert_cmpuint(tsr_raffle_most_winners(wheel, false), ==, 3);
    g_assert_cmpuint(tsr_raffle_most_winners(wheel, true), ==, 2);
    g_autoptr(TsrRaffle) raffle = tsr_raffle_new(wheel, " Spring  Fair", 2, true, folder, NULL);
    g_assert_cmpstr(tsr_raffle_title(raffle), ==, "Spring Fair");
    g_assert_cmpuint(tsr_wheel_count(tsr_raffle_entries(raffle)), ==, ENTRIES - 1);
    g_assert_cmpstr(tsr_wheel_label(tsr_raffle_entries(raffle), 1), ==, "Ada");
    TsrError error;
    g_assert_null(tsr_raffle_new(wheel, NULL, 0, false, folder, &error));
    assert_error_says(error, TSR_ERROR_INVALID, "at least one winner");
}

static void each_place_has_the_wheel_that_it_was_drawn_from(void)
{
    g_autoptr(Scratch) folder = scratch_new();
    g_autoptr(TsrWheel) wheel = new_wheel();
    g_autoptr(TsrRaffle) raffle = tsr_raffle_new(wheel, NULL, 3, true, folder, NULL);
    g_assert_true(tsr_raffle_draw(raffle, folder, "1 2 3", NULL));
    for (size_t place = 0; place <= 3; place++) {
        g_autoptr(TsrWheel) then = tsr_raffle_wheel(raffle, place);
        g_assert_cmpuint(tsr_raffle_most_winners(then, true), ==, 3 - place);
        for (size_t other = 0; other < 3; other++)
            g_assert_true(tsr_wheel_is_out(then, tsr_raffle_winner(raffle, other)) ==
                          (other < place));
    }
}

static void a_second_holder_learns_the_result_and_cannot_discard_it_unseen(void)
{
    g_autoptr(Scratch) folder = scratch_new();
    g_autoptr(TsrWheel) wheel = new_wheel();
    g_autoptr(TsrRaffle) first = tsr_raffle_new(wheel, NULL, 2, false, folder, NULL);
    g_autoptr(TsrRaffle) second = tsr_raffle_load(folder, tsr_raffle_seal(first), NULL);
    g_autofree char *sealed = tsr_raffle_to_text(second);
    g_assert_null(strstr(sealed, second->secret.text));
    g_assert_true(tsr_raffle_draw(first, folder, "4 8", NULL));

    TsrError error;
    g_assert_false(tsr_raffle_discard(second, folder, &error));
    assert_error_says(error, TSR_ERROR_CONFLICT, "has been drawn");
    g_assert_false(tsr_raffle_draw(second, folder, "15 16", &error));
    assert_error_says(error, TSR_ERROR_CONFLICT, "'4 8'");
    g_autofree char *ours = tsr_raffle_to_text(first);
    g_autofree char *theirs = tsr_raffle_to_text(second);
    g_assert_cmpstr(ours, ==, theirs);
    g_assert_true(tsr_raffle_discard(second, folder, NULL));
    g_assert_null(tsr_raffle_load(folder, tsr_raffle_seal(first), &error));
    assert_error_says(error, TSR_ERROR_NOT_FOUND, "discarded");
}

static TsrDigits seal_of(const char *title, const char *const *cells)
{
    g_autoptr(TsrRandom) random = tsr_random_new("one secret", NULL);
    g_autoptr(TsrWheel) wheel = tsr_wheel_new();
    for (; *cells; cells += 2)
        g_assert_true(tsr_wheel_add(wheel, cells[0], cells[1], NULL, NULL));
    g_autoptr(TsrRaffle) raffle = tsr_raffle_make(wheel, title, 1, false, random, NULL);
    return raffle->seal;
}

static void lists_that_would_run_together_have_different_seals(void)
{
    const TsrDigits seals[] = {
        seal_of(NULL, (const char *[]){"a", "1", "b", "1", NULL}),
        seal_of(NULL, (const char *[]){"b", "1", "a", "1", NULL}),
        seal_of(NULL, (const char *[]){"a1b", "1", NULL}),
        seal_of(NULL, (const char *[]){"a,1:1,0:,1:b", "1", NULL}),
        seal_of(NULL, (const char *[]){"a1", "1", NULL}),
        seal_of(NULL, (const char *[]){"a", "11", NULL}),
        seal_of("a", (const char *[]){"a", "11", NULL}),
        seal_of(NULL, (const char *[]){"a", "11.00000000000000000001", NULL}),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(seals); i++)
        for (size_t j = 0; j < i; j++)
            g_assert_cmpstr(seals[i].text, !=, seals[j].text);
}

int main(int argc, char **argv)
{
    static const Trial secrets = {false, false, 31.26};
    static const Trial texts = {false, true, 31.26};
    static const Trial once = {true, true, 27.88};
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/raffle/chi-square/over-secrets", &secrets,
                         first_and_second_places_pass_a_chi_square_test);
    g_test_add_data_func("/raffle/chi-square/over-public-texts", &texts,
                         first_and_second_places_pass_a_chi_square_test);
    g_test_add_data_func("/raffle/chi-square/one-win-to-a-person", &once,
                         first_and_second_places_pass_a_chi_square_test);
    g_test_add_func("/raffle/entries-that-are-out-are-not-sealed",
                    entries_that_are_out_are_not_sealed);
    g_test_add_func("/raffle/each-place-has-the-wheel-that-it-was-drawn-from",
                    each_place_has_the_wheel_that_it_was_drawn_from);
    g_test_add_func("/raffle/a-second-holder-learns-the-result-and-cannot-discard-it-unseen",
                    a_second_holder_learns_the_result_and_cannot_discard_it_unseen);
    g_test_add_func("/raffle/lists-that-would-run-together-have-different-seals",
                    lists_that_would_run_together_have_different_seals);
    return g_test_run();
}
