#include "store/listing/cache.h"

#include <string.h>

#include "base/file.h"
#include "store/format/names.h"
#include "store/listing/search.h"

typedef struct {
    TsrFileStamp level, progress;
} Stamps;

typedef struct {
    TsrLevelEntry *entry;
    Stamps stamps;
    unsigned listing; /* the last that asked for it */
} Known;

struct TsrLevelCache {
    GHashTable *known;  /* by the UUID in its entry */
    GHashTable *played; /* the UUIDs that have progress, or NULL if that is not known */
    unsigned listing;
};

static void free_known(void *known)
{
    tsr_level_entry_free(((Known *)known)->entry);
    g_free(known);
}

TsrLevelCache *tsr_level_cache_new(void)
{
    TsrLevelCache *cache = g_new0(TsrLevelCache, 1);
    cache->known = g_hash_table_new_full(tsr_uuid_hash, tsr_uuid_equal, NULL, free_known);
    return cache;
}

void tsr_level_cache_free(TsrLevelCache *cache)
{
    if (!cache)
        return;
    g_hash_table_unref(cache->known);
    g_clear_pointer(&cache->played, g_hash_table_unref);
    g_free(cache);
}

/* Most levels have no progress, and one look at its folder is quicker than a look for each. */
void tsr_level_cache_begin(TsrLevelCache *cache, const TsrStore *store)
{
    g_autoptr(GPtrArray) names = tsr_folder_list(store->folders[TSR_PART_PROGRESS], NULL);
    g_clear_pointer(&cache->played, g_hash_table_unref);
    cache->played = names ? tsr_uuid_set_new() : NULL;
    cache->listing++;
    TsrUuid uuid;
    for (guint i = 0; names && i < names->len; i++)
        if (tsr_name_uuid(names->pdata[i], &uuid))
            tsr_uuid_set_add(cache->played, &uuid);
}

/* False if a later change might leave the same stamps. */
static bool take_stamps(const TsrLevelCache *cache, const TsrLevelFiles *files, const TsrUuid *uuid,
                        Stamps *stamps)
{
    const TsrLevelFile *file = g_hash_table_lookup(files->by_uuid, uuid);
    g_autofree char *level =
        g_build_filename(files->store->folders[TSR_PART_LEVELS], file->name, NULL);
    if (!cache->played || !tsr_file_stamp(level, &stamps->level))
        return false;
    if (!g_hash_table_contains(cache->played, uuid))
        return true;
    g_autofree char *progress = tsr_store_path(files->store, TSR_PART_PROGRESS, uuid);
    return tsr_file_stamp(progress, &stamps->progress);
}

TsrLevelEntry *tsr_level_cache_entry(TsrLevelCache *cache, TsrLevelFiles *files,
                                     const TsrUuid *uuid)
{
    Stamps stamps = {0};
    if (!take_stamps(cache, files, uuid, &stamps))
        return tsr_level_entry_read(files, uuid, NULL);
    Known *known = g_hash_table_lookup(cache->known, uuid);
    if (!known || memcmp(&known->stamps, &stamps, sizeof stamps) != 0) {
        TsrLevelEntry *entry = tsr_level_entry_read(files, uuid, NULL);
        if (entry->problem && entry->state != TSR_LEVEL_UNFINISHED)
            return entry; /* the fault may pass, with no change to the file */
        tsr_search_prepare(entry);
        known = g_new(Known, 1);
        *known = (Known){entry, stamps};
        g_hash_table_replace(cache->known, &entry->uuid, known);
    }
    known->listing = cache->listing;
    return tsr_level_entry_share(known->entry);
}

static gboolean is_unwanted(void *uuid, void *known, void *cache)
{
    return ((Known *)known)->listing != ((TsrLevelCache *)cache)->listing;
}

void tsr_level_cache_end(TsrLevelCache *cache)
{
    g_hash_table_foreach_remove(cache->known, is_unwanted, cache);
}
