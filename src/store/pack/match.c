#include "store/pack/match.h"

#include "store/format/names.h"
#include "store/starter-words.h"

typedef struct {
    size_t page; /* of the store */
    size_t own;  /* of the edition */
    size_t likeness;
} Pair;

/* How much the pack has of an edition that came to the store before. */
typedef struct {
    size_t count;  /* of the levels on its receipts */
    size_t shared; /* of those */
    bool has_recognised_page;
} Overlap;

typedef struct {
    const TsrSequence *sequence;
    const TsrEdition *edition;
    GHashTable *titles;   /* from a title to the edition's first page with it, plus 1 */
    GHashTable *editions; /* from an edition's id to its Overlap */
    GArray *pairs;
    TsrPageMatch match;
} Matcher;

static size_t count_shared(const TsrPageReceipt *receipt, const TsrEdition *edition, size_t own)
{
    size_t shared = 0;
    for (size_t i = 0; i < receipt->count; i++) {
        size_t page = tsr_edition_page_of(edition, &receipt->levels[i]);
        shared += page != TSR_NO_PAGE && (own == TSR_NO_PAGE || page == own);
    }
    return shared;
}

static size_t namesake(const Matcher *matcher, const TsrPageReceipt *receipt)
{
    size_t number = GPOINTER_TO_SIZE(g_hash_table_lookup(matcher->titles, receipt->title));
    return number > 0 ? number - 1 : TSR_NO_PAGE;
}

/* One level in common is not enough, since two packs may share a few. */
static bool is_recognised(const Matcher *matcher, const TsrPageReceipt *receipt)
{
    size_t shared = count_shared(receipt, matcher->edition, TSR_NO_PAGE);
    return 2 * shared > receipt->count || (shared > 0 && namesake(matcher, receipt) != TSR_NO_PAGE);
}

/* Less will do for a page of an edition that is known by its other pages. A whole pack drops what
 * it lacks, so one that has only borrowed a page must not pass for an edition of the rest. */
static bool is_companion(const Matcher *matcher, const TsrPageReceipt *receipt)
{
    const Overlap *overlap = g_hash_table_lookup(matcher->editions, receipt->edition);
    if (!overlap || !(overlap->has_recognised_page || 2 * overlap->shared > overlap->count))
        return false;
    if (namesake(matcher, receipt) != TSR_NO_PAGE)
        return true;
    return matcher->edition->is_whole ? 2 * overlap->shared >= overlap->count
                                      : count_shared(receipt, matcher->edition, TSR_NO_PAGE) > 0;
}

static void add_overlap(Matcher *matcher, const TsrPageReceipt *receipt)
{
    Overlap *overlap = g_hash_table_lookup(matcher->editions, receipt->edition);
    if (!overlap) {
        overlap = g_new0(Overlap, 1);
        g_hash_table_insert(matcher->editions, (char *)receipt->edition, overlap);
    }
    overlap->count += receipt->count;
    overlap->shared += count_shared(receipt, matcher->edition, TSR_NO_PAGE);
    overlap->has_recognised_page |= is_recognised(matcher, receipt);
}

/* Starter pages are in many packs, so they vouch for none. */
static void recognise_editions(Matcher *matcher)
{
    TsrPageReceipt receipt;
    for (size_t page = 0; page < matcher->match.count; page++)
        if (tsr_page_receipt_read(matcher->sequence, page, &receipt) &&
            !*tsr_starter_title(matcher->sequence, page))
            add_overlap(matcher, &receipt);
}

/* The same title outweighs any number of levels. */
static void propose(Matcher *matcher, size_t page, const TsrPageReceipt *receipt, size_t own)
{
    if (own == TSR_NO_PAGE)
        return;
    bool is_namesake =
        *receipt->title && g_str_equal(receipt->title, tsr_edition_title(matcher->edition, own));
    size_t shared = count_shared(receipt, matcher->edition, own);
    Pair pair = {page, own, shared + (is_namesake ? TSR_STORE_PAGE_SIZE + 1 : 0)};
    g_array_append_val(matcher->pairs, pair);
}

