#include "store/pack/arrange.h"

#include "store/format/names.h"
#include "store/pack/page-order.h"
#include "store/starter-words.h"

typedef struct {
    TsrLevelFiles *files;
    TsrSequence *sequence;
    const TsrEdition *edition;
    TsrPageMatch *match;
    GHashTable *placed; /* the levels that are on a page by now */
    TsrArrangement *result;
} Arranger;

static TsrUuid level_at(const Arranger *arranger, const TsrSequence *pages, size_t page,
                        size_t place)
{
    return tsr_level_files_identify(arranger->files, tsr_sequence_name(pages, page, place));
}

/* What the player sees of a page, as text to compare. */
static char *describe_page(const Arranger *arranger, size_t page)
{
    GString *text = g_string_new(tsr_shown_title(arranger->sequence, page));
    for (size_t place = 0; place < tsr_sequence_length(arranger->sequence, page); place++) {
        char uuid[TSR_UUID_TEXT_SIZE];
        TsrUuid level = level_at(arranger, arranger->sequence, page, place);
        g_string_append(text, tsr_uuid_format(&level, uuid));
    }
    return g_string_free(text, FALSE);
}

/* An edition that has come before leaves the player's moves alone, unless a level needs a place. */
static bool has_come_before(const Arranger *arranger)
{
    const TsrEdition *edition = arranger->edition;
    g_autoptr(GHashTable) placed = tsr_level_files_placed(arranger->files, arranger->sequence);
    for (size_t own = 0; own < tsr_sequence_page_count(edition->pages); own++) {
        size_t page = arranger->match->in_store[own];
        if (page != TSR_NO_PAGE && !tsr_page_receipt_is_of(arranger->sequence, page, edition, own))
            return false;
        for (size_t place = 0; place < tsr_sequence_length(edition->pages, own); place++) {
            TsrUuid level = level_at(arranger, edition->pages, own, place);
            if (!g_hash_table_contains(placed, &level))
                return false;
        }
    }
    return true;
}

/* The levels of the pages that the edition speaks for, as the one before had them. */
static GHashTable *former_levels(const Arranger *arranger)
{
    const TsrPageMatch *match = arranger->match;
    GHashTable *levels = tsr_uuid_set_new();
    TsrPageReceipt receipt;
    for (size_t page = 0; page < match->count; page++) {
        if (match->kinship[page] != TSR_PAGE_OF_PACK ||
            (match->in_pack[page] == TSR_NO_PAGE && !arranger->edition->is_whole) ||
            !tsr_page_receipt_read(arranger->sequence, page, &receipt))
            continue;
        for (size_t i = 0; i < receipt.count; i++)
            tsr_uuid_set_add(levels, &receipt.levels[i]);
    }
    return levels;
}

/* Leaves only what the player has added. */
static void strip_page(const Arranger *arranger, size_t page, GHashTable *former)
{
    for (size_t place = 0; place < tsr_sequence_length(arranger->sequence, page);) {
        TsrUuid level = level_at(arranger, arranger->sequence, page, place);
        bool is_current = tsr_edition_page_of(arranger->edition, &level) != TSR_NO_PAGE;
        bool is_dropped = !is_current && g_hash_table_contains(former, &level);
        if (is_dropped)
            g_array_append_val(arranger->result->dropped, level);
        if (is_current || is_dropped)
            tsr_sequence_remove(arranger->sequence, page, place);
        else
            place++;
    }
}

/* Returns how many of the edition's levels went onto the page. */
static size_t fill_page(const Arranger *arranger, size_t page, size_t own)
{
    const TsrSequence *theirs = arranger->edition->pages;
    size_t filled = 0;
    for (size_t place = 0; place < tsr_sequence_length(theirs, own); place++) {
        TsrUuid level = level_at(arranger, theirs, own, place);
        if (tsr_uuid_set_add(arranger->placed, &level))
            tsr_sequence_insert(arranger->sequence, page, filled++,
                                tsr_sequence_name(theirs, own, place));
        else
            arranger->result->elsewhere++;
    }
    while (tsr_sequence_length(arranger->sequence, page) > TSR_STORE_PAGE_SIZE) {
        TsrUuid level = level_at(arranger, arranger->sequence, page, TSR_STORE_PAGE_SIZE);
        g_array_append_val(arranger->result->crowded, level);
        tsr_sequence_remove(arranger->sequence, page, TSR_STORE_PAGE_SIZE);
    }
    return filled;
}

