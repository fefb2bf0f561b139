#include "store/import/state.h"

#include "base/error.h"
#include "store/listing/list.h"

bool tsr_import_tick(const TsrImport *import, TsrError *error)
{
    return tsr_store_tick(import->progress, import->done, import->inputs->len + import->packed,
                          import->data, error);
}

static bool tick_while_waiting(const char *path, double seconds, void *import)
{
    return tsr_import_tick(import, NULL);
}

TsrLock *tsr_import_lock(TsrImport *import, TsrError *error)
{
    return tsr_store_lock_asking(import->files.store, tick_while_waiting, import, error);
}

static size_t shared_depth(const char *a, const char *b)
{
    size_t depth = 0;
    for (; *a && *a == *b; a++, b++)
        depth += *a == '/';
    return depth;
}

/* Progress is more likely a game's than that of a namesake among the player's own levels. */
static size_t likelihood(const TsrInput *from, const TsrInput *level)
{
    size_t nearness =
        2 * shared_depth(from->folder, level->folder) + tsr_input_is_in(level, "levels");
    return nearness + (from->kind != TSR_INPUT_ORDER && level->ordered ? 3 : 0);
}

TsrInput *tsr_import_resolve(const TsrImport *import, const TsrInput *from, const char *name)
{
    g_autofree char *key = tsr_input_key(name);
    const GPtrArray *namesakes = g_hash_table_lookup(import->levels, key);
    TsrInput *best = NULL;
    for (guint i = 0; namesakes && i < namesakes->len; i++)
        if (!best || likelihood(from, namesakes->pdata[i]) > likelihood(from, best))
            best = namesakes->pdata[i];
    return best;
}

bool tsr_import_survive(TsrImport *import, const char *path, const TsrError *failure,
                        TsrError *error)
{
    if (failure->code != TSR_ERROR_INVALID && failure->code != TSR_ERROR_TOO_NEW)
        return TSR_FAIL(error, failure->code, "%s", failure->message);
    tsr_report_add(import->report, TSR_OUTCOME_PROBLEM, path, NULL,
                   "not imported, so as not to overwrite %s", failure->message);
    return true;
}
