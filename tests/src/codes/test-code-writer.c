#include <string.h>

#include "internal/formula.h"
#include "shapes.h"

enum {
    BYTES = 100000, /* enough to be passed on whole, if no line needs changing */
};

static bool collect(const void *bytes, size_t size, void *data)
{
    g_string_append_len(data, bytes, (gssize)size);
    return true;
}

static void check_csv(const GString *lines, const char *cells, uint64_t escaped)
{
    g_autoptr(TsrShape) shape = make_shape((Recipe){"digits"});
    g_autoptr(GString) csv = g_string_new(NULL);
    g_autoptr(TsrCodeWriter) writer = tsr_code_writer_new(shape, TSR_CODE_FORMAT_CSV, collect, csv);
    g_assert_true(tsr_code_writer_add(writer, lines->str, lines->len));
    g_assert_true(tsr_code_writer_finish(writer));
    g_assert_true(g_str_has_prefix(csv->str, "code\n"));
    g_assert_true(g_str_equal(csv->str + strlen("code\n"), cells));
    g_assert_cmpuint(tsr_code_writer_escaped(writer), ==, escaped);
}

/* Digits, but for a line with this start at this offset. */
static void check_line(const char *start, size_t offset, bool is_formula)
{
    g_autoptr(GString) lines = g_string_set_size(g_string_new(NULL), BYTES);
    memset(lines->str, '7', BYTES);
    lines->str[BYTES - 1] = lines->str[(offset + BYTES - 1) % BYTES] = '\n';
    g_string_overwrite(lines, offset, start);
    g_autoptr(GString) cells = g_string_new(lines->str);
    g_string_insert(cells, (gssize)offset, is_formula ? "'" : "");
    check_csv(lines, cells->str, is_formula);
}

static void test_one_formula_anywhere_in_a_long_text_gets_its_apostrophe(void)
{
    for (size_t offset = 0; offset < 300; offset++) {
        check_line("=", offset, true);
        check_line("=", BYTES - 2 - offset, true);
    }
    check_line("  @", 5000, true);
    for (int first = '!'; first <= '~'; first++)
        check_line((char[]){(char)first, '\0'}, 5000, tsr_starts_formula((char)first));
}

static void test_a_last_line_is_given_its_end(void)
{
    g_autofree char *digits = g_strnfill(BYTES, '7');
    g_autoptr(GString) line = g_string_new(digits);
    g_autofree char *cell = g_strconcat(digits, "\n", NULL);
    check_csv(line, cell, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/codes/one-formula-anywhere-in-a-long-text-gets-its-apostrophe",
                    test_one_formula_anywhere_in_a_long_text_gets_its_apostrophe);
    g_test_add_func("/codes/a-last-line-is-given-its-end", test_a_last_line_is_given_its_end);
    return g_test_run();
}
