#include "store/import/order.h"

#include "store/format/names.h"

typedef struct {
    char *path; /* of its order file, or of the folder of its numbered levels */
    guint rank;
    TsrSequence *pages; /* with the names that the store will use */
    size_t placed;
    size_t first_page;
    size_t last_page;
} Game;

static void free_game(void *data)
{
    Game *game = data;
    g_free(game->path);
    tsr_sequence_free(game->pages);
    g_free(game);
}

/* Takes over the path. */
static Game *add_game(GPtrArray *games, char *path, guint rank)
{
    Game *game = g_new(Game, 1);
    *game = (Game){path, rank, tsr_sequence_new()};
    g_ptr_array_add(games, game);
    return game;
}

static void add_to_page(Game *game, size_t page, const TsrUuid *uuid)
{
    g_autofree char *name = tsr_name_for(uuid, ".level");
    tsr_sequence_insert(game->pages, page, SIZE_MAX, name);
}

/* A level that is missing or damaged keeps its number if its UUID is known. */
static void add_named(TsrImport *import, Game *game, const TsrInput *order, size_t page,
                      const char *name)
{
    TsrInput *level = tsr_import_resolve(import, order, name);
    TsrUuid uuid;
    if (level)
        level->ordered = true;
    if (level && level->arrived) {
        add_to_page(game, page, &level->uuid);
        return;
    }
    bool known = tsr_name_uuid(name, &uuid);
    bool stored = known && tsr_level_files_has(&import->files, &uuid);
    if (known && !(level && stored))
        add_to_page(game, page, &uuid);
    if (!level && !stored)
        tsr_report_add(import->report, TSR_OUTCOME_PROBLEM, order->path, NULL,
                       "page %zu names '%s', which is missing", page + 1, name);
}

/* A title past the limit is left out. */
static void read_details(TsrImport *import, Game *game, const TsrSequence *names, size_t page)
{
    g_autoptr(json_t) details = tsr_sequence_details(names, page);
    const char *title = tsr_sequence_title(names, page);
    TsrError failure;
    if (title && !tsr_sequence_check_title(title, page, &failure)) {
        tsr_report_add_failure(import->report, game->path, NULL, &failure);
        json_object_del(details, "title");
    }
    tsr_sequence_add_details(game->pages, page, details);
}

static void read_order_file(TsrImport *import, GPtrArray *games, const TsrInput *order)
{
    TsrError failure;
    g_autoptr(TsrSequence) names = tsr_sequence_read_foreign(order->path, &failure);
    if (!names) {
        tsr_report_add_failure(import->report, order->path, NULL, &failure);
        return;
    }
    Game *game = add_game(games, g_strdup(order->path), order->rank);
    for (size_t page = 0; page < tsr_sequence_page_count(names); page++) {
        for (size_t place = 0; place < tsr_sequence_length(names, page); place++)
            add_named(import, game, order, page, tsr_sequence_name(names, page, place));
        read_details(import, game, names, page);
    }
}

static int compare_numbers(const void *a, const void *b)
{
    const TsrInput *first = *(TsrInput *const *)a;
    const TsrInput *second = *(TsrInput *const *)b;
    return (first->number > second->number) - (first->number < second->number);
}

/* Each folder of levelN.json files is a game, unless an order file speaks for it. */
static void find_numbered_games(const TsrImport *import, GPtrArray *games)
{
    g_autoptr(GHashTable) spoken_for = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) levels = g_ptr_array_new();
    for (guint i = 0; i < import->inputs->len; i++) {
        TsrInput *input = import->inputs->pdata[i];
        if (input->ordered)
            g_hash_table_add(spoken_for, input->folder);
        else if (input->arrived && input->number > 0)
            g_ptr_array_add(levels, input);
    }
    g_ptr_array_sort(levels, compare_numbers);

    g_autoptr(GHashTable) by_folder = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < levels->len; i++) {
        TsrInput *level = levels->pdata[i];
        if (g_hash_table_contains(spoken_for, level->folder))
            continue;
        Game *game = g_hash_table_lookup(by_folder, level->folder);
        if (!game) {
            game = add_game(games, g_path_get_dirname(level->path), level->rank);
            g_hash_table_insert(by_folder, level->folder, game);
        }
        add_to_page(game, (level->number - 1) / TSR_STORE_PAGE_SIZE, &level->uuid);
        level->ordered = true;
    }
}

