#include "frame/output.h"
#include "frame/progress.h"
#include "frame/terminal.h"
#include "levels/subcommands.h"
#include "view/levels/pack/names.h"
#include "view/wording/numbers.h"

static const CliOption options[] = {
    {"page", CLI_COUNTS, "N", "A page to pack; give this once for each (default: all)", 1,
     TSR_STORE_MAX_PAGES},
    {"output", CLI_PATH, "FILE", "The pack to write, with a name that ends in .blevels"},
    {NULL},
};

static void print_result(const CliCall *call, const char *path, size_t pages, size_t levels)
{
    g_autofree char *page_count = view_grouped_count(pages);
    g_autofree char *level_count = view_grouped_count(levels);
    if (cli_given(call, "json"))
        cli_print_json(json_pack("{so sI sI}", "path", cli_json_text(path), "pages",
                                 (json_int_t)pages, "levels", (json_int_t)levels));
    else
        cli_note("wrote %s %s on %s %s to %s", level_count, levels == 1 ? "level" : "levels",
                 page_count, pages == 1 ? "page" : "pages", path);
}

static int run(const CliCall *call)
{
    const char *path = cli_text(call, "output");
    if (!path)
        return cli_fail("say which file to write, with --output FILE.blevels");
    if (!view_is_pack_name(path))
        return cli_fail("a pack opens only if its name ends in .blevels, and '%s' does not", path);
    g_autoptr(TsrStore) store = cli_open_store(call);
    if (!store)
        return CLI_FAILED;
    size_t count = 0;
    const size_t *named = cli_counts(call, "page", &count);
    size_t pages = 0;
    size_t levels = 0;
    cli_catch_interrupt();
    TsrError error;
    if (!tsr_store_write_pack(store, named, count, path, &pages, &levels, cli_progress,
                              (void *)"levels", &error))
        return cli_report(&error);
    print_result(call, path, pages, levels);
    return CLI_DONE;
}

const CliCommand cli_levels_pack_command = {
    .name = "pack",
    .arguments = "--output FILE.blevels",
    .summary = "Write pages of levels to one file that can be sent to someone",
    .details = "The pack has the pages in the order that you name them, with their titles and none "
               "of your progress. Unlisted levels are left out. It opens in the app on a "
               "double-click, or with 'tessera levels import'.\n"
               "To send a newer edition, pack the pages again. Importing it updates them in place, "
               "and keeps the player's scores.",
    .examples = "tessera levels pack --output everything.blevels\n"
                "tessera levels pack --page 3 --page 1 --output two-pages.blevels",
    .options = {options},
    .run = run,
};
