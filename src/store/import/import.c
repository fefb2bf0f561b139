#include "store/import/import.h"

#include "base/error.h"
#include "store/format/names.h"
#include "store/listing/list.h"

static void clear_import(TsrImport *import)
{
    (void)tsr_level_files_sync(&import->files,
                               NULL); /* for what arrived before a failure or a cancel */
    tsr_level_files_clear(&import->files);
    tsr_report_free(import->report);
    g_clear_pointer(&import->inputs, g_ptr_array_unref);
    g_hash_table_unref(import->levels);
    g_hash_table_unref(import->brought);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TsrImport, clear_import)

static bool tick(const TsrImport *import, TsrError *error)
{
    return tsr_store_tick(import->progress, import->done, import->inputs->len, import->data, error);
}

static bool tick_while_waiting(const char *path, double seconds, void *import)
{
    return tick(import, NULL);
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

static void remember_level(TsrImport *import, TsrInput *input)
{
    GPtrArray *namesakes = g_hash_table_lookup(import->levels, input->key);
    if (!namesakes) {
        namesakes = g_ptr_array_new();
        g_hash_table_insert(import->levels, input->key, namesakes);
    }
    g_ptr_array_add(namesakes, input);
    import->report->level_count++;
}

static bool is_progress(const TsrInput *input)
{
    return input->kind == TSR_INPUT_SCORES || input->kind == TSR_INPUT_COMPLETED;
}

static bool run(TsrImport *import, TsrError *error)
{
    const GPtrArray *inputs = import->inputs;
    for (guint i = 0; i < inputs->len; i++) {
        TsrInput *input = inputs->pdata[i];
        if (!tick(import, error) || !tsr_import_level(import, input, error))
            return false;
        if (input->kind == TSR_INPUT_LEVEL)
            remember_level(import, input);
        import->done += !is_progress(input);
    }
    if (!tsr_level_files_sync(&import->files, error) || !tsr_import_order(import, error))
        return false;
    for (guint i = 0; i < inputs->len; i++) {
        if (!is_progress(inputs->pdata[i]))
            continue;
        if (!tick(import, error) || !tsr_import_progress(import, inputs->pdata[i], error))
            return false;
        import->done++;
    }
    return true;
}

TsrReport *tsr_store_import(const TsrStore *store, const char *const *paths,
                            TsrConflictChoice choice, TsrProgressFunc progress, void *data,
                            TsrError *error)
{
    g_auto(TsrImport) import = {
        .files = {store},
        .choice = choice,
        .report = tsr_report_new(),
        .levels =
            g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref),
        .brought = tsr_uuid_set_new(),
        .progress = progress,
        .data = data,
    };
    import.inputs = tsr_inputs_find(paths, store, import.report, progress, data, error);
    if (!import.inputs || !run(&import, error))
        return NULL;
    return g_steal_pointer(&import.report);
}