/* The game's own empty pages keep their numbers, unless part of it is in the store already. */
static void append_game(TsrLevelFiles *files, TsrSequence *sequence, GHashTable *placed, Game *game)
{
    size_t target = tsr_sequence_page_count(sequence);
    bool whole = true;
    for (size_t page = 0; page < tsr_sequence_page_count(game->pages); page++) {
        for (size_t place = 0; place < tsr_sequence_length(game->pages, page); place++) {
            const char *name = tsr_sequence_name(game->pages, page, place);
            TsrUuid uuid = tsr_level_files_identify(files, name);
            if (!tsr_uuid_set_add(placed, &uuid)) {
                whole = false;
                continue;
            }
            tsr_sequence_insert(sequence, target, SIZE_MAX, name);
            game->first_page = game->placed++ ? game->first_page : target + 1;
            game->last_page = target + 1;
        }
        g_autoptr(json_t) details = tsr_sequence_details(game->pages, page);
        if (tsr_sequence_length(sequence, target) > 0)
            tsr_sequence_add_details(sequence, target, details);
        target += whole || tsr_sequence_length(sequence, target) > 0;
    }
}

static bool place_games(TsrImport *import, const GPtrArray *games, TsrError *error)
{
    TsrLevelFiles *files = &import->files;
    g_autoptr(TsrLock) lock = tsr_import_lock(import, error);
    g_autoptr(TsrSequence) sequence = lock ? tsr_store_read_sequence(files->store, error) : NULL;
    if (!sequence)
        return false;
    g_autoptr(GHashTable) placed = tsr_level_files_placed(files, sequence);
    guint before = g_hash_table_size(placed);
    for (guint i = 0; i < games->len; i++)
        append_game(files, sequence, placed, games->pdata[i]);
    return g_hash_table_size(placed) == before ||
           tsr_store_write_sequence(files->store, sequence, error);
}

static void report_game(TsrReport *report, const Game *game)
{
    if (game->placed == 0)
        tsr_report_add(report, TSR_OUTCOME_NOTE, game->path, NULL, "no level is left to place");
    else if (game->first_page == game->last_page)
        tsr_report_add(report, TSR_OUTCOME_MERGED, game->path, NULL,
                       "placed %zu level%s on page %zu", game->placed, game->placed == 1 ? "" : "s",
                       game->first_page);
    else
        tsr_report_add(report, TSR_OUTCOME_MERGED, game->path, NULL,
                       "placed %zu levels on pages %zu to %zu", game->placed, game->first_page,
                       game->last_page);
}

static int compare_ranks(const void *a, const void *b)
{
    const Game *first = *(Game *const *)a;
    const Game *second = *(Game *const *)b;
    return (first->rank > second->rank) - (first->rank < second->rank);
}

bool tsr_import_order(TsrImport *import, TsrError *error)
{
    g_autoptr(GPtrArray) games = g_ptr_array_new_with_free_func(free_game);
    for (guint i = 0; i < import->inputs->len; i++) {
        const TsrInput *input = import->inputs->pdata[i];
        if (input->kind == TSR_INPUT_ORDER)
            read_order_file(import, games, input);
    }
    find_numbered_games(import, games);
    if (games->len == 0)
        return true;
    g_ptr_array_sort(games, compare_ranks);
    TsrError failure;
    bool placed = place_games(import, games, &failure);
    for (guint i = 0; i < games->len; i++) {
        const Game *game = games->pdata[i];
        if (placed)
            report_game(import->report, game);
        else if (!tsr_import_survive(import, game->path, &failure, error))
            return false;
    }
    return true;
}
