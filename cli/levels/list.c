#include <inttypes.h>

#include "frame/output.h"
#include "frame/progress.h"
#include "levels/print/entry.h"
#include "levels/subcommands.h"
#include "view/levels/other-game.h"
#include "view/levels/wording.h"

enum {
    NARROWEST_NAME = 12,
    SCORES_IN_ROW = 3,
    BESIDE_NAME = 56, /* the columns that the rest of a row may take */
};

static const CliOption options[] = {
    {"page", CLI_COUNT, "N", "Only this page, without reading any other level", 1},
    {"search", CLI_TEXT, "WORDS", "Only levels with these words in their name or creators"},
    {"trash", CLI_FLAG, NULL, "The removed levels instead, newest first"},
    {NULL},
};

/* 0 for a level that is unlisted. */
static size_t page_of(const TsrLevelEntry *entry)
{
    return tsr_store_page_of(tsr_level_entry_number(entry));
}

/* Prints the entries from `*next` on that are on `page`. They go one at a time, since a whole
 * store as one JSON value would take several times the memory of its list. */
static void print_json_page(const TsrLevelList *list, size_t page, size_t *next)
{
    cli_print("[");
    const TsrLevelEntry *entry = NULL;
    for (size_t first = *next;
         (entry = tsr_level_list_entry(list, *next)) && page_of(entry) == page; ++*next) {
        json_t *value = cli_level_json(entry);
        g_autofree char *text = json_dumps(value, JSON_REAL_PRECISION(15));
        cli_print("%s%s", *next > first ? ", " : "", text);
        json_decref(value);
    }
    cli_print("]");
}

static void print_json_titles(const TsrLevelList *list, size_t first, size_t count)
{
    cli_print(", \"titles\": [");
    for (size_t i = 0; i < count; i++) {
        g_autofree char *title = cli_json_quote(tsr_level_list_page_title(list, first + i));
        cli_print("%s%s", i ? ", " : "", title);
    }
    cli_print("]");
}

static void print_json(const TsrLevelList *list, size_t only_page, bool trash)
{
    size_t next = 0;
    size_t first = only_page ? only_page : 1;
    size_t count = only_page ? 1 : tsr_level_list_page_count(list);
    if (trash) {
        cli_print("{\"trash\": ");
    } else {
        cli_print("{\"pages\": [");
        for (size_t i = 0; i < count; i++) {
            cli_print("%s", i ? ", " : "");
            print_json_page(list, first + i, &next);
        }
        cli_print("], \"unlisted\": ");
    }
    print_json_page(list, 0, &next);
    if (!trash)
        print_json_titles(list, first, count);
    cli_print("}\n");
}

static char *number_or(int64_t number, const char *otherwise)
{
    return number ? g_strdup_printf("%" PRId64, number) : g_strdup(otherwise);
}

static const ViewStateWording *wording_of(const TsrLevelEntry *entry)
{
    return view_state_wording(tsr_level_entry_state(entry));
}

static void print_piped_game(const TsrLevelEntry *entry)
{
    g_autofree char *game = cli_name_text(tsr_level_entry_game(entry));
    g_autofree char *scores = cli_named_scores_text(entry, SIZE_MAX);
    cli_print("\t%s\t%s", game, *scores ? scores : "-");
}

static void print_piped(const TsrLevelEntry *entry)
{
    char uuid[TSR_UUID_TEXT_SIZE];
    g_autofree char *number = number_or((int64_t)tsr_level_entry_number(entry), "-");
    g_autofree char *name = cli_name_text(tsr_level_entry_name(entry));
    g_autofree char *moves = number_or(tsr_level_entry_best(entry).moves, "-");
    g_autofree char *distance = number_or(tsr_level_entry_best(entry).distance, "-");
    cli_print("%s\t%s\t%s\t%s\t%s\t%s", number, tsr_uuid_format(tsr_level_entry_uuid(entry), uuid),
              name, wording_of(entry)->key, moves, distance);
    if (tsr_level_entry_game(entry))
        print_piped_game(entry);
    cli_print("\n");
}

static void print_row_game(const TsrLevelEntry *entry)
{
    g_autofree char *name = view_spell_game(entry);
    g_autofree char *game = cli_visible(name);
    cli_print(" %s(%s)%s", cli_style(CLI_DIM), game, cli_style(CLI_PLAIN));
}

static void print_row(const TsrLevelEntry *entry, int name_width)
{
    char uuid[TSR_UUID_TEXT_SIZE];
    const CliStateLook *look = cli_state_look(entry);
    g_autofree char *number = number_or((int64_t)tsr_level_entry_number(entry), "");
    g_autofree char *text = cli_name_text(tsr_level_entry_name(entry));
    g_autofree char *name = cli_fit(text, name_width);
    g_autofree char *best = tsr_level_entry_game(entry)
                                ? cli_named_scores_text(entry, SCORES_IN_ROW)
                                : view_spell_best(entry);
    cli_print("%4s  %s  %s%.8s%s  %s%s %s%s%s%s", number, name, cli_style(CLI_DIM),
              tsr_uuid_format(tsr_level_entry_uuid(entry), uuid), cli_style(CLI_PLAIN),
              cli_style(look->style), look->mark,
              *best ? wording_of(entry)->key : wording_of(entry)->phrase, cli_style(CLI_PLAIN),
              *best ? ": " : "", best);
    if (tsr_level_entry_game(entry))
        print_row_game(entry);
    cli_print("\n");
}

