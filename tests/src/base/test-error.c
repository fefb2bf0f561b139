#include "base/error.h"
#include "support/scratch.h"

static void test_a_prefix_keeps_the_code_and_the_cause(void)
{
    TsrError error;
    g_assert_false(TSR_FAIL(&error, TSR_ERROR_LIMIT, "more than %d blocks", 256));
    tsr_error_prefix(&error, "%s", "maze.level");
    g_assert_cmpint(error.code, ==, TSR_ERROR_LIMIT);
    g_assert_cmpstr(error.message, ==, "maze.level: more than 256 blocks");
}

static void test_a_long_message_keeps_its_place_and_cause_and_stays_utf8(void)
{
    g_autoptr(GString) value = g_string_new(NULL);
    for (int length = 0; length < 1200; length++) {
        TsrError error;
        g_string_append(value, length % 5 ? "氷" : "\xFF");
        tsr_error_set(&error, TSR_ERROR_INVALID, "line 3: '%s' is no weight", value->str);
        g_assert_true(g_utf8_validate(error.message, -1, NULL));
        g_assert_true(g_str_has_prefix(error.message, "line 3: '"));
        g_assert_true(g_str_has_suffix(error.message, "' is no weight"));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/error/prefix", test_a_prefix_keeps_the_code_and_the_cause);
    g_test_add_func("/error/long", test_a_long_message_keeps_its_place_and_cause_and_stays_utf8);
    return g_test_run();
}
