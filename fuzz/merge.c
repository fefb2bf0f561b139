/* Three sequences, parted by tildes, merge into one that has no level twice, has every level that
 * both sides have, and has no page longer than a page holds or a side made it. */
#include <string.h>

#include "fuzz.h"
#include "store/format/names.h"
#include "store/merge/sequences.h"

enum {
    MOST_PAGES = 200, /* a few bytes can name page 100,000, which is slow to spell out */
};

/* Returns the length of the longest page. */
static size_t count_levels(const TsrSequence *sequence, GHashTable *counts)
{
    size_t longest = 0;
    for (size_t page = 0; page < tsr_sequence_page_count(sequence); page++) {
        longest = MAX(longest, tsr_sequence_length(sequence, page));
        for (size_t place = 0; place < tsr_sequence_length(sequence, page); place++) {
            const char *name = tsr_sequence_name(sequence, page, place);
            TsrUuid uuid;
            char *id = tsr_name_uuid(name, &uuid) ? tsr_name_for(&uuid, "") : tsr_name_stem(name);
            int count = GPOINTER_TO_INT(g_hash_table_lookup(counts, id));
            g_hash_table_insert(counts, id, GINT_TO_POINTER(count + 1));
        }
    }
    return longest;
}

static GHashTable *new_counts(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

static void check(TsrSequence *const sides[TSR_SIDES], const TsrSequence *merged)
{
    g_autoptr(GHashTable) base = new_counts();
    g_autoptr(GHashTable) ours = new_counts();
    g_autoptr(GHashTable) theirs = new_counts();
    g_autoptr(GHashTable) result = new_counts();
    count_levels(sides[TSR_BASE], base);
    size_t our_longest = count_levels(sides[TSR_OURS], ours);
    size_t their_longest = count_levels(sides[TSR_THEIRS], theirs);
    g_assert_cmpuint(count_levels(merged, result), <=,
                     MAX(MAX(our_longest, their_longest), TSR_STORE_PAGE_SIZE));
    for (TsrSide side = TSR_OURS; side < TSR_SIDES; side++) {
        GHashTableIter each;
        g_hash_table_iter_init(&each, side == TSR_OURS ? ours : theirs);
        for (void *id = NULL; g_hash_table_iter_next(&each, &id, NULL);) {
            int count = GPOINTER_TO_INT(g_hash_table_lookup(result, id));
            bool is_taken_off = g_hash_table_contains(base, id) &&
                                !g_hash_table_contains(side == TSR_OURS ? theirs : ours, id);
            g_assert_true(count == 1 || (count == 0 && is_taken_off));
        }
    }
}

static void merge(TsrSequence *const sides[TSR_SIDES])
{
    TsrMergeRequest request = {.path = "sequence.json"};
    g_auto(TsrAccount) account = {0};
    g_assert_true(tsr_account_open(&account, &request, "no such store", NULL));
    g_autofree char *text = tsr_merge_sequences(&account, sides, NULL);
    g_autoptr(TsrSequence) merged =
        text ? tsr_sequence_parse(text, strlen(text), "merged", NULL) : NULL;
    g_assert_true(merged || !text);
    if (merged)
        check(sides, merged);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = g_strndup(size ? (const char *)data : "", size);
    g_auto(GStrv) parts = g_strsplit(text, "~", TSR_SIDES);
    TsrSequence *sides[TSR_SIDES] = {NULL};
    TsrSide count = 0;
    for (; parts[count]; count++) {
        sides[count] = tsr_sequence_parse(parts[count], strlen(parts[count]), "side", NULL);
        if (!sides[count] || tsr_sequence_extent(sides[count]) > MOST_PAGES)
            break;
    }
    if (count == TSR_SIDES)
        merge(sides);
    for (TsrSide side = 0; side < TSR_SIDES; side++)
        tsr_sequence_free(sides[side]);
    return 0;
}
