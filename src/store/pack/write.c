#include <string.h>
#include <tessera/import.h>

#include "base/error.h"
#include "store/format/level.h"
#include "store/format/names.h"
#include "store/listing/list.h"
#include "store/pack/pack.h"
#include "store/starter-words.h"

typedef struct {
    TsrLevelFiles files;
    const TsrSequence *source;
    TsrSequence *pages;
    GHashTable *packed; /* the UUIDs */
    TsrZipWriter *zip;
    TsrProgressFunc progress;
    void *data;
    size_t total;
} Packer;

static void clear_packer(Packer *packer)
{
    tsr_level_files_clear(&packer->files);
    tsr_sequence_free(packer->pages);
    g_hash_table_unref(packer->packed);
    tsr_zip_writer_free(packer->zip);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Packer, clear_packer)

/* Takes over the text, which is NULL after a failure. */
static bool add_text(Packer *packer, const char *name, char *text, TsrError *error)
{
    return text && tsr_zip_writer_add(packer->zip, name, text, strlen(text), error);
}

/* The text is read back as an import will read it, so that the author hears of a fault first. */
static char *text_to_pack(TsrLevelFiles *files, const TsrUuid *uuid, const char *name,
                          TsrError *error)
{
    g_autoptr(TsrLevel) level = tsr_level_files_load(files, uuid, error);
    g_autofree char *text = level ? tsr_level_format(level, error) : NULL;
    g_autoptr(TsrLevel) copy = text ? tsr_level_parse(text, strlen(text), name, error) : NULL;
    return copy && tsr_level_check_names(copy, error) ? g_steal_pointer(&text) : NULL;
}

static bool add_level(Packer *packer, size_t page, size_t place, size_t target, TsrError *error)
{
    TsrUuid uuid =
        tsr_level_files_identify(&packer->files, tsr_sequence_name(packer->source, page, place));
    if (!tsr_uuid_set_add(packer->packed, &uuid))
        return TSR_FAIL(error, TSR_ERROR_INVALID, "level %zu is placed twice; place it again",
                        tsr_sequence_number(page, place));
    g_autofree char *name = tsr_name_for(&uuid, ".level");
    g_autofree char *path = g_strconcat(TSR_PACK_LEVELS, name, NULL);
    char *text = text_to_pack(&packer->files, &uuid, name, error);
    if (!text)
        tsr_error_prefix(error, "level %zu can't be packed", tsr_sequence_number(page, place));
    tsr_sequence_insert(packer->pages, target, place, name);
    return add_text(packer, path, text, error) &&
           tsr_store_tick(packer->progress, g_hash_table_size(packer->packed), 2 * packer->total,
                          packer->data, error);
}

static bool add_page(Packer *packer, size_t page, TsrError *error)
{
    size_t length = tsr_sequence_length(packer->source, page);
    if (!tsr_sequence_check_length(packer->source, page, error))
        return false;
    const char *title = tsr_shown_title(packer->source, page);
    if (!tsr_sequence_check_title(title, page, error))
        return false;
    size_t target = tsr_sequence_page_count(packer->pages);
    for (size_t place = 0; place < length; place++)
        if (!add_level(packer, page, place, target, error))
            return false;
    if (*title || *tsr_starter_title(packer->pages, target))
        tsr_sequence_set_detail(packer->pages, target, "title", json_string(title));
    return true;
}

static GArray *filled_pages(const TsrSequence *source)
{
    GArray *pages = g_array_new(FALSE, FALSE, sizeof(size_t));
    for (size_t page = 0; page < tsr_sequence_page_count(source); page++)
        if (tsr_sequence_length(source, page) > 0)
            g_array_append_val(pages, page);
    return pages;
}

/* From page numbers to indexes. One that is named twice counts once. */
static GArray *named_pages(const TsrSequence *source, const size_t *numbers, size_t count,
                           TsrError *error)
{
    g_autoptr(GArray) pages = g_array_new(FALSE, FALSE, sizeof(size_t));
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (size_t i = 0; i < count; i++) {
        size_t page = numbers[i] - 1;
        if (numbers[i] == 0) {
            tsr_error_set(error, TSR_ERROR_INVALID, "pages count from 1");
            return NULL;
        }
        if (!tsr_sequence_check_page(source, page, error))
            return NULL;
        if (tsr_sequence_length(source, page) == 0) {
            tsr_error_set(error, TSR_ERROR_NOT_FOUND, "page %zu has no levels", numbers[i]);
            return NULL;
        }
        if (g_hash_table_add(seen, GSIZE_TO_POINTER(numbers[i])))
            g_array_append_val(pages, page);
    }
    return g_steal_pointer(&pages);
}

static bool add_marker(Packer *packer, bool is_whole, TsrError *error)
{
    g_autoptr(json_t) marker = json_pack("{sisIsb}", "format", TSR_PACK_FORMAT, "made",
                                         (json_int_t)(g_get_real_time() / 1000), "whole", is_whole);
    return add_text(packer, TSR_PACK_MARKER, tsr_json_format(marker, 1 << 20, "the pack", error),
                    error);
}

/* Reading the levels is the first half of the work, and compressing them the second. */
static bool tick_second_half(uint64_t done, uint64_t total, void *data)
{
    const Packer *packer = data;
    return tsr_store_tick(packer->progress, total + done, 2 * total, packer->data, NULL);
}

bool tsr_store_write_pack(const TsrStore *store, const size_t *pages, size_t count,
                          const char *path, size_t *page_count, size_t *level_count,
                          TsrProgressFunc progress, void *data, TsrError *error)
{
    g_autoptr(TsrSequence) source = tsr_store_read_sequence(store, error);
    if (!source || !tsr_sequence_check_page(source, 0, error))
        return false;
    g_autoptr(GArray) filled = filled_pages(source);
    g_autoptr(GArray) chosen =
        count > 0 ? named_pages(source, pages, count, error) : g_array_ref(filled);
    g_auto(Packer) packer = {
        {store},
        source,
        tsr_sequence_new(),
        tsr_uuid_set_new(),
        tsr_zip_writer_new(&tsr_pack_kind),
        progress,
        data,
    };
    if (!chosen || !add_marker(&packer, chosen->len == filled->len, error))
        return false;
    for (guint i = 0; i < chosen->len; i++)
        packer.total += tsr_sequence_length(source, g_array_index(chosen, size_t, i));
    for (guint i = 0; i < chosen->len; i++)
        if (!add_page(&packer, g_array_index(chosen, size_t, i), error))
            return false;
    if (page_count)
        *page_count = chosen->len;
    if (level_count)
        *level_count = packer.total;
    return add_text(&packer, TSR_PACK_ORDER, tsr_sequence_format(packer.pages, error), error) &&
           tsr_zip_writer_save(packer.zip, path, tick_second_half, &packer, error);
}