static int name_width(const TsrLevelList *list)
{
    int widest = 0;
    for (size_t i = 0; i < tsr_level_list_count(list); i++) {
        g_autofree char *name = cli_name_text(tsr_level_entry_name(tsr_level_list_entry(list, i)));
        int width = cli_text_width(name);
        widest = MAX(widest, width);
    }
    return MIN(widest, MAX(cli_columns() - BESIDE_NAME, NARROWEST_NAME));
}

static char *page_heading(const TsrLevelList *list, size_t page)
{
    g_autofree char *number = view_spell_page(page, tsr_level_list_page_count(list));
    g_autofree char *title = cli_name_text(tsr_level_list_page_title(list, page));
    return g_strconcat(number, *title ? ": " : "", title, NULL);
}

static void print_rows(const TsrLevelList *list, const char *last_heading)
{
    int width = name_width(list);
    for (size_t i = 0; i < tsr_level_list_count(list); i++) {
        const TsrLevelEntry *entry = tsr_level_list_entry(list, i);
        size_t page = page_of(entry);
        if (i == 0 || page != page_of(tsr_level_list_entry(list, i - 1))) {
            g_autofree char *heading = page ? page_heading(list, page) : g_strdup(last_heading);
            cli_print("%s%s%s%s\n", i ? "\n" : "", cli_style(CLI_BOLD), heading,
                      cli_style(CLI_PLAIN));
        }
        print_row(entry, width);
    }
}

static void note_problems(const TsrLevelList *list)
{
    if (tsr_level_list_problem(list))
        cli_note("%s; until it is mended, no level has a number", tsr_level_list_problem(list));
    for (size_t i = 0; i < tsr_level_list_count(list); i++) {
        const TsrLevelEntry *entry = tsr_level_list_entry(list, i);
        const char *problem = tsr_level_entry_problem(entry);
        if (problem && tsr_level_entry_state(entry) == TSR_LEVEL_UNFINISHED) {
            g_autofree char *name = cli_name_text(tsr_level_entry_name(entry));
            cli_note("'%s' is unfinished: %s", name, problem);
        } else if (problem) {
            cli_note("%s", problem);
        }
    }
}

static void note_emptiness(const CliCall *call, const TsrStore *store, const TsrLevelList *list)
{
    if (cli_given(call, "trash"))
        cli_note("the trash is empty");
    else if (cli_given(call, "search"))
        cli_note("no level has '%s' in its name or creators", cli_text(call, "search"));
    else if (tsr_level_list_page_count(list) > 0)
        cli_note("page %" PRIu64 " is empty; the last page is %zu", cli_count(call, "page", 0),
                 tsr_level_list_page_count(list));
    else if (cli_given(call, "page"))
        cli_note("no level is on a page yet; 'tessera levels place' puts one there");
    else
        cli_note("%s has no levels yet; 'tessera levels import' adds some",
                 tsr_store_folder(store));
}

static TsrLevelList *read_list(const CliCall *call, const TsrStore *store, TsrError *error)
{
    if (cli_given(call, "trash"))
        return tsr_store_list_trash(store, error);
    if (cli_given(call, "page"))
        return tsr_store_list_page(store, cli_count(call, "page", 0), error);
    return tsr_store_list_all(store, cli_text(call, "search"), cli_progress, (void *)"levels",
                              error);
}

static int run(const CliCall *call)
{
    if (!cli_at_most_one(call, "page", "search", "trash", NULL))
        return CLI_FAILED;
    g_autoptr(TsrStore) store = cli_open_store(call);
    if (!store)
        return CLI_FAILED;
    TsrError error;
    g_autoptr(TsrLevelList) list = read_list(call, store, &error);
    if (!list)
        return cli_report(&error);
    if (cli_given(call, "page") && tsr_level_list_problem(list))
        return cli_fail("%s; until it is mended, there are no pages", tsr_level_list_problem(list));
    if (cli_given(call, "json"))
        print_json(list, cli_count(call, "page", 0), cli_given(call, "trash"));
    else if (tsr_level_list_count(list) == 0)
        note_emptiness(call, store, list);
    else if (cli_is_terminal())
        print_rows(list, cli_given(call, "trash") ? "Trash" : "Unlisted");
    else
        for (size_t i = 0; i < tsr_level_list_count(list); i++)
            print_piped(tsr_level_list_entry(list, i));
    cli_flush();
    note_problems(list);
    return CLI_DONE;
}

const CliCommand cli_levels_list_command = {
    .name = "list",
    .summary = "List the levels, page by page, with your progress",
    .details = "Levels on no page come last, as unlisted. Piped, each level is a line of number, "
               "UUID, name, state, best moves and best distance, with tabs between and - for none. "
               "Another game's level has two more: the game, and your scores in it.",
    .examples = "tessera levels list\n"
                "tessera levels list --page 2\n"
                "tessera levels list --search corner --json",
    .options = {options},
    .run = run,
};
