/* Writing the merged sequence, and saying what became of whatever did not go as a side had it. */
#include "store/merge/sequences.h"

#include <string.h>

#include "store/format/names.h"
#include "store/merge/placing.h"
#include "store/pack/edition.h"
#include "store/starter-words.h"

typedef struct {
    TsrAccount *account;
    size_t page;
} Subject;

static void dispute_detail(const char *key, TsrVersions values, void *data)
{
    const Subject *subject = data;
    g_autofree char *where = g_strdup_printf("of page %zu", subject->page + 1);
    tsr_account_dispute(subject->account, key, where, values);
    if (!g_str_equal(key, "title"))
        return;
    const char *theirs = json_string_value(values.of[TSR_THEIRS]);
    g_autofree char *words = g_strdup_printf("title --page %zu", subject->page + 1);
    tsr_account_offer(subject->account, "To take the other title", words, theirs ? theirs : "");
}

static void dispute_key(const char *key, TsrVersions values, void *account)
{
    tsr_account_dispute(account, key, "in sequence.json", values);
}

static bool is_any_key(const char *key)
{
    return true;
}

static json_int_t edition_time(const json_t *details)
{
    return json_integer_value(json_object_get(json_object_get(details, TSR_PAGE_RECEIPT), "made"));
}

/* Receipts are never worth a conflict: of two, the later edition's is kept. */
static void settle_receipts(const TsrMergePage *page)
{
    json_t *ours = page->details[TSR_OURS];
    json_t *theirs = page->details[TSR_THEIRS];
    TsrVersions details;
    memcpy(details.of, page->details, sizeof details.of);
    TsrVersions receipts = tsr_versions_member(details, TSR_PAGE_RECEIPT);
    if (!ours || !theirs || tsr_values_equal(receipts.of[TSR_BASE], receipts.of[TSR_OURS]) ||
        tsr_values_equal(receipts.of[TSR_BASE], receipts.of[TSR_THEIRS]))
        return;
    TsrSide later = edition_time(theirs) > edition_time(ours) ? TSR_THEIRS : TSR_OURS;
    json_t *other = later == TSR_OURS ? theirs : ours;
    if (receipts.of[later])
        json_object_set(other, TSR_PAGE_RECEIPT, receipts.of[later]);
    else
        json_object_del(other, TSR_PAGE_RECEIPT);
}

static void write_page(TsrAccount *account, TsrSequence *result, const TsrMergePage *page)
{
    settle_receipts(page);
    Subject subject = {account, page->index};
    TsrMergeRules rules = {tsr_account_favoured(account), is_any_key, dispute_detail, &subject};
    TsrVersions versions;
    memcpy(versions.of, page->details, sizeof versions.of);
    g_autoptr(json_t) details = json_object();
    tsr_versions_merge(versions, &rules, details);
    for (guint i = 0; i < page->shown->len; i++) {
        const TsrMergeLevel *level = page->shown->pdata[i];
        tsr_sequence_insert(result, page->index, i, level->entry);
        if (level->is_surplus && !json_object_get(details, TSR_SURPLUS))
            json_object_set_new(details, TSR_SURPLUS, json_array());
        if (level->is_surplus)
            json_array_append_new(json_object_get(details, TSR_SURPLUS), json_string(level->entry));
    }
    tsr_sequence_add_details(result, page->index, details);
    tsr_sequence_set_key(result, page->index, page->key);
}

static char *page_text(const TsrSequence *result, const TsrMergePage *page)
{
    g_autoptr(json_t) title = json_string(tsr_shown_title(result, page->index));
    if (json_string_length(title) == 0)
        return g_strdup_printf("page %zu", page->index + 1);
    g_autofree char *shown = tsr_value_text(title);
    return g_strdup_printf("page %zu (%s)", page->index + 1, shown);
}

static void offer_move(TsrAccount *account, const TsrMergeLevel *level, const TsrMergePage *page)
{
    g_autofree char *aim = g_strdup_printf("To have it on page %zu", page->index + 1);
    g_autofree char *words = g_strdup_printf("place --page %zu", page->index + 1);
    g_autofree char *stem = tsr_name_stem(level->entry);
    tsr_account_offer(account, aim, words, stem);
}

