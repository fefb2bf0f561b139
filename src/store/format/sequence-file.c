/* Reading each shape of sequence.json, and writing it as pages. */
#include <tessera/store.h>

#include "base/error.h"
#include "base/text.h"
#include "store/format/page-info.h"
#include "store/format/sequence.h"

enum {
    FORMAT = 1,
    MAX_BYTES = 16 << 20,
    MAX_NUMBER = TSR_STORE_MAX_PAGES * TSR_STORE_PAGE_SIZE,
};

typedef struct {
    guint64 number;
    const char *key;
} Numbered;

/* A null is a gap, which closes. */
static bool append(TsrSequence *sequence, size_t page, json_t *name, TsrError *error)
{
    if (json_is_null(name))
        return true;
    if (!json_is_string(name))
        return TSR_FAIL(error, TSR_ERROR_INVALID, "expected the name of a level's file, in quotes");
    if (page >= TSR_STORE_MAX_PAGES)
        return TSR_FAIL(error, TSR_ERROR_LIMIT, "past the limit of %d pages", TSR_STORE_MAX_PAGES);
    json_array_append(tsr_sequence_reach_page(sequence, page), name);
    return true;
}

static bool read_pages(TsrSequence *sequence, const json_t *pages, TsrError *error)
{
    for (size_t page = 0; page < json_array_size(pages); page++) {
        const json_t *names = json_array_get(pages, page);
        if (!json_is_array(names) && !json_is_null(names))
            return TSR_FAIL(error, TSR_ERROR_INVALID, "page %zu is not a list, as the others are",
                            page + 1);
        for (size_t i = 0; i < json_array_size(names); i++) {
            if (!append(sequence, page, json_array_get(names, i), error)) {
                tsr_error_prefix(error, "page %zu, place %zu", page + 1, i + 1);
                return false;
            }
        }
    }
    return true;
}

static bool read_list(TsrSequence *sequence, const json_t *list, TsrError *error)
{
    for (size_t i = 0; i < json_array_size(list); i++)
        if (json_is_array(json_array_get(list, i)))
            return read_pages(sequence, list, error);
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (!append(sequence, i / TSR_STORE_PAGE_SIZE, json_array_get(list, i), error)) {
            tsr_error_prefix(error, "entry %zu", i + 1);
            return false;
        }
    }
    return true;
}

static int compare_numbers(const void *a, const void *b)
{
    guint64 first = ((const Numbered *)a)->number;
    guint64 second = ((const Numbered *)b)->number;
    return (first > second) - (first < second);
}

/* As in Blockade, number 0 is on no page. */
static bool read_map(TsrSequence *sequence, json_t *map, TsrError *error)
{
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(Numbered));
    for (void *at = json_object_iter(map); at; at = json_object_iter_next(map, at)) {
        Numbered entry = {0, json_object_iter_key(at)};
        g_autofree char *digits = tsr_text_trim(g_strdup(entry.key));
        if (!g_ascii_string_to_unsigned(digits, 10, 0, MAX_NUMBER, &entry.number, NULL))
            return TSR_FAIL(error, TSR_ERROR_INVALID,
                            "expected \"levels\" or a level's number up to %d, but found \"%s\"",
                            MAX_NUMBER, entry.key);
        if (entry.number > 0)
            g_array_append_val(entries, entry);
    }
    g_array_sort(entries, compare_numbers);
    for (guint i = 0; i < entries->len; i++) {
        Numbered entry = g_array_index(entries, Numbered, i);
        size_t page = (entry.number - 1) / TSR_STORE_PAGE_SIZE;
        if (!append(sequence, page, json_object_get(map, entry.key), error)) {
            tsr_error_prefix(error, "number %s", entry.key);
            return false;
        }
    }
    return true;
}

static void read_rest(TsrSequence *sequence, json_t *document)
{
    json_object_update(sequence->rest, document);
    json_object_del(sequence->rest, "levels");
    json_t *info = tsr_page_info_read(json_object_get(document, TSR_PAGE_INFO));
    if (!info)
        return;
    json_decref(sequence->info);
    sequence->info = info;
    json_object_del(sequence->rest, TSR_PAGE_INFO);
}

static bool read_document(TsrSequence *sequence, json_t *document, TsrError *error)
{
    json_object_del(document, "format");
    json_t *levels = json_object_get(document, "levels");
    if (levels)
        read_rest(sequence, document);
    else
        levels = document;
    if (json_is_array(levels))
        return read_list(sequence, levels, error);
    if (json_is_object(levels))
        return read_map(sequence, levels, error);
    return TSR_FAIL(error, TSR_ERROR_INVALID, "\"levels\" must be a list of pages");
}

static TsrSequence *from_json(json_t *document, const char *name, TsrError *error)
{
    if (!document || !tsr_json_check_format(document, FORMAT, name, error))
        return NULL;
    g_autoptr(TsrSequence) sequence = tsr_sequence_new();
    if (read_document(sequence, document, error))
        return g_steal_pointer(&sequence);
    tsr_error_prefix(error, "%s", name);
    return NULL;
}

TsrSequence *tsr_sequence_parse(const void *bytes, size_t size, const char *name, TsrError *error)
{
    g_autoptr(json_t) document = tsr_json_parse(bytes, size, name, error);
    return from_json(document, name, error);
}

TsrSequence *tsr_sequence_parse_foreign(const void *bytes, size_t size, const char *name,
                                        TsrError *error)
{
    g_autoptr(json_t) document = tsr_json_parse_foreign(bytes, size, name, error);
    return from_json(document, name, error);
}

TsrSequence *tsr_sequence_read(const char *path, TsrError *error)
{
    g_autoptr(json_t) document = tsr_json_read(path, MAX_BYTES, error);
    return from_json(document, path, error);
}

TsrSequence *tsr_sequence_read_foreign(const char *path, TsrError *error)
{
    g_autoptr(json_t) document = tsr_json_read_foreign(path, MAX_BYTES, error);
    return from_json(document, path, error);
}

char *tsr_sequence_format(const TsrSequence *sequence, TsrError *error)
{
    if (tsr_sequence_extent(sequence) > TSR_STORE_MAX_PAGES) {
        tsr_error_set(error, TSR_ERROR_LIMIT, "the sequence would be past the limit of %d pages",
                      TSR_STORE_MAX_PAGES);
        return NULL;
    }
    g_autoptr(json_t) document = json_pack("{sisO}", "format", FORMAT, "levels", sequence->pages);
    if (json_array_size(sequence->info) > 0) {
        if (json_object_get(sequence->rest, TSR_PAGE_INFO)) {
            tsr_error_set(error, TSR_ERROR_INVALID,
                          "sequence.json: \"" TSR_PAGE_INFO "\" must be like "
                          "{\"1\": {\"title\": \"Sliding\"}}; mend it, or rename it");
            return NULL;
        }
        json_object_set_new(document, TSR_PAGE_INFO, tsr_page_info_write(sequence->info));
    }
    json_object_update(document, sequence->rest);
    return tsr_json_format(document, MAX_BYTES, "the sequence", error);
}
