/* Whatever shape a sequence is read in, it is written with every name in the same place. */
#include <string.h>

#include "fuzz.h"
#include "store/format/names.h"
#include "store/format/sequence.h"

enum {
    MOST_PAGES_WRITTEN = 1000, /* a few bytes can name page 100,000, which is slow to spell out */
};

static void check_same(const TsrSequence *a, const TsrSequence *b)
{
    g_assert_cmpuint(tsr_sequence_page_count(a), ==, tsr_sequence_page_count(b));
    for (size_t page = 0; page < tsr_sequence_page_count(a); page++) {
        g_assert_cmpuint(tsr_sequence_length(a, page), ==, tsr_sequence_length(b, page));
        for (size_t place = 0; place < tsr_sequence_length(a, page); place++) {
            const char *name = tsr_sequence_name(a, page, place);
            g_assert_cmpstr(name, ==, tsr_sequence_name(b, page, place));
            g_autofree char *stem = tsr_name_stem(name);
            g_assert_null(strchr(stem, '/'));
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    TsrError error;
    g_autoptr(TsrSequence) sequence = tsr_sequence_parse(data, size, "sequence.json", &error);
    if (!sequence) {
        g_assert_true(g_str_has_prefix(error.message, "sequence.json: "));
        return 0;
    }
    size_t pages = tsr_sequence_page_count(sequence);
    g_assert_true(pages == 0 || tsr_sequence_length(sequence, pages - 1) > 0);
    if (pages > MOST_PAGES_WRITTEN)
        return 0;
    g_autofree char *text = tsr_sequence_format(sequence, NULL);
    g_autoptr(TsrSequence) again = tsr_sequence_parse(text, strlen(text), "again", NULL);
    g_assert_nonnull(again);
    tsr_sequence_remove(again, size % 5, tsr_sequence_insert(again, size % 5, size % 3, "new"));
    check_same(sequence, again);
    return 0;
}
