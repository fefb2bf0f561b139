#include "store/format/sequence.h"

#include <string.h>
#include <tessera/store.h>

#include "base/error.h"
#include "store/format/page-info.h"

TsrSequence *tsr_sequence_new(void)
{
    TsrSequence *sequence = g_new(TsrSequence, 1);
    *sequence = (TsrSequence){json_array(), json_array(), json_object()};
    return sequence;
}

void tsr_sequence_free(TsrSequence *sequence)
{
    if (!sequence)
        return;
    json_decref(sequence->pages);
    json_decref(sequence->info);
    json_decref(sequence->rest);
    g_free(sequence);
}

json_t *tsr_sequence_reach_page(TsrSequence *sequence, size_t page)
{
    while (json_array_size(sequence->pages) <= page)
        json_array_append_new(sequence->pages, json_array());
    return json_array_get(sequence->pages, page);
}

size_t tsr_sequence_page_count(const TsrSequence *sequence)
{
    return json_array_size(sequence->pages);
}

bool tsr_sequence_check_page(const TsrSequence *sequence, size_t page, TsrError *error)
{
    size_t count = tsr_sequence_page_count(sequence);
    if (count == 0)
        return TSR_FAIL(error, TSR_ERROR_NOT_FOUND, "no level is on a page yet");
    return page < count || TSR_FAIL(error, TSR_ERROR_NOT_FOUND,
                                    "there is no page %zu: the last is page %zu", page + 1, count);
}

bool tsr_sequence_check_length(const TsrSequence *sequence, size_t page, TsrError *error)
{
    size_t length = tsr_sequence_length(sequence, page);
    return length <= TSR_STORE_PAGE_SIZE ||
           TSR_FAIL(error, TSR_ERROR_LIMIT, "page %zu has %zu levels, and a page holds %d",
                    page + 1, length, TSR_STORE_PAGE_SIZE);
}

size_t tsr_sequence_length(const TsrSequence *sequence, size_t page)
{
    return json_array_size(json_array_get(sequence->pages, page));
}

const char *tsr_sequence_name(const TsrSequence *sequence, size_t page, size_t place)
{
    return json_string_value(json_array_get(json_array_get(sequence->pages, page), place));
}

size_t tsr_sequence_insert(TsrSequence *sequence, size_t page, size_t place, const char *name)
{
    json_t *names = tsr_sequence_reach_page(sequence, page);
    place = MIN(place, json_array_size(names));
    json_array_insert_new(names, place, json_string(name));
    return place;
}

static void drop_empty_end(TsrSequence *sequence)
{
    size_t count = tsr_sequence_page_count(sequence);
    while (count > 0 && tsr_sequence_length(sequence, count - 1) == 0)
        json_array_remove(sequence->pages, --count);
}

void tsr_sequence_remove(TsrSequence *sequence, size_t page, size_t place)
{
    json_array_remove(json_array_get(sequence->pages, page), place);
    drop_empty_end(sequence);
}

json_t *tsr_sequence_rest(const TsrSequence *sequence)
{
    return sequence->rest;
}

size_t tsr_sequence_extent(const TsrSequence *sequence)
{
    return MAX(json_array_size(sequence->pages), json_array_size(sequence->info));
}

json_t *tsr_sequence_details(const TsrSequence *sequence, size_t page)
{
    json_t *details = json_object();
    json_object_update(details, json_array_get(sequence->info, page));
    json_object_del(details, TSR_PAGE_KEY);
    return details;
}

json_t *tsr_sequence_detail(const TsrSequence *sequence, size_t page, const char *name)
{
    return json_object_get(json_array_get(sequence->info, page), name);
}

void tsr_sequence_set_detail(TsrSequence *sequence, size_t page, const char *name, json_t *value)
{
    tsr_page_info_set(sequence->info, page, name, value);
}

void tsr_sequence_add_details(TsrSequence *sequence, size_t page, json_t *details)
{
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach (details, name, value)
        tsr_sequence_set_detail(sequence, page, name, json_incref(value));
}

const char *tsr_sequence_title(const TsrSequence *sequence, size_t page)
{
    return json_string_value(tsr_sequence_detail(sequence, page, "title"));
}

bool tsr_sequence_check_title(const char *title, size_t page, TsrError *error)
{
    return strlen(title) <= TSR_STORE_MAX_TITLE ||
           TSR_FAIL(error, TSR_ERROR_LIMIT,
                    "the title of page %zu is longer than the limit of 1,000 bytes", page + 1);
}

size_t tsr_sequence_key(const TsrSequence *sequence, size_t page)
{
    return tsr_page_info_key(sequence->info, page);
}

void tsr_sequence_set_key(TsrSequence *sequence, size_t page, size_t key)
{
    tsr_page_info_set_key(sequence->info, page, key);
}

size_t tsr_sequence_find_key(const TsrSequence *sequence, size_t key)
{
    for (size_t page = 0; page < json_array_size(sequence->info); page++)
        if (tsr_sequence_key(sequence, page) == key)
            return page;
    return key;
}

void tsr_sequence_reorder(TsrSequence *sequence, const size_t *order, size_t count)
{
    tsr_sequence_reach_page(sequence, count);
    g_autoptr(json_t) old = json_copy(sequence->pages);
    for (size_t page = 0; page < count; page++)
        json_array_set(sequence->pages, page, json_array_get(old, order[page]));
    drop_empty_end(sequence);
    tsr_page_info_reorder(sequence->info, order, count);
}

void tsr_sequence_move_page(TsrSequence *sequence, size_t page, size_t to)
{
    size_t count = MAX(page, to) + 1;
    g_autofree size_t *order = g_new(size_t, count);
    for (size_t i = 0; i < count; i++)
        order[i] = i < MIN(page, to) ? i : page < to ? i + 1 : i - 1;
    order[to] = page;
    tsr_sequence_reorder(sequence, order, count);
}

size_t tsr_sequence_number(size_t page, size_t place)
{
    return place < TSR_STORE_PAGE_SIZE ? page * TSR_STORE_PAGE_SIZE + place + 1 : 0;
}
