/* A maze race that keeps its levels and its player's best times in a Tessera store.
 *
 *     cc maze.c $(pkg-config --cflags --libs tessera jansson) -o maze
 *     ./maze my-store
 *
 * Type steps with w, a, s and d, as many to a line as you dare, to get from @ to > against the
 * clock. Each $ on the way is a coin. A level's body is {"rows": ["#####", "#@$>#", "#####"]}. */
#define _POSIX_C_SOURCE 200809L

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tessera/other-game.h>
#include <time.h>

#define GAME "maze"

enum {
    SIDE = 64,
    MOST_STEPS = 10000
};

static const struct {
    const char *name;
    const char *body;
} designs[] = {
    {"Hallway", "{\"rows\": [\"#######\","
                "            \"#@   >#\","
                "            \"###$###\","
                "            \"#######\"]}"},
    {"Switchback", "{\"rows\": [\"#########\","
                   "            \"#@#   #$#\","
                   "            \"# # # # #\","
                   "            \"#   #   #\","
                   "            \"#$#####>#\","
                   "            \"#########\"]}"},
};

typedef struct {
    char cells[SIDE][SIDE + 1];
    int height, x, y, coins;
    char steps[MOST_STEPS + 1]; /* the replay */
} Race;

static TsrError error;

static void check(bool done)
{
    if (done)
        return;
    fprintf(stderr, "maze: %s\n", error.message);
    exit(EXIT_FAILURE);
}

/* The first maze on the store's pages after level `number`, or NULL. */
static TsrLevelEntry *next_maze(const TsrStore *store, size_t number)
{
    TsrLevelEntry *entry = tsr_store_next_for_game(store, GAME, number, &error);
    check(entry || error.code == TSR_ERROR_NOT_FOUND);
    return entry;
}

/* On a page of their own, since the store may hold other games' levels too. */
static void add_designs(const TsrStore *store)
{
    TsrLevelList *first = tsr_store_list_page(store, 1, &error);
    check(first);
    size_t page = tsr_level_list_page_count(first) + 1;
    tsr_level_list_free(first);
    for (size_t i = 0; i < sizeof designs / sizeof designs[0]; i++) {
        TsrLevel *level = tsr_level_new_for_game(GAME, designs[i].body, &error);
        check(level && tsr_level_set_name(level, designs[i].name, &error) &&
              tsr_store_save(store, level, TSR_SAVE_IF_UNCHANGED, &error) &&
              tsr_store_place(store, tsr_level_uuid(level), page, 0, NULL, &error));
        tsr_level_free(level);
    }
}

/* Tessera doesn't look into a body, so the game checks it. */
static bool read_maze(const TsrLevel *level, Race *race)
{
    char *text = tsr_level_body(level, &error);
    check(text);
    json_t *body = json_loads(text, 0, NULL);
    const json_t *rows = json_object_get(body, "rows");
    bool sound = json_array_size(rows) <= SIDE, has_start = false, has_exit = false;
    for (; sound && (size_t)race->height < json_array_size(rows); race->height++) {
        const char *row = json_string_value(json_array_get(rows, (size_t)race->height));
        if (!(sound = row && strlen(row) <= SIDE && !row[strspn(row, "#@$> ")]))
            break;
        memcpy(race->cells[race->height], row, strlen(row));
        has_exit |= strchr(row, '>') != NULL;
        if (strchr(row, '@')) {
            has_start = true;
            race->x = (int)strcspn(row, "@");
            race->y = race->height;
        }
    }
    json_decref(body);
    tsr_free(text);
    return sound && has_start && has_exit;
}

/* Returns whether the step reached the exit. */
static bool step(Race *race, int key)
{
    int x = race->x + (key == 'd') - (key == 'a');
    int y = race->y + (key == 's') - (key == 'w');
    size_t taken = strlen(race->steps);
    if (x < 0 || x >= SIDE || y < 0 || y >= race->height || taken == MOST_STEPS)
        return false;
    char there = race->cells[y][x];
    if (there != ' ' && there != '$' && there != '>')
        return false;
    race->coins += there == '$';
    race->steps[taken] = (char)key;
    race->cells[race->y][race->x] = ' ';
    race->cells[race->y = y][race->x = x] = '@';
    return there == '>';
}

/* False if the input ends first. */
static bool run(Race *race)
{
    bool out = false;
    while (!out && !feof(stdin) && !ferror(stdin)) {
        for (int y = 0; y < race->height; y++)
            puts(race->cells[y]);
        fputs("wasd> ", stdout);
        fflush(stdout);
        for (int key = getchar(); key != '\n' && key != EOF; key = getchar())
            out = out || step(race, key);
    }
    return out;
}

static long long hundredths(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 100LL + now.tv_nsec / 10000000;
}

static void record(const TsrStore *store, const TsrLevel *level, const Race *race, double seconds)
{
    bool fastest = false, richest = false;
    check(tsr_store_record_score(store, level, "time", seconds, TSR_LOWER_IS_BETTER, race->steps,
                                 &fastest, &error));
    check(tsr_store_record_score(store, level, "coins", race->coins, TSR_HIGHER_IS_BETTER,
                                 race->steps, &richest, &error));
    printf("Time: %.2f s%s\n", seconds, fastest ? ", a new best!" : "");
    printf("Coins: %d%s\n\n", race->coins, richest ? ", a new best!" : "");
}

/* Returns whether the player goes on. */
static bool play(const TsrStore *store, const TsrLevelEntry *entry)
{
    printf("Level %zu: %s\n", tsr_level_entry_number(entry), tsr_level_entry_name(entry));
    const TsrBest *best = tsr_level_entry_best_named(entry, "time");
    if (best)
        printf("To beat: %.2f s, by %s\n", tsr_best_value(best),
               tsr_best_replay(best) ? tsr_best_replay(best) : "an unknown way");
    TsrLevel *level = tsr_store_load(store, tsr_level_entry_uuid(entry), &error);
    check(level);
    Race race = {0};
    bool going = true;
    long long start = hundredths();
    if (!read_maze(level, &race))
        puts("Skipped: it needs up to 64 \"rows\" of up to 64 of \"#@$> \", with a @ and a >.\n");
    else if ((going = run(&race)))
        record(store, level, &race, (double)(hundredths() - start) / 100);
    tsr_level_free(level);
    return going;
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("usage: maze STORE-DIR\n", stderr);
        return EXIT_FAILURE;
    }
    TsrStore *store = tsr_store_open(argv[1], &error);
    check(store);
    TsrLevelEntry *entry = next_maze(store, 0);
    if (!entry) {
        add_designs(store);
        entry = next_maze(store, 0);
    }
    while (entry) {
        TsrLevelEntry *next =
            play(store, entry) ? next_maze(store, tsr_level_entry_number(entry)) : NULL;
        tsr_level_entry_free(entry);
        entry = next;
    }
    puts("Goodbye.");
    tsr_store_free(store);
    return EXIT_SUCCESS;
}
