#include "frame/output.h"
#include "frame/progress.h"
#include "frame/terminal.h"
#include "levels/print/board.h"
#include "levels/subcommands.h"
#include "view/levels/wording.h"
#include "view/wording/numbers.h"

typedef struct {
    const CliCall *call;
    TsrGenerator *generator;
    TsrRandom *random;
    TsrStore *store; /* NULL with --output */
    json_t *made;    /* NULL without --json */
    uint64_t number, count;
} Batch;

/* Reads "A-B" or "AxB", whichever `joins` allows, or one number for both. */
static bool read_pair(const char *text, const char *joins, int *first, int *second)
{
    g_autofree char *pattern =
        g_strdup_printf("^ *([0-9]{1,6}) *(?:(?:%s) *([0-9]{1,6}) *)?$", joins);
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(regex, text, 0, &match))
        return false;
    g_auto(GStrv) parts = g_match_info_fetch_all(match);
    *first = (int)g_ascii_strtoll(parts[1], NULL, 10);
    *second = parts[2] ? (int)g_ascii_strtoll(parts[2], NULL, 10) : *first;
    return true;
}

static int configure(const CliCall *call, TsrGenerator *generator)
{
    const char *size = cli_text(call, "size");
    const char *moves = cli_text(call, "moves");
    int first;
    int second;
    if (size && !read_pair(size, "x|×", &first, &second))
        return cli_fail("--size takes a width and a height, as in 7x5, not \"%s\"", size);
    if (size)
        tsr_generator_set_size(generator, first, second);
    if (moves && !read_pair(moves, "-|–|\\.\\.", &first, &second))
        return cli_fail("--moves takes a number or a range, as in 10-15, not \"%s\"", moves);
    if (moves)
        tsr_generator_set_moves(generator, first, second);
    tsr_generator_set_mechanic(generator, (TsrMechanic)cli_count(call, "mechanic", 0));
    tsr_generator_set_blocks(generator, (int)cli_count(call, "blocks", 0));
    return CLI_DONE;
}

static bool show_progress(uint64_t tried, uint64_t total, void *data)
{
    const Batch *batch = data;
    g_autofree char *boards = view_grouped_count(tried);
    return cli_status("Level %u of %u: %s boards tried", (unsigned)batch->number,
                      (unsigned)batch->count, boards);
}

static bool apply_name(const Batch *batch, TsrLevel *level, TsrError *error)
{
    const char *name = cli_text(batch->call, "name");
    if (!name)
        return true;
    g_autofree char *numbered = g_strdup_printf("%s %u", name, (unsigned)batch->number);
    return tsr_level_set_name(level, batch->count == 1 ? name : numbered, error);
}

static void announce(const Batch *batch, const TsrLevel *level)
{
    char uuid[TSR_UUID_TEXT_SIZE];
    tsr_uuid_format(tsr_level_uuid(level), uuid);
    TsrScore score = tsr_level_creator_score(level);
    if (batch->made) {
        json_array_append_new(batch->made,
                              json_pack("{s:s, s:s, s:I, s:I}", "uuid", uuid, "name",
                                        tsr_level_name(level), "moves", (json_int_t)score.moves,
                                        "distance", (json_int_t)score.distance));
        return;
    }
    g_autofree char *name = cli_visible(tsr_level_name(level));
    g_autofree char *best = view_spell_score(score);
    if (!cli_is_terminal()) {
        cli_print("%s\t%s\t%s\n", uuid, name, best);
        return;
    }
    g_autofree char *drawing = cli_draw_board(tsr_level_board(level), NULL);
    cli_print("%s%s%s%s  %s, proved best\n\n%s", batch->number > 1 ? "\n" : "", cli_style(CLI_BOLD),
              name, cli_style(CLI_PLAIN), best, drawing);
    if (batch->store)
        cli_print("\n%sSaved, unlisted, as %s%s\n", cli_style(CLI_DIM), uuid, cli_style(CLI_PLAIN));
}

static bool make_level(Batch *batch, TsrError *error)
{
    TsrLevel *level =
        tsr_level_generate(batch->generator, batch->random, show_progress, batch, error);
    bool made = level && apply_name(batch, level, error) &&
                (batch->store ? tsr_store_save(batch->store, level, TSR_SAVE_IF_UNCHANGED, error)
                              : tsr_level_export(level, cli_text(batch->call, "output"), error));
    if (made)
        announce(batch, level);
    tsr_level_free(level);
    return made;
}

static int make_levels(Batch *batch)
{
    TsrError error;
    batch->random = tsr_random_new(cli_text(batch->call, "seed"), &error);
    bool going = batch->random != NULL;
    batch->made = cli_given(batch->call, "json") ? json_array() : NULL;
    cli_catch_interrupt();
    for (batch->number = 1; going && batch->number <= batch->count && cli_flush(); batch->number++)
        going = make_level(batch, &error);
    /* Levels that were saved before a failure are still reported. */
    if (json_array_size(batch->made) > 0)
        cli_print_json(json_pack("{s:O}", "levels", batch->made));
    json_decref(batch->made);
    tsr_random_free(batch->random);
    return going ? CLI_DONE : cli_report(&error);
}

static int run(const CliCall *call)
{
    Batch batch = {call, .count = cli_count(call, "count", 1)};
    if (batch.count > 1 && cli_given(call, "output"))
        return cli_fail("--output holds one level; for several, give a folder with --store");
    if (!cli_given(call, "output")) {
        batch.store = cli_open_store(call);
        if (!batch.store)
            return CLI_FAILED;
    }
    batch.generator = tsr_generator_new();
    int status = configure(call, batch.generator);
    if (status == CLI_DONE)
        status = make_levels(&batch);
    tsr_generator_free(batch.generator);
    tsr_store_free(batch.store);
    return status;
}

static const CliOption options[] = {
    {"size", CLI_TEXT, "WxH", "The board's width and height, each 3 to 16 (default: 6x6)"},
    {"mechanic", CLI_CHOICE, "standard|hollow|color|wildcard",
     "The rule that the level is about (default: standard)"},
    {"moves", CLI_TEXT, "A-B", "How long the best solution is (default: 8-14)"},
    {"blocks", CLI_COUNT, "N", "How many blocks, up to 4 (default: to suit the moves)", 1,
     TSR_GENERATOR_MAX_BLOCKS},
    {"count", CLI_COUNT, "N", "How many levels to make (default: 1)", 1, TSR_STORE_MAX_LEVELS},
    {"name", CLI_TEXT, "NAME", "The level's name; several are numbered"},
    {"output", CLI_PATH, "FILE", "Write the level to this file, and not to the store"},
    {NULL},
};

const CliCommand cli_levels_generate_command = {
    .name = "generate",
    .summary = "Make new levels, each with its proved score",
    .details = "A new level joins the store unlisted. Its creator's score is the proved best, in "
               "moves and in distance. No block is idle, and the mechanic matters: without either, "
               "the best solution would be different.\n"
               "The same options and --seed give the same boards and names, under new UUIDs.",
    .examples = "tessera levels generate\n"
                "tessera levels generate --size 7x5 --mechanic hollow --moves 15-20 --seed friday\n"
                "tessera levels generate --count 16 --name Round --store tournament",
    .options = {options, cli_seed_options},
    .run = run,
};
