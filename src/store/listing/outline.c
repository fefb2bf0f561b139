/* The pages of a store at a glance. */
#include "internal/pages.h"
#include "store/starter-words.h"
#include "store/store.h"

static void clear_outline(void *data)
{
    TsrPageOutline *outline = data;
    g_free(outline->title);
}

GArray *tsr_store_outline(const TsrStore *store, TsrError *error)
{
    g_autoptr(TsrSequence) sequence = tsr_store_read_sequence(store, error);
    if (!sequence)
        return NULL;
    GArray *pages = g_array_new(FALSE, FALSE, sizeof(TsrPageOutline));
    g_array_set_clear_func(pages, clear_outline);
    size_t count = tsr_sequence_page_count(sequence);
    for (size_t page = 0; page < count; page++) {
        size_t length = tsr_sequence_length(sequence, page);
        if (length == 0)
            continue;
        TsrPageOutline outline = {page + 1, length, g_strdup(tsr_shown_title(sequence, page)),
                                  *tsr_starter_title(sequence, page) != '\0'};
        g_array_append_val(pages, outline);
    }
    return pages;
}
