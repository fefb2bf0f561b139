#include <string.h>

#include "base/text.h"
#include "support/scratch.h"

static void test_every_encoding_and_line_end_reads_the_same(void)
{
    static const char *const charsets[] = {"UTF-8",    "UTF-16LE", "UTF-16BE",
                                           "UTF-32LE", "UTF-32BE", "WINDOWS-1252"};
    static const char *const ends[] = {"\n", "\r\n", "\r"};
    for (size_t c = 0; c < G_N_ELEMENTS(charsets); c++) {
        bool may_mark = g_str_has_prefix(charsets[c], "UTF");
        bool must_mark = g_str_has_prefix(charsets[c], "UTF-32");
        for (int mark = must_mark; mark <= may_mark; mark++) {
            for (size_t e = 0; e < G_N_ELEMENTS(ends); e++) {
                g_autofree char *typed =
                    g_strconcat(mark ? "\uFEFF" : "", "Zoë", ends[e], "5 € “net”", ends[e], NULL);
                gsize size = 0;
                g_autofree char *saved =
                    g_convert(typed, -1, charsets[c], "UTF-8", NULL, &size, NULL);
                g_autofree char *read = tsr_text_decode(saved, size, NULL, "list", NULL);
                g_assert_cmpstr(read, ==, "Zoë\n5 € “net”\n");
            }
        }
    }
}

static void test_utf16_needs_no_mark_with_one_line_or_in_another_script(void)
{
    static const char *const texts[] = {"A", "Ada, Ben", "Анастасия\nБорис\n", "山田\n佐藤\n"};
    static const char *const charsets[] = {"UTF-16LE", "UTF-16BE"};
    for (size_t t = 0; t < G_N_ELEMENTS(texts); t++) {
        for (size_t c = 0; c < G_N_ELEMENTS(charsets); c++) {
            gsize size = 0;
            g_autofree char *saved =
                g_convert(texts[t], -1, charsets[c], "UTF-8", NULL, &size, NULL);
            g_autofree char *read = tsr_text_decode(saved, size, NULL, "list", NULL);
            g_assert_cmpstr(read, ==, texts[t]);
        }
    }
}

static void assert_refused(const char *bytes, size_t size, const char *words)
{
    TsrError error;
    g_assert_null(tsr_text_decode(bytes, size, NULL, "list", &error));
    assert_error_says(error, TSR_ERROR_INVALID, words);
}

static void test_what_is_not_text_is_named(void)
{

    assert_refused("Ada\nBen\0Cleo\n", 13, "line 2 holds a NUL");
    assert_refused("Ada\0\nBen\nCleo\n", 14, "line 1 holds a NUL");
    assert_refused("Ada\nBo\n\0", 8, "line 3 holds a NUL");
    assert_refused("\xEF\xBB\xBFRen\xE9\n", 8, "byte 7 is not UTF-8");
    assert_refused("Ada\x81", 4, "byte 4 is not Windows-1252");
    assert_refused("\xFF\xFE"
                   "A\0B",
                   5, "is not UTF-16LE");
}

static void assert_reads(const char *bytes, const char *encoding, const char *text,
                         const char *assumption)
{
    g_autofree char *read = tsr_text_decode(bytes, strlen(bytes), encoding, "list", NULL);
    g_assert_cmpstr(read, ==, text);
    g_assert_cmpstr(tsr_text_assumed_encoding(bytes, strlen(bytes)), ==, assumption);
}

static void test_a_mark_comes_before_a_choice_and_a_choice_before_an_assumption(void)
{
    assert_reads("Zoë", NULL, "Zoë", NULL);
    assert_reads("\xC8\xE2\xE0\xED", NULL, "Èâàí", "Windows-1252");
    assert_reads("\xC8\xE2\xE0\xED", "windows-1251", "Иван", "Windows-1252");
    assert_reads("\uFEFFИван", "windows-1251", "Иван", NULL);
    assert_reads("Ada", "klingon", NULL, NULL);
}

static void test_trimming_takes_the_spaces_of_web_pages(void)
{
    char text[] = "\u00A0\t Ada  Lovelace\u200B \u3000";
    g_assert_cmpstr(tsr_text_trim(text), ==, "Ada  Lovelace");
    char blank[] = " \u00A0";
    g_assert_cmpstr(tsr_text_trim(blank), ==, "");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/text/encodings", test_every_encoding_and_line_end_reads_the_same);
    g_test_add_func("/text/unmarked", test_utf16_needs_no_mark_with_one_line_or_in_another_script);
    g_test_add_func("/text/not-text", test_what_is_not_text_is_named);
    g_test_add_func("/text/assumed",
                    test_a_mark_comes_before_a_choice_and_a_choice_before_an_assumption);
    g_test_add_func("/text/trim", test_trimming_takes_the_spaces_of_web_pages);
    return g_test_run();
}
