#include "store/listing/list.h"

#include <string.h>

#include "base/error.h"
#include "base/file.h"
#include "store/format/level.h"
#include "store/format/names.h"
#include "store/listing/cache.h"
#include "store/listing/search.h"
#include "store/starter-words.h"

typedef enum {
    WITH_SHOWN = 1,
    WITH_OVERFLOW = 2,
} Scope;

typedef struct {
    TsrLevelFiles files;
    const char *search;
    TsrProgressFunc progress;
    void *data;
    TsrLevelCache *cache; /* may be NULL */
    uint64_t done;
    uint64_t total;
} Listing;

bool tsr_store_tick(TsrProgressFunc progress, uint64_t done, uint64_t total, void *data,
                    TsrError *error)
{
    return !progress || progress(done, total, data) ||
           TSR_FAIL(error, TSR_ERROR_CANCELLED, "cancelled");
}

static TsrLevelList *new_list(void)
{
    TsrLevelList *list = g_new0(TsrLevelList, 1);
    list->entries = g_ptr_array_new_with_free_func((GDestroyNotify)tsr_level_entry_free);
    list->sequence = tsr_sequence_new();
    return list;
}

/* A sequence that can't be read counts as empty, and the list says why. */
static const TsrSequence *read_order(const TsrStore *store, TsrLevelList *list)
{
    TsrError failure;
    TsrSequence *sequence = tsr_store_read_sequence(store, &failure);
    if (sequence) {
        tsr_sequence_free(list->sequence);
        list->sequence = sequence;
    } else {
        list->problem = g_strdup(failure.message);
    }
    return list->sequence;
}

TsrLevelList *tsr_store_list_page(const TsrStore *store, size_t page, TsrError *error)
{
    if (page == 0) {
        tsr_error_set(error, TSR_ERROR_INVALID, "pages count from 1");
        return NULL;
    }
    TsrLevelList *list = new_list();
    g_auto(TsrLevelFiles) files = {store};
    const TsrSequence *sequence = read_order(store, list);
    size_t length = MIN(tsr_sequence_length(sequence, page - 1), TSR_STORE_PAGE_SIZE);
    for (size_t place = 0; place < length; place++)
        g_ptr_array_add(list->entries, tsr_level_entry_at(&files, sequence, page - 1, place));
    return list;
}

/* Takes over the entry. */
static bool offer(Listing *listing, GPtrArray *entries, TsrLevelEntry *entry, TsrError *error)
{
    if (!listing->search || tsr_search_matches(listing->search, entry))
        g_ptr_array_add(entries, entry);
    else
        tsr_level_entry_free(entry);
    listing->done++;
    return tsr_store_tick(listing->progress, listing->done, MAX(listing->total, listing->done),
                          listing->data, error);
}

static bool add_placed(Listing *listing, const TsrSequence *sequence, size_t longest_page,
                       GPtrArray *entries, TsrError *error)
{
    for (size_t page = 0; page < tsr_sequence_page_count(sequence); page++) {
        size_t length = MIN(tsr_sequence_length(sequence, page), longest_page);
        for (size_t place = 0; place < length; place++)
            if (!offer(listing, entries, tsr_level_entry_at(&listing->files, sequence, page, place),
                       error))
                return false;
    }
    return true;
}

static GPtrArray *unlisted_files(TsrLevelFiles *files, const TsrSequence *sequence)
{
    GPtrArray *unlisted = g_ptr_array_new();
    g_autoptr(GHashTable) seen = tsr_level_files_placed(files, sequence);
    for (guint i = 0; i < files->all->len; i++) {
        TsrLevelFile *file = files->all->pdata[i];
        if (tsr_uuid_set_add(seen, &file->uuid))
            g_ptr_array_add(unlisted, file);
    }
    return unlisted;
}

static bool add_unlisted(Listing *listing, const GPtrArray *unlisted, GPtrArray *entries,
                         TsrError *error)
{
    TsrLevelCache *cache = listing->cache;
    guint first = entries->len;
    if (cache)
        tsr_level_cache_begin(cache, listing->files.store);
    for (guint i = 0; i < unlisted->len; i++) {
        const TsrUuid *uuid = &((const TsrLevelFile *)unlisted->pdata[i])->uuid;
        TsrLevelEntry *entry = cache ? tsr_level_cache_entry(cache, &listing->files, uuid)
                                     : tsr_level_entry_read(&listing->files, uuid, NULL);
        if (!offer(listing, entries, entry, error))
            return false;
    }
    if (cache)
        tsr_level_cache_end(cache);
    tsr_search_sort_by_name(entries, first);
    return true;
}