/* A title that the player gave stays, until the pack's own changes. */
static void sign_page(const Arranger *arranger, size_t page, size_t own)
{
    const char *title = tsr_edition_title(arranger->edition, own);
    const char *given = tsr_sequence_title(arranger->sequence, page);
    TsrPageReceipt receipt;
    bool is_news = tsr_page_receipt_read(arranger->sequence, page, &receipt) &&
                   !g_str_equal(receipt.title, title);
    if (is_news || !given)
        tsr_show_title(arranger->sequence, page, title);
    tsr_page_receipt_write(arranger->sequence, page, arranger->edition, own);
}

/* New pages start out past all the others. */
static void fill_pages(const Arranger *arranger)
{
    TsrPageMatch *match = arranger->match;
    for (size_t own = 0; own < tsr_sequence_page_count(arranger->edition->pages); own++) {
        bool is_new = match->in_store[own] == TSR_NO_PAGE;
        size_t page = is_new ? match->count + arranger->result->added : match->in_store[own];
        if (!is_new && match->kinship[page] == TSR_PAGE_OF_LATER_EDITION)
            continue;
        if (fill_page(arranger, page, own) == 0 && is_new)
            continue;
        match->in_store[own] = page;
        arranger->result->added += is_new;
        sign_page(arranger, page, own);
    }
}

static void settle_page(const Arranger *arranger, size_t page, const char *before)
{
    bool is_empty = tsr_sequence_length(arranger->sequence, page) == 0;
    bool is_over = arranger->match->in_pack[page] == TSR_NO_PAGE && arranger->edition->is_whole;
    if (is_empty || is_over)
        tsr_page_receipt_remove(arranger->sequence, page);
    if (is_empty) {
        tsr_sequence_set_detail(arranger->sequence, page, "title", NULL);
        arranger->result->removed++;
        return;
    }
    g_autofree char *after = describe_page(arranger, page);
    arranger->result->updated += !g_str_equal(before, after);
}

static void arrange(Arranger *arranger)
{
    const TsrPageMatch *match = arranger->match;
    TsrSequence *sequence = arranger->sequence;
    size_t end = tsr_sequence_page_count(sequence);
    g_autoptr(GHashTable) former = former_levels(arranger);
    g_autoptr(GPtrArray) before = g_ptr_array_new_with_free_func(g_free);
    for (size_t page = 0; page < match->count; page++) {
        bool is_ours = match->kinship[page] == TSR_PAGE_OF_PACK;
        g_ptr_array_add(before, is_ours ? describe_page(arranger, page) : NULL);
        if (is_ours)
            strip_page(arranger, page, former);
    }
    g_autoptr(GHashTable) placed = tsr_level_files_placed(arranger->files, sequence);
    arranger->placed = placed;
    fill_pages(arranger);
    for (size_t page = 0; page < match->count; page++)
        if (before->pdata[page])
            settle_page(arranger, page, before->pdata[page]);

    TsrArrangement *result = arranger->result;
    size_t key = tsr_sequence_key(sequence, match->count);
    result->reordered = tsr_edition_order_pages(sequence, arranger->edition, match, end);
    result->first_added = result->added > 0 ? tsr_sequence_find_key(sequence, key) + 1 : 0;
    result->changed = true;
}

TsrArrangement tsr_edition_arrange(TsrLevelFiles *files, TsrSequence *sequence,
                                   const TsrEdition *edition, bool over_later)
{
    TsrArrangement result = {
        .dropped = g_array_new(FALSE, FALSE, sizeof(TsrUuid)),
        .crowded = g_array_new(FALSE, FALSE, sizeof(TsrUuid)),
    };
    g_auto(TsrPageMatch) match = tsr_page_match_find(files, sequence, edition);
    for (size_t page = 0; page < match.count; page++) {
        if (over_later && match.kinship[page] == TSR_PAGE_OF_LATER_EDITION)
            match.kinship[page] = TSR_PAGE_OF_PACK;
        result.kept_later +=
            match.kinship[page] == TSR_PAGE_OF_LATER_EDITION && !*tsr_starter_title(sequence, page);
    }
    Arranger arranger = {files, sequence, edition, &match, NULL, &result};
    if (!has_come_before(&arranger))
        arrange(&arranger);
    return result;
}

void tsr_arrangement_clear(TsrArrangement *arrangement)
{
    g_array_unref(arrangement->dropped);
    g_array_unref(arrangement->crowded);
}