static void weigh_receipt(Matcher *matcher, size_t page, const TsrPageReceipt *receipt)
{
    if (!is_recognised(matcher, receipt) && !is_companion(matcher, receipt))
        return;
    matcher->match.kinship[page] =
        receipt->made > matcher->edition->made ? TSR_PAGE_OF_LATER_EDITION : TSR_PAGE_OF_PACK;
    propose(matcher, page, receipt, namesake(matcher, receipt));
    for (size_t i = 0; i < receipt->count; i++)
        propose(matcher, page, receipt, tsr_edition_page_of(matcher->edition, &receipt->levels[i]));
}

/* The edition's page that has all of this page's levels, in the same order. A page that came from
 * no pack becomes the pack's only then, when the player's arrangement loses nothing by it. */
static size_t page_containing(const Matcher *matcher, TsrLevelFiles *files, size_t page)
{
    const TsrSequence *theirs = matcher->edition->pages;
    size_t own = TSR_NO_PAGE;
    size_t next = 0;
    for (size_t place = 0; place < tsr_sequence_length(matcher->sequence, page); place++) {
        TsrUuid uuid =
            tsr_level_files_identify(files, tsr_sequence_name(matcher->sequence, page, place));
        own = place == 0 ? tsr_edition_page_of(matcher->edition, &uuid) : own;
        g_autofree char *name = tsr_name_for(&uuid, ".level");
        do {
            if (next == tsr_sequence_length(theirs, own))
                return TSR_NO_PAGE;
        } while (!g_str_equal(tsr_sequence_name(theirs, own, next++), name));
    }
    return own;
}

static void weigh_page(Matcher *matcher, TsrLevelFiles *files, size_t page)
{
    TsrPageReceipt receipt;
    if (tsr_page_receipt_read(matcher->sequence, page, &receipt)) {
        weigh_receipt(matcher, page, &receipt);
        return;
    }
    Pair pair = {page, page_containing(matcher, files, page), 0};
    if (pair.own != TSR_NO_PAGE)
        g_array_append_val(matcher->pairs, pair);
}

static int likest_first(const void *a, const void *b)
{
    size_t first = ((const Pair *)a)->likeness;
    size_t second = ((const Pair *)b)->likeness;
    return (first < second) - (first > second);
}

static void pair_off(TsrPageMatch *match, GArray *pairs)
{
    g_array_sort(pairs, likest_first);
    for (guint i = 0; i < pairs->len; i++) {
        Pair pair = g_array_index(pairs, Pair, i);
        if (match->in_pack[pair.page] != TSR_NO_PAGE || match->in_store[pair.own] != TSR_NO_PAGE)
            continue;
        match->in_pack[pair.page] = pair.own;
        match->in_store[pair.own] = pair.page;
        match->kinship[pair.page] = MAX(match->kinship[pair.page], TSR_PAGE_OF_PACK);
    }
}

static size_t *no_pages(size_t count)
{
    size_t *pages = g_new(size_t, count + 1);
    for (size_t i = 0; i <= count; i++)
        pages[i] = TSR_NO_PAGE;
    return pages;
}

TsrPageMatch tsr_page_match_find(TsrLevelFiles *files, const TsrSequence *sequence,
                                 const TsrEdition *edition)
{
    size_t count = tsr_sequence_extent(sequence);
    size_t own_count = tsr_sequence_page_count(edition->pages);
    g_autoptr(GHashTable) titles = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t own = own_count; own-- > 0;)
        if (*tsr_edition_title(edition, own))
            g_hash_table_insert(titles, (char *)tsr_edition_title(edition, own),
                                GSIZE_TO_POINTER(own + 1));
    g_autoptr(GHashTable) editions = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    g_autoptr(GArray) pairs = g_array_new(FALSE, FALSE, sizeof(Pair));
    TsrPageMatch match = {count, g_new0(TsrPageKinship, count + 1), no_pages(count),
                          no_pages(own_count)};
    Matcher matcher = {sequence, edition, titles, editions, pairs, match};
    recognise_editions(&matcher);
    for (size_t page = 0; page < count; page++)
        weigh_page(&matcher, files, page);
    pair_off(&match, pairs);
    return match;
}

void tsr_page_match_clear(TsrPageMatch *match)
{
    g_free(match->kinship);
    g_free(match->in_pack);
    g_free(match->in_store);
}
