#include <string.h>

#include "view/link.h"
#include "view/wording/sentence.h"

/* Made with Python's zlib and base64, from the definition in docs/formats.md. */
#define PINNED "dice=1eNozSTHLzjBWeNQwReHwSgAgrAV3AAAA"

static void test_a_link_of_format_1_keeps_opening(void)
{
    g_autofree char *text = view_link_unpack(VIEW_LINK_DICE, PINNED, NULL);
    g_assert_cmpstr(text, ==, "4d6kh3 — é");
    g_autofree char *in_a_sentence = view_link_unpack(VIEW_LINK_DICE, PINNED ").", NULL);
    g_assert_cmpstr(in_a_sentence, ==, text);
}

static char *random_text(GRand *random, size_t length)
{
    GString *text = g_string_new(NULL);
    while (length-- > 0)
        g_string_append_unichar(text, (gunichar)g_rand_int_range(random, 1, 0x500));
    return g_string_free(text, FALSE);
}

static void test_any_text_comes_back_from_a_link_that_ends_in_a_letter(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (size_t length = 0; length < 200; length++) {
        g_autofree char *text = random_text(random, length);
        g_autofree char *link = view_link_pack(VIEW_LINK_WHEEL, text, NULL);
        g_assert_true(g_regex_match_simple("^wheel=1[-\\w]*A$", link, 0, 0));
        g_autofree char *back = view_link_unpack(VIEW_LINK_WHEEL, link, NULL);
        g_assert_cmpstr(back, ==, text);
    }
}

static void assert_damaged_or_whole(const char *link, const char *whole)
{
    TsrError error;
    g_autofree char *text = view_link_unpack(VIEW_LINK_LEVEL, link, &error);
    if (text)
        g_assert_cmpstr(text, ==, whole);
    else
        g_assert_nonnull(strstr(error.message, "damaged"));
}

static void test_a_damaged_link_never_gives_another_text(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    g_autofree char *text = random_text(random, 60);
    g_autofree char *link = view_link_pack(VIEW_LINK_LEVEL, text, NULL);
    for (size_t at = 0; link[at]; at++) {
        g_autofree char *cut = g_strndup(link, at);
        g_assert_null(view_link_unpack(VIEW_LINK_LEVEL, cut, NULL));
        g_autofree char *changed = g_strdup(link);
        changed[at] = link[at] == 'x' ? 'y' : 'x';
        assert_damaged_or_whole(changed, text);
    }
    g_assert_null(view_link_unpack(VIEW_LINK_WHEEL, link, NULL));
}

static void test_limits_and_later_formats_are_named(void)
{
    TsrError error;
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autofree char *text = random_text(random, 50000);
    g_assert_null(view_link_pack(VIEW_LINK_WHEEL, text, &error));
    g_assert_cmpint(error.code, ==, TSR_ERROR_LIMIT);
    g_assert_null(view_link_unpack(VIEW_LINK_DICE, "dice=2AAAA", &error));
    g_assert_cmpint(error.code, ==, TSR_ERROR_TOO_NEW);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/link/format-1", test_a_link_of_format_1_keeps_opening);
    g_test_add_func("/link/round-trip", test_any_text_comes_back_from_a_link_that_ends_in_a_letter);
    g_test_add_func("/link/damage", test_a_damaged_link_never_gives_another_text);
    g_test_add_func("/link/limits", test_limits_and_later_formats_are_named);
    return g_test_run();
}