/* The sequence can't show whether a level was unplaced, or removed with its file. */
static bool offer_both_ends(TsrAccount *account, const TsrMergeLevel *level, TsrError *error)
{
    g_autofree char *stem = tsr_name_stem(level->entry);
    tsr_account_offer(account, "To take it off", "unplace", stem);
    TsrUuid uuid;
    g_autofree char *text =
        tsr_name_uuid(level->entry, &uuid) ? tsr_account_level_text(account, level->entry) : NULL;
    if (!text)
        return true;
    g_autofree char *kept = tsr_account_keep(account, &uuid, text, strlen(text), error);
    if (kept)
        tsr_account_offer(account, "To keep it, if its file was removed", "import", kept);
    return kept != NULL;
}

static bool tell_dispute(TsrAccount *account, const TsrSequence *result, const TsrMergeLevel *level,
                         TsrError *error)
{
    const TsrMergePage *ours = level->page[TSR_OURS];
    const TsrMergePage *theirs = level->page[TSR_THEIRS];
    g_autofree char *name = tsr_account_level_name(account, level->entry);
    g_autofree char *first = page_text(result, ours ? ours : theirs);
    if (!ours || !theirs) {
        tsr_account_conflict(account,
                             "One side moved %s to %s, and the other removed or unplaced it. For "
                             "now it is on page %zu.",
                             name, first, level->home->index + 1);
        return offer_both_ends(account, level, error);
    }
    g_autofree char *second = page_text(result, theirs);
    tsr_account_conflict(account,
                         "One side put %s on %s, and the other on %s. For now it is on page %zu.",
                         name, first, second, level->home->index + 1);
    offer_move(account, level, theirs);
    return true;
}

static void tell_of_pages(TsrAccount *account, const TsrSequence *result, const TsrPlacing *placing)
{
    for (guint i = 0; i < placing->pages->len; i++) {
        const TsrMergePage *page = placing->pages->pdata[i];
        g_autofree char *text = page_text(result, page);
        if (page->is_parted)
            tsr_account_note(account,
                             "Both sides began a page with the same number. Both pages are kept, "
                             "and one has become %s.",
                             text);
        if (g_ptr_array_find(placing->torn_pages, page, NULL))
            tsr_account_note(account, "The sides have one page in different places. It is %s.",
                             text);
    }
}

static void tell_of_levels(TsrAccount *account, const TsrSequence *result,
                           const TsrPlacing *placing)
{
    for (guint i = 0; i < placing->torn_levels->len; i++) {
        const TsrMergeLevel *level = placing->torn_levels->pdata[i];
        g_autofree char *name = tsr_account_level_name(account, level->entry);
        g_autofree char *page = page_text(result, level->home);
        guint place = 0;
        g_ptr_array_find(level->home->shown, level, &place);
        tsr_account_note(account, "The sides have %s in different places on %s. It is in place %u.",
                         name, page, place + 1);
    }
    for (guint i = 0; i < placing->surplus->len; i++) {
        const TsrSurplus *surplus = placing->surplus->pdata[i];
        g_autofree char *name = tsr_account_level_name(account, surplus->level->entry);
        g_autofree char *page = page_text(result, surplus->full);
        tsr_account_note(account,
                         "There is no room for %s on %s, which is full. It is on page %zu.", name,
                         page, surplus->level->home->index + 1);
    }
}

static bool tell(TsrAccount *account, const TsrSequence *result, const TsrMatching *matching,
                 const TsrPlacing *placing, TsrError *error)
{
    tell_of_pages(account, result, placing);
    tell_of_levels(account, result, placing);
    for (guint i = 0; i < matching->levels->len; i++) {
        const TsrMergeLevel *level = matching->levels->pdata[i];
        if (level->is_disputed && !tell_dispute(account, result, level, error))
            return false;
    }
    return true;
}

char *tsr_merge_sequences(TsrAccount *account, TsrSequence *const sequences[TSR_SIDES],
                          TsrError *error)
{
    TsrSide favoured = tsr_account_favoured(account);
    g_autoptr(TsrMatching) matching = tsr_matching_new(sequences);
    g_auto(TsrPlacing) placing = tsr_placing_make(matching, favoured);
    g_autoptr(TsrSequence) result = tsr_sequence_new();
    for (guint i = 0; i < placing.pages->len; i++)
        write_page(account, result, placing.pages->pdata[i]);

    TsrVersions rests;
    for (TsrSide side = 0; side < TSR_SIDES; side++)
        rests.of[side] = tsr_sequence_rest(sequences[side]);
    TsrMergeRules rules = {favoured, NULL, dispute_key, account};
    tsr_versions_merge(rests, &rules, tsr_sequence_rest(result));

    if (favoured != TSR_BASE && !tell(account, result, matching, &placing, error))
        return NULL;
    return tsr_sequence_format(result, error);
}
