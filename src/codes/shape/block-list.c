#include "codes/shape/block-list.h"

#include <string.h>

static int compare_words(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static uint64_t start_of(const char *text)
{
    uint64_t start;
    memcpy(&start, text, sizeof start);
    return start;
}

static size_t hint_of(const TsrBlockList *list, uint64_t start)
{
    return (size_t)(start * UINT64_C(0x9E3779B97F4A7C15) >> list->hint_shift);
}

static bool has_hint(const TsrBlockList *list, uint64_t start)
{
    size_t hint = hint_of(list, start);
    return list->hints[hint / 8] >> hint % 8 & 1;
}

static void add_hint(TsrBlockList *list, uint64_t start)
{
    size_t hint = hint_of(list, start);
    list->hints[hint / 8] |= 1 << hint % 8;
}

static void make_hints(TsrBlockList *list)
{
    bool used[TSR_BLOCK_START_BYTES + 1] = {false};
    for (guint i = 0; i < list->words->len; i++)
        used[strnlen(list->words->pdata[i], TSR_BLOCK_START_BYTES)] = true;
    for (size_t length = 1; length <= TSR_BLOCK_START_BYTES; length++)
        if (used[length])
            memset(&list->masks[list->mask_count++], 0xFF, length);

    unsigned bits = g_bit_storage(list->words->len) + 7;
    list->hints = g_malloc0((size_t)1 << (bits - 3));
    list->hint_shift = 64 - bits;
    for (guint i = 0; i < list->words->len; i++) {
        uint64_t start = 0;
        memcpy(&start, list->words->pdata[i], strnlen(list->words->pdata[i], sizeof start));
        add_hint(list, ~(start & list->masks[0]));
        add_hint(list, start);
    }
}

static gunichar look_up_fold(const TsrBlockList *list, gunichar c)
{
    void *fold = NULL;
    bool listed = g_hash_table_lookup_extended(list->folds, GUINT_TO_POINTER(c), NULL, &fold);
    return listed ? GPOINTER_TO_UINT(fold) : c;
}

TsrBlockList *tsr_block_list_new(GPtrArray *words, GHashTable *folds)
{
    TsrBlockList *list = g_new0(TsrBlockList, 1);
    list->folds = folds;
    for (unsigned c = 0; c < G_N_ELEMENTS(list->ascii_folds); c++)
        list->ascii_folds[c] = (unsigned char)look_up_fold(list, c);

    list->words = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_sort(words, compare_words);
    const char *kept = NULL;
    for (guint i = 0; i < words->len; i++) {
        if (kept && g_str_has_prefix(words->pdata[i], kept))
            continue;
        kept = words->pdata[i];
        g_ptr_array_add(list->words, g_strdup(kept));
    }
    g_ptr_array_unref(words);
    make_hints(list);
    return list;
}

void tsr_block_list_free(TsrBlockList *list)
{
    if (!list)
        return;
    g_ptr_array_unref(list->words);
    g_hash_table_unref(list->folds);
    g_free(list->hints);
    g_free(list);
}

/* Returns the end of the result, which is followed by TSR_BLOCK_START_BYTES NULs. */
static char *fold(const TsrBlockList *list, const char *code, char *out)
{
    while (*code) {
        if ((unsigned char)*code < 0x80) {
            unsigned char c = list->ascii_folds[(unsigned char)*code++];
            *out = (char)c;
            out += c != 0;
            continue;
        }
        gunichar c = look_up_fold(list, g_utf8_get_char(code));
        if (c)
            out += g_unichar_to_utf8(c, out);
        code = g_utf8_next_char(code);
    }
    memset(out, 0, TSR_BLOCK_START_BYTES);
    return out;
}

/* No word starts another, so only the last word that sorts before the text can start it. */
static bool starts_with_word(const TsrBlockList *list, const char *text)
{
    guint low = 0;
    guint high = list->words->len;
    while (low < high) {
        guint middle = low + (high - low) / 2;
        if (strcmp(list->words->pdata[middle], text) <= 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low > 0 && g_str_has_prefix(text, list->words->pdata[low - 1]);
}

static bool may_start_with_word(const TsrBlockList *list, uint64_t start)
{
    if (!has_hint(list, ~(start & list->masks[0])))
        return false;
    for (unsigned i = 0; i < list->mask_count; i++)
        if (has_hint(list, start & list->masks[i]))
            return true;
    return false;
}

bool tsr_block_list_finds(const TsrBlockList *list, const char *code, char *scratch)
{
    const char *end = fold(list, code, scratch);
    for (const char *at = scratch; at < end; at++)
        if (may_start_with_word(list, start_of(at)) && starts_with_word(list, at))
            return true;
    return false;
}
