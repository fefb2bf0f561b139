#include "view/levels/grid/my-levels.h"

#include <string.h>

#include "internal/autoptr.h"
#include "view/job.h"
#include "view/levels/changes.h"
#include "view/wording/sentence.h"

enum {
    READ_AHEAD_STEP = 100,
};

/* Counted, since a dropped job may still be using it. */
typedef struct {
    GMutex lock;
    TsrLevelCache *cache;
} Memory;

struct ViewMyLevels {
    const TsrStore *store;
    const ViewListener *listener;
    ViewLevelGrid *grid;
    Memory *memory;
    uint64_t read_ahead; /* how many files */
    TsrLevelList *list;
    char *search; /* NULL for all */
    char *if_empty;
    ViewJob *job;
    bool stale; /* the store has changed since that job began */
    bool has_wanted;
    TsrUuid wanted;
    bool search_may_end; /* if it does not find that level */
};

typedef struct {
    char *folder; /* a dropped job may outlive the store, so it opens its own */
    char *search;
    Memory *memory;
    TsrLevelList *list;
} Reading;

static void clear_memory(void *data)
{
    Memory *memory = data;
    g_mutex_clear(&memory->lock);
    tsr_level_cache_free(memory->cache);
}

static size_t level_count(const ViewMyLevels *mine)
{
    return mine->list ? tsr_level_list_count(mine->list) : 0;
}

static void show_page(void *owner, size_t page)
{
    ViewMyLevels *mine = owner;
    size_t count = level_count(mine);
    size_t capacity = view_grid_page(mine->grid)->capacity;
    size_t last = MAX((count + capacity - 1) / capacity, 1);
    page = MIN(page, last);
    size_t first = (page - 1) * capacity;
    g_autofree char *title =
        last > 1 ? g_strdup_printf("%zu–%zu of %zu", first + 1, MIN(first + capacity, count), count)
                 : g_strdup_printf("%zu level%s", count, count == 1 ? "" : "s");
    view_grid_fill(mine->grid, &(ViewGridContent){
                                   .list = mine->list,
                                   .first = first,
                                   .page = page,
                                   .page_count = last,
                                   .title = mine->list ? title : "",
                                   .if_empty = mine->if_empty,
                               });
}

/* Shows the page that has this level. For NULL, or one that is not there, the page stays and
 * the result is false. */
static bool show_level(ViewMyLevels *mine, const TsrUuid *level)
{
    size_t capacity = view_grid_page(mine->grid)->capacity;
    for (size_t i = 0; level && i < level_count(mine); i++) {
        const TsrUuid *there = tsr_level_entry_uuid(tsr_level_list_entry(mine->list, i));
        if (memcmp(there, level, sizeof *level) == 0) {
            show_page(mine, i / capacity + 1);
            view_grid_choose(mine->grid, i % capacity);
            return true;
        }
    }
    show_page(mine, view_grid_page(mine->grid)->page);
    return false;
}

static const TsrUuid *chosen_level(const ViewMyLevels *mine)
{
    const TsrLevelEntry *chosen = view_grid_chosen(mine->grid);
    return chosen ? tsr_level_entry_uuid(chosen) : NULL;
}

static TsrLevelList *list_levels(const TsrStore *store, Memory *memory, const char *search,
                                 TsrProgressFunc progress, void *data, TsrError *error)
{
    g_mutex_lock(&memory->lock);
    TsrLevelList *list =
        tsr_store_list_unlisted_cached(store, memory->cache, search, progress, data, error);
    g_mutex_unlock(&memory->lock);
    return list;
}

static bool is_short_of(uint64_t done, uint64_t total, void *limit)
{
    return done < *(const uint64_t *)limit;
}

bool view_my_levels_read_ahead(ViewMyLevels *mine)
{
    TsrError error;
    mine->read_ahead += READ_AHEAD_STEP;
    g_autoptr(TsrLevelList) list =
        list_levels(mine->store, mine->memory, NULL, is_short_of, &mine->read_ahead, &error);
    bool has_more = !list && error.code == TSR_ERROR_CANCELLED;
    if (!has_more)
        mine->read_ahead = 0;
    return has_more;
}

static bool read_levels(void *data, ViewJob *job, TsrError *error)
{
    Reading *reading = data;
    g_autoptr(TsrStore) store = tsr_store_open(reading->folder, error);
    if (store)
        reading->list =
            list_levels(store, reading->memory, reading->search, view_job_report, job, error);
    return reading->list != NULL;
}