static bool fill(Listing *listing, Scope scope, TsrLevelList *list, TsrError *error)
{
    TsrLevelFiles *files = &listing->files;
    const TsrSequence *sequence = read_order(files->store, list);
    if (!tsr_level_files_scan(files, error))
        return false;
    g_autoptr(GPtrArray) unlisted = unlisted_files(files, sequence);
    listing->total = scope & WITH_SHOWN ? files->all->len : unlisted->len;
    size_t longest_page = scope & WITH_OVERFLOW ? SIZE_MAX : TSR_STORE_PAGE_SIZE;
    if (scope & WITH_SHOWN && !add_placed(listing, sequence, longest_page, list->entries, error))
        return false;
    return add_unlisted(listing, unlisted, list->entries, error);
}

static TsrLevelList *list_scope(const TsrStore *store, Scope scope, TsrLevelCache *cache,
                                const char *search, TsrProgressFunc progress, void *data,
                                TsrError *error)
{
    g_autofree char *words = search ? tsr_search_fold(search) : NULL;
    Listing listing = {{store}, words, progress, data, cache};
    g_autoptr(TsrLevelList) list = new_list();
    bool filled = fill(&listing, scope, list, error);
    tsr_level_files_clear(&listing.files);
    return filled ? g_steal_pointer(&list) : NULL;
}

TsrLevelList *tsr_store_list_unlisted(const TsrStore *store, const char *search,
                                      TsrProgressFunc progress, void *data, TsrError *error)
{
    return list_scope(store, 0, NULL, search, progress, data, error);
}

TsrLevelList *tsr_store_list_unlisted_cached(const TsrStore *store, TsrLevelCache *cache,
                                             const char *search, TsrProgressFunc progress,
                                             void *data, TsrError *error)
{
    return list_scope(store, 0, cache, search, progress, data, error);
}

TsrLevelList *tsr_store_list_all(const TsrStore *store, const char *search,
                                 TsrProgressFunc progress, void *data, TsrError *error)
{
    return list_scope(store, WITH_SHOWN, NULL, search, progress, data, error);
}

TsrLevelList *tsr_store_list_everything(const TsrStore *store, TsrError *error)
{
    return list_scope(store, WITH_SHOWN | WITH_OVERFLOW, NULL, NULL, NULL, NULL, error);
}

typedef struct {
    TsrUuid uuid;
    const char *name;
    int64_t touched;
} Dated;

static int newest_first(const void *a, const void *b)
{
    int64_t first = ((const Dated *)a)->touched;
    int64_t second = ((const Dated *)b)->touched;
    return (first < second) - (first > second);
}

TsrLevelList *tsr_store_list_part(const TsrStore *store, TsrStorePart part, TsrFileFilter filter,
                                  TsrLevelLoader load, TsrError *error)
{
    g_autoptr(GPtrArray) names = tsr_folder_list(store->folders[part], error);
    if (!names)
        return NULL;
    g_autoptr(GArray) dated = g_array_new(FALSE, FALSE, sizeof(Dated));
    g_auto(TsrLevelFiles) files = {store};
    for (guint i = 0; i < names->len; i++) {
        Dated file = {.name = names->pdata[i]};
        if (!filter(&files, file.name, &file.uuid))
            continue;
        g_autofree char *path = g_build_filename(store->folders[part], file.name, NULL);
        file.touched = tsr_file_touched(path);
        g_array_append_val(dated, file);
    }
    g_array_sort(dated, newest_first);

    TsrLevelList *list = new_list();
    for (guint i = 0; i < dated->len; i++) {
        const Dated *file = &g_array_index(dated, Dated, i);
        TsrError failure;
        g_autoptr(TsrLevel) level = load(store, &file->uuid, &failure);
        g_ptr_array_add(list->entries,
                        level ? tsr_level_entry_new(store, level)
                              : tsr_level_entry_new_failed(&file->uuid, file->name, &failure));
    }
    return list;
}

void tsr_level_list_free(TsrLevelList *list)
{
    if (!list)
        return;
    g_ptr_array_unref(list->entries);
    tsr_sequence_free(list->sequence);
    g_free(list->problem);
    g_free(list);
}

size_t tsr_level_list_count(const TsrLevelList *list)
{
    return list->entries->len;
}

const TsrLevelEntry *tsr_level_list_entry(const TsrLevelList *list, size_t index)
{
    return index < list->entries->len ? list->entries->pdata[index] : NULL;
}

size_t tsr_level_list_page_count(const TsrLevelList *list)
{
    return tsr_sequence_page_count(list->sequence);
}

const char *tsr_level_list_page_title(const TsrLevelList *list, size_t page)
{
    return page > 0 ? tsr_shown_title(list->sequence, page - 1) : "";
}

const char *tsr_level_list_problem(const TsrLevelList *list)
{
    return list->problem;
}
