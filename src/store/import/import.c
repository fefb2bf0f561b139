/* An import takes the levels first, then their order, then their progress. Each step does only what
 * is not done yet, so one that was cut short is finished by running it again.
 *
 * A fault in an input goes into the report. A step fails only when the store can't be written:
 * going on then would close up the pages round levels that a second try would bring. */
#include "store/format/names.h"
#include "store/import/levels.h"
#include "store/import/order.h"
#include "store/import/pack.h"
#include "store/import/progress.h"

static void clear_import(TsrImport *import)
{
    /* For what arrived before a failure or a cancel. */
    (void)tsr_level_files_sync(&import->files, NULL);
    tsr_level_files_clear(&import->files);
    tsr_report_free(import->report);
    g_clear_pointer(&import->inputs, g_ptr_array_unref);
    g_hash_table_unref(import->levels);
    g_hash_table_unref(import->brought);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TsrImport, clear_import)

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

static bool import_levels(TsrImport *import, TsrInput *input, TsrError *error)
{
    return input->kind == TSR_INPUT_PACK ? tsr_import_pack(import, input, error)
                                         : tsr_import_level(import, input, error);
}

static bool run(TsrImport *import, TsrError *error)
{
    const GPtrArray *inputs = import->inputs;
    for (guint i = 0; i < inputs->len; i++) {
        TsrInput *input = inputs->pdata[i];
        if (!tsr_import_tick(import, error) || !import_levels(import, input, error))
            return false;
        if (input->kind == TSR_INPUT_LEVEL)
            remember_level(import, input);
        import->done += !is_progress(input);
    }
    if (!tsr_level_files_sync(&import->files, error) || !tsr_import_order(import, error))
        return false;
    for (guint i = 0; import->takes_wins && i < inputs->len; i++) {
        if (!is_progress(inputs->pdata[i]))
            continue;
        if (!tsr_import_tick(import, error) ||
            !tsr_import_progress(import, inputs->pdata[i], error))
            return false;
        import->done++;
    }
    return true;
}

static TsrReport *import_paths(const TsrStore *store, const char *const *paths,
                               TsrConflictChoice choice, bool takes_wins, TsrProgressFunc progress,
                               void *data, TsrError *error)
{
    g_auto(TsrImport) import = {
        .files = {store},
        .choice = choice,
        .takes_wins = takes_wins,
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

TsrReport *tsr_store_import(const TsrStore *store, const char *const *paths,
                            TsrConflictChoice choice, TsrProgressFunc progress, void *data,
                            TsrError *error)
{
    return import_paths(store, paths, choice, true, progress, data, error);
}

TsrReport *tsr_store_import_without_wins(const TsrStore *store, const char *const *paths,
                                         TsrConflictChoice choice, TsrProgressFunc progress,
                                         void *data, TsrError *error)
{
    return import_paths(store, paths, choice, false, progress, data, error);
}