static char *explain_emptiness(const ViewMyLevels *mine, const TsrError *error)
{
    if (error)
        return view_sentence(error->message);
    return g_strdup(mine->search ? "No level matches."
                                 : "Levels that you design, open or take off a page wait here.");
}

static void take_levels(void *owner, void *data, const TsrError *error)
{
    ViewMyLevels *mine = owner;
    Reading *reading = data;
    TsrLevelList *old = mine->list;
    mine->list = g_steal_pointer(&reading->list);
    g_free(mine->if_empty);
    mine->if_empty = explain_emptiness(mine, error);
    bool found = show_level(mine, mine->has_wanted ? &mine->wanted : chosen_level(mine));
    bool ends_search = mine->search_may_end && !found;
    mine->has_wanted = mine->search_may_end = false;
    tsr_level_list_free(old);
    if (ends_search) {
        view_my_levels_reveal(mine, &mine->wanted);
        return;
    }
    if (mine->search)
        view_changed(mine->listener, VIEW_SELECT_FOUND);
    if (mine->stale)
        view_my_levels_reload(mine);
}

static void free_reading(void *data)
{
    Reading *reading = data;
    tsr_level_list_free(reading->list);
    g_atomic_rc_box_release_full(reading->memory, clear_memory);
    g_free(reading->search);
    g_free(reading->folder);
    g_free(reading);
}

/* A job that is running may finish: a stream of changes must not keep the list from showing. */
void view_my_levels_reload(ViewMyLevels *mine)
{
    static const ViewJobKind kind = {read_levels, take_levels, free_reading};
    mine->stale = mine->job != NULL;
    if (mine->stale)
        return;
    Reading *reading = g_new(Reading, 1);
    *reading = (Reading){g_strdup(tsr_store_folder(mine->store)), g_strdup(mine->search),
                         g_atomic_rc_box_acquire(mine->memory)};
    view_job_start(&mine->job, &kind, mine, reading);
}

void view_my_levels_search(ViewMyLevels *mine, const char *text)
{
    g_autofree char *search = g_strstrip(g_strdup(text));
    g_free(mine->search);
    mine->search = *search ? g_steal_pointer(&search) : NULL;
    mine->search_may_end = false;
    view_job_drop(&mine->job);
    view_my_levels_reload(mine);
}

char *view_my_levels_found(const ViewMyLevels *mine)
{
    return g_strdup_printf("%zu found", level_count(mine));
}

void view_my_levels_reveal(ViewMyLevels *mine, const TsrUuid *level)
{
    view_changed(mine->listener, VIEW_SELECT_SEARCH_ENDED);
    mine->wanted = *level;
    mine->has_wanted = true;
    view_my_levels_search(mine, "");
}

void view_my_levels_return_to(ViewMyLevels *mine, const TsrUuid *level)
{
    mine->wanted = *level;
    mine->has_wanted = true;
    mine->search_may_end = mine->search != NULL;
    view_job_drop(&mine->job);
    view_my_levels_reload(mine);
}

void view_my_levels_refit(ViewMyLevels *mine)
{
    show_level(mine, chosen_level(mine));
}

ViewLevelGrid *view_my_levels_grid(const ViewMyLevels *mine)
{
    return mine->grid;
}

ViewMyLevels *view_my_levels_new(const TsrStore *store, const ViewListener *listener)
{
    ViewMyLevels *mine = g_new0(ViewMyLevels, 1);
    mine->store = store;
    mine->listener = listener;
    mine->memory = g_atomic_rc_box_new0(Memory);
    g_mutex_init(&mine->memory->lock);
    mine->memory->cache = tsr_level_cache_new();
    mine->grid = view_grid_new(store, listener, VIEW_SELECT_MY_LEVELS, show_page, mine);
    mine->if_empty = g_strdup("Reading the levels…");
    return mine;
}

void view_my_levels_free(ViewMyLevels *mine)
{
    view_job_drop(&mine->job);
    view_grid_free(mine->grid);
    tsr_level_list_free(mine->list);
    g_atomic_rc_box_release_full(mine->memory, clear_memory);
    g_free(mine->search);
    g_free(mine->if_empty);
    g_free(mine);
}
