#include "store/import/inputs.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "store/format/names.h"
#include "store/listing/list.h"
#include "store/pack/pack.h"

typedef struct {
    GPtrArray *inputs;
    GHashTable *visited; /* real paths, since links may lead in a circle */
    char *store_folder;  /* real too, or NULL */
    TsrReport *report;
    TsrProgressFunc progress;
    void *data;
} Walk;

static void free_input(void *data)
{
    TsrInput *input = data;
    g_free(input->path);
    g_free(input->folder);
    g_free(input->key);
    g_free(input);
}

char *tsr_input_key(const char *name)
{
    g_autofree char *stem = tsr_name_stem(name);
    g_autofree char *lower = g_utf8_casefold(stem, -1);
    return g_utf8_normalize(lower, -1, G_NORMALIZE_NFC);
}

bool tsr_input_is_in(const TsrInput *input, const char *folder)
{
    g_autofree char *name = g_path_get_basename(input->folder);
    return g_ascii_strcasecmp(name, folder) == 0;
}

static bool read_number(const char *key, guint64 *number)
{
    return g_str_has_prefix(key, "level") &&
           g_ascii_string_to_unsigned(key + strlen("level"), 10, 0,
                                      (guint64)TSR_STORE_MAX_PAGES * TSR_STORE_PAGE_SIZE, number,
                                      NULL);
}

static TsrInputKind guess_kind(TsrInput *input, bool given)
{
    if (tsr_name_has_extension(input->path, ".progress"))
        return TSR_INPUT_SCORES;
    /* Some phones and mail programs add the second ending to any zip. */
    if (tsr_name_has_extension(input->path, ".blevels") ||
        tsr_name_has_extension(input->path, ".zip"))
        return TSR_INPUT_PACK;
    if (!tsr_name_has_extension(input->path, ".json"))
        return TSR_INPUT_LEVEL;
    if (tsr_input_is_in(input, "progress"))
        return TSR_INPUT_SCORES;
    if (g_str_equal(input->key, "sequence") || g_str_equal(input->key, "levels"))
        return TSR_INPUT_ORDER;
    if (g_str_equal(input->key, "unlocked") || g_str_equal(input->key, "progress"))
        return TSR_INPUT_COMPLETED;
    guint64 number = 0;
    bool numbered = read_number(input->key, &number);
    bool users = tsr_input_is_in(input, "user-levels");
    input->number = given || users ? 0 : (guint)number;
    return given || users || numbered || tsr_input_is_in(input, "levels") ? TSR_INPUT_LEVEL
                                                                          : TSR_INPUT_MAYBE_LEVEL;
}

static void add_file(Walk *walk, const char *path, bool given)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    if (!g_hash_table_add(walk->visited, g_strdup(absolute)))
        return;
    g_autofree char *folder = g_path_get_dirname(absolute);
    TsrInput *input = g_new0(TsrInput, 1);
    input->path = g_strdup(path);
    input->folder = g_strconcat(folder, "/", NULL);
    input->key = tsr_input_key(path);
    input->rank = walk->inputs->len;
    input->kind = guess_kind(input, given);
    g_ptr_array_add(walk->inputs, input);
}

static bool may_be_ours(const char *name)
{
    if (g_str_equal(name, TSR_PACK_MARKER))
        return false;
    return tsr_name_is_level(name) || tsr_name_has_extension(name, ".json") ||
           tsr_name_has_extension(name, ".progress") || tsr_name_has_extension(name, ".blevels");
}

/* What a store has thrown away or not yet saved, and what comes with a program or a zip file. */
static bool is_passed_over(const char *name, GPtrArray *siblings)
{
    if (g_str_equal(name, "trash") || g_str_equal(name, "drafts"))
        return g_ptr_array_find_with_equal_func(siblings, "levels", g_str_equal, NULL);
    return g_str_equal(name, "node_modules") || g_str_equal(name, "__MACOSX");
}

static bool is_store(GPtrArray *names)
{
    return g_ptr_array_find_with_equal_func(names, "levels", g_str_equal, NULL) &&
           g_ptr_array_find_with_equal_func(names, "sequence.json", g_str_equal, NULL);
}

static bool should_enter(Walk *walk, const char *folder, bool given)
{
    char *real = realpath(folder, NULL);
    bool fresh = !real || ((given || g_strcmp0(real, walk->store_folder) != 0) &&
                           g_hash_table_add(walk->visited, g_strdup(real)));
    free(real);
    return fresh;
}

/* A pack that lies in a store was most likely made from it, and would put back an older order. */
static bool add_folder(Walk *walk, const char *folder, bool in_store, TsrError *error)
{
    TsrError failure;
    g_autoptr(GPtrArray) names = tsr_folder_list(folder, &failure);
    if (!names)
        tsr_report_add_failure(walk->report, folder, NULL, &failure);
    in_store |= names && is_store(names);
    for (guint i = 0; names && i < names->len; i++) {
        const char *name = names->pdata[i];
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (g_file_test(path, G_FILE_TEST_IS_DIR)) {
            if (!is_passed_over(name, names) && should_enter(walk, path, false) &&
                !add_folder(walk, path, in_store, error))
                return false;
        } else if (in_store && tsr_name_has_extension(name, ".blevels")) {
            tsr_report_add(walk->report, TSR_OUTCOME_NOTE, path, NULL,
                           "skipped: a pack inside a store is imported only if it is named");
        } else if (may_be_ours(name) && g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
            add_file(walk, path, false);
        } else if (may_be_ours(name)) {
            tsr_report_add(walk->report, TSR_OUTCOME_PROBLEM, path, NULL, "not a plain file");
        }
    }
    return tsr_store_tick(walk->progress, 0, 0, walk->data, error);
}

static bool add_path(Walk *walk, const char *path, TsrError *error)
{
    if (!g_file_test(path, G_FILE_TEST_IS_DIR)) {
        add_file(walk, path, true);
        return true;
    }
    if (!should_enter(walk, path, true))
        return true;
    size_t before = walk->inputs->len + tsr_report_count(walk->report);
    if (!add_folder(walk, path, false, error))
        return false;
    if (walk->inputs->len + tsr_report_count(walk->report) == before)
        tsr_report_add(walk->report, TSR_OUTCOME_PROBLEM, path, NULL,
                       "no level files are in this folder");
    return true;
}

GPtrArray *tsr_inputs_find(const char *const *paths, const TsrStore *store, TsrReport *report,
                           TsrProgressFunc progress, void *data, TsrError *error)
{
    g_autoptr(GPtrArray) inputs = g_ptr_array_new_with_free_func(free_input);
    g_autoptr(GHashTable) visited = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Walk walk = {inputs, visited, realpath(tsr_store_folder(store), NULL), report, progress, data};
    bool going = true;
    for (size_t i = 0; going && paths[i]; i++)
        going = add_path(&walk, paths[i], error);
    free(walk.store_folder);
    return going ? g_steal_pointer(&inputs) : NULL;
}
