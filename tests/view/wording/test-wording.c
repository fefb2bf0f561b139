#include <string.h>
#include <tessera/level.h>

#include "view/wording/names.h"
#include "view/wording/numbers.h"
#include "view/wording/sentence.h"

static void expect(char *text, const char *expected)
{
    g_assert_cmpstr(text, ==, expected);
    g_free(text);
}

static void thousands_are_grouped(void)
{
    expect(view_grouped_count(999), "999");
    expect(view_grouped_count(1000), "1,000");
    expect(view_grouped_count(UINT64_MAX), "18,446,744,073,709,551,615");
}

static void a_message_becomes_a_sentence(void)
{
    expect(view_sentence("choose the weights (--weights)"), "Choose the weights");
    expect(view_sentence("class.csv: line 2 is empty"), "class.csv: line 2 is empty");
    expect(view_sentence("no label (--a) here"), "No label (--a) here");
}

static void long_text_is_cut_between_characters(void)
{
    g_autoptr(GString) name = g_string_new("x");
    for (int i = 0; i < 2000; i++)
        g_string_append(name, "é");
    g_autofree char *shown = view_shortened(name->str);
    g_assert_cmpuint(strlen(shown), <=, TSR_LEVEL_MAX_NAME);
    g_assert_true(g_utf8_validate(shown, -1, NULL) && g_str_has_suffix(shown, "é…"));

    TsrError error;
    g_assert_false(view_fail(&error, TSR_ERROR_SYSTEM, "\xff%s", name->str));
    g_assert_true(g_utf8_validate(error.message, -1, NULL));
    g_assert_true(g_str_has_suffix(error.message, "é…"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/wording/thousands", thousands_are_grouped);
    g_test_add_func("/wording/sentence", a_message_becomes_a_sentence);
    g_test_add_func("/wording/cut", long_text_is_cut_between_characters);
    return g_test_run();
}
