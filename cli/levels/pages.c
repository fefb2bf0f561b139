/* The commands that change a whole page: its title, or its place among the others. */
#include "frame/output.h"
#include "levels/print/entry.h"
#include "levels/subcommands.h"

typedef void (*Tell)(const TsrLevelList *list, size_t page, const char *title);

/* Says what the page is after a change. */
static int print_page(const CliCall *call, const TsrStore *store, size_t page, Tell tell)
{
    TsrError error;
    g_autoptr(TsrLevelList) list = tsr_store_list_page(store, page, &error);
    if (!list)
        return cli_report(&error);
    const char *title = tsr_level_list_page_title(list, page);
    g_autofree char *shown = cli_name_text(title);
    if (cli_given(call, "json"))
        cli_print_json(json_pack("{sI ss sI}", "page", (json_int_t)page, "title", title, "levels",
                                 (json_int_t)tsr_level_list_count(list)));
    else
        tell(list, page, shown);
    return CLI_DONE;
}

static void tell_title(const TsrLevelList *list, size_t page, const char *title)
{
    const char *remark = tsr_level_list_count(list) ? "" : " It has no levels yet.";
    if (*title)
        cli_print("Page %zu is titled '%s'.%s\n", page, title, remark);
    else
        cli_print("Page %zu has no title.\n", page);
}

static int run_title(const CliCall *call)
{
    if (!cli_given(call, "page"))
        return cli_fail("say which page, with --page N");
    g_autoptr(TsrStore) store = cli_open_store(call);
    if (!store)
        return CLI_FAILED;
    TsrError error;
    size_t page = cli_count(call, "page", 0);
    if (!tsr_store_set_page_title(store, page, cli_argument(call, 0), &error))
        return cli_report(&error);
    return print_page(call, store, page, tell_title);
}

static const CliOption title_options[] = {
    {"page", CLI_COUNT, "N", "The page to give it to", 1, TSR_STORE_MAX_PAGES},
    {NULL},
};

const CliCommand cli_levels_title_command = {
    .name = "title",
    .arguments = "--page N TEXT",
    .least_arguments = 1,
    .most_arguments = 1,
    .summary = "Give a page a title",
    .details = "The title goes wherever the page is moved, and into packs. An empty TEXT takes it "
               "away.",
    .examples = "tessera levels title --page 1 'First Steps'",
    .options = {title_options},
    .run = run_title,
};

static void tell_move(const TsrLevelList *list, size_t page, const char *title)
{
    if (*title)
        cli_print("Moved. '%s' is page %zu", title, page);
    else
        cli_print("Moved. It is page %zu", page);
    if (tsr_level_list_count(list) > 0)
        cli_print(", and starts with level %zu", tsr_store_number_at(page, 1));
    cli_print(".\n");
}

static int run_move(const CliCall *call)
{
    guint64 page = 0;
    if (!g_ascii_string_to_unsigned(cli_argument(call, 0), 10, 1, TSR_STORE_MAX_PAGES, &page, NULL))
        return cli_fail("a page is a whole number from 1 to %d, not '%s'", TSR_STORE_MAX_PAGES,
                        cli_argument(call, 0));
    if (!cli_given(call, "to"))
        return cli_fail("say where it goes, with --to M");
    g_autoptr(TsrStore) store = cli_open_store(call);
    if (!store)
        return CLI_FAILED;
    TsrError error;
    size_t to = cli_count(call, "to", 0);
    if (!tsr_store_move_page(store, page, to, &error))
        return cli_report(&error);
    return print_page(call, store, to, tell_move);
}

static const CliOption move_options[] = {
    {"to", CLI_COUNT, "M", "The number that it is to have", 1, TSR_STORE_MAX_PAGES},
    {NULL},
};

const CliCommand cli_levels_move_page_command = {
    .name = "move-page",
    .arguments = "N --to M",
    .least_arguments = 1,
    .most_arguments = 1,
    .summary = "Move a page, with its title and its levels",
    .details = "The pages between move along by one. Their levels get new numbers, and keep their "
               "UUIDs and your scores.",
    .examples = "tessera levels move-page 3 --to 1",
    .options = {move_options},
    .run = run_move,
};
