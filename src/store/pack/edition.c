#include "store/pack/edition.h"

#include "store/format/names.h"

enum {
    ID_LENGTH = 16,
};

TsrEdition tsr_edition_make(int64_t made, bool is_whole)
{
    return (TsrEdition){made, is_whole, tsr_sequence_new(), tsr_uuid_set_new()};
}

void tsr_edition_clear(TsrEdition *edition)
{
    tsr_sequence_free(edition->pages);
    g_hash_table_unref(edition->numbers);
    g_free(edition->id);
}

void tsr_edition_add(TsrEdition *edition, size_t page, const TsrUuid *uuid)
{
    if (g_hash_table_contains(edition->numbers, uuid))
        return;
    g_autofree char *name = tsr_name_for(uuid, ".level");
    tsr_sequence_insert(edition->pages, page, SIZE_MAX, name);
    g_hash_table_insert(edition->numbers, g_memdup2(uuid, sizeof *uuid),
                        GSIZE_TO_POINTER(page + 1));
}

bool tsr_edition_finish(TsrEdition *edition, TsrError *error)
{
    g_autofree char *order = tsr_sequence_format(edition->pages, error);
    if (!order)
        return false;
    g_autofree char *text = g_strdup_printf("%" G_GINT64_FORMAT "%s", (gint64)edition->made, order);
    edition->id = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
    edition->id[ID_LENGTH] = '\0';
    return true;
}

size_t tsr_edition_page_of(const TsrEdition *edition, const TsrUuid *uuid)
{
    size_t number = GPOINTER_TO_SIZE(g_hash_table_lookup(edition->numbers, uuid));
    return number > 0 ? number - 1 : TSR_NO_PAGE;
}

const char *tsr_edition_title(const TsrEdition *edition, size_t page)
{
    const char *title = tsr_sequence_title(edition->pages, page);
    return title ? title : "";
}

bool tsr_page_receipt_read(const TsrSequence *sequence, size_t page, TsrPageReceipt *receipt)
{
    const json_t *value = tsr_sequence_detail(sequence, page, TSR_PAGE_RECEIPT);
    const json_t *levels = json_object_get(value, "levels");
    receipt->edition = json_string_value(json_object_get(value, "edition"));
    receipt->title = json_string_value(json_object_get(value, "title"));
    receipt->count = json_array_size(levels);
    if (!receipt->edition || !receipt->title || receipt->count == 0 ||
        receipt->count > TSR_STORE_PAGE_SIZE)
        return false;
    for (size_t i = 0; i < receipt->count; i++) {
        const char *name = json_string_value(json_array_get(levels, i));
        if (!name || !tsr_name_uuid(name, &receipt->levels[i]))
            return false;
    }
    return tsr_json_whole(json_object_get(value, "made"), &receipt->made);
}

static json_t *receipt_for(const TsrEdition *edition, size_t own)
{
    json_t *levels = json_array();
    for (size_t place = 0; place < tsr_sequence_length(edition->pages, own); place++)
        json_array_append_new(levels, json_string(tsr_sequence_name(edition->pages, own, place)));
    return json_pack("{sIsssIssso}", "made", (json_int_t)edition->made, "edition", edition->id,
                     "page", (json_int_t)own + 1, "title", tsr_edition_title(edition, own),
                     "levels", levels);
}

void tsr_page_receipt_write(TsrSequence *sequence, size_t page, const TsrEdition *edition,
                            size_t own)
{
    tsr_sequence_set_detail(sequence, page, TSR_PAGE_RECEIPT, receipt_for(edition, own));
}

bool tsr_page_receipt_is_of(const TsrSequence *sequence, size_t page, const TsrEdition *edition,
                            size_t own)
{
    g_autoptr(json_t) receipt = receipt_for(edition, own);
    return json_equal(tsr_sequence_detail(sequence, page, TSR_PAGE_RECEIPT), receipt);
}

void tsr_page_receipt_remove(TsrSequence *sequence, size_t page)
{
    tsr_sequence_set_detail(sequence, page, TSR_PAGE_RECEIPT, NULL);
}
