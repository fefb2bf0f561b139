#include <string.h>

#include "codes/shape/block-automaton.h"
#include "shapes.h"

enum {
    CODES = 203,
    LINE_BYTES = sizeof "X###-###",
};

static char *any_words(GRand *chance)
{
    GString *words = g_string_new(NULL);
    for (int left = g_rand_int_range(chance, 1, 12); left > 0; left--) {
        g_string_append(words, g_rand_int_range(chance, 0, 5) ? "" : "x");
        for (int length = g_rand_int_range(chance, 2, 7); length > 0; length--)
            g_string_append_c(words, "aBc"[g_rand_int_range(chance, 0, 3)]);
        g_string_append_c(words, '\n');
    }
    return g_string_free(words, FALSE);
}

/* Adds to the count of each verdict. */
static void check_verdicts(const TsrBlockList *list, size_t cells, const char *lines, size_t *seen)
{
    g_autofree TsrBlockAutomaton *automaton = tsr_block_automaton_new(list, cells);
    if (!automaton)
        return;
    uint8_t verdicts[CODES];
    tsr_block_automaton_judge_lines(automaton, lines, LINE_BYTES, CODES, verdicts);
    g_autofree char *scratch = g_malloc(tsr_block_scratch_size(LINE_BYTES));
    for (size_t i = 0; i < CODES; i++) {
        g_autofree char *code = g_strndup(lines + i * LINE_BYTES, LINE_BYTES - 1);
        g_assert_cmpint(verdicts[i], ==, tsr_block_automaton_judge(automaton, code, strlen(code)));
        if (verdicts[i] != TSR_CODE_SUSPECT)
            g_assert_cmpint(verdicts[i] == TSR_CODE_BLOCKED, ==,
                            tsr_block_list_finds(list, code, scratch));
        seen[verdicts[i]]++;
    }
}

static void test_a_table_of_any_size_agrees_with_the_list(void)
{
    g_autoptr(GRand) chance = g_rand_new_with_seed(5);
    Recipe recipe = {NULL, "a\nA\nb\nC", "X###-###"};
    g_autoptr(TsrShape) unfiltered = make_shape(recipe);
    g_autoptr(TsrPermutation) permutation = tsr_permutation_new(unfiltered, test_key);
    g_autofree char *lines = text_of_range(permutation, 0, CODES);
    size_t cramped[TSR_CODE_CLEAN + 1] = {0};
    size_t roomy[TSR_CODE_CLEAN + 1] = {0};
    for (int trial = 0; trial < 100; trial++) {
        g_autofree char *words = any_words(chance);
        recipe.blocked = words;
        g_autoptr(TsrShape) shape = make_shape(recipe);
        for (size_t cells = 0; cells < 200; cells += 11)
            check_verdicts(shape->blocked, cells, lines, cramped);
        check_verdicts(shape->blocked, 1000, lines, roomy);
    }
    g_assert_true(cramped[TSR_CODE_BLOCKED] && cramped[TSR_CODE_SUSPECT] &&
                  cramped[TSR_CODE_CLEAN]);
    g_assert_cmpuint(roomy[TSR_CODE_BLOCKED] + roomy[TSR_CODE_CLEAN], ==, 100 * CODES);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/codes/a-table-of-any-size-agrees-with-the-list",
                    test_a_table_of_any_size_agrees_with_the_list);
    return g_test_run();
}
