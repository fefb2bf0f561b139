#include "commands.h"
#include "frame/output.h"
#include "frame/terminal.h"
#include "spinner/entries.h"
#include "spinner/wheels/commands.h"
#include "view/spinner/wording.h"
#include "view/wording/numbers.h"

typedef struct {
    json_t *json; /* NULL for text */
    size_t wheels;
    size_t problems;
} Listing;

static json_t *summary_json(const char *name, size_t entries)
{
    return json_pack("{ss sI}", "name", name, "count", (json_int_t)entries);
}

static void list_wheel(const char *name, size_t entries, const TsrError *problem, void *data)
{
    Listing *listing = data;
    if (problem) {
        listing->problems++;
        cli_note("%s", problem->message);
        return;
    }
    listing->wheels++;
    g_autofree char *visible = cli_visible(name);
    g_autofree char *count = view_grouped_count(entries);
    if (listing->json)
        json_array_append_new(listing->json, summary_json(name, entries));
    else if (cli_is_terminal())
        cli_print("%s  %s%s %s%s\n", visible, cli_style(CLI_DIM), count, view_entries_noun(entries),
                  cli_style(CLI_PLAIN));
    else
        cli_print("%s\n", visible);
}

static int run_list(const CliCall *call)
{
    TsrError error;
    Listing listing = {cli_given(call, "json") ? json_array() : NULL};
    if (!tsr_wheel_each_saved(NULL, list_wheel, &listing, &error)) {
        json_decref(listing.json);
        return cli_report(&error);
    }
    if (listing.json)
        cli_print_json(json_pack("{so}", "wheels", listing.json));
    else if (listing.wheels == 0 && cli_is_terminal())
        cli_print("No saved wheels. Save one with: tessera wheels save NAME --file LIST\n");
    return listing.problems ? CLI_NO : CLI_DONE;
}

static int run_save(const CliCall *call)
{
    if (!cli_has_entries(call, 1))
        return cli_fail(
            "give the entries after the name: labels, --file LIST, --wheel NAME or --range 1-100");
    g_autoptr(TsrWheel) wheel = cli_read_wheel_to_save(call, 1);
    if (!wheel)
        return CLI_FAILED;
    TsrError error;
    const char *name = cli_argument(call, 0);
    if (!tsr_wheel_save(wheel, NULL, name, cli_given(call, "replace"), &error))
        return error.code == TSR_ERROR_CONFLICT
                   ? cli_fail("%s; add --replace to replace it", error.message)
                   : cli_report(&error);
    size_t entries = tsr_wheel_count(wheel);
    g_autofree char *visible = cli_visible(name);
    g_autofree char *count = view_grouped_count(entries);
    if (cli_given(call, "json"))
        cli_print_json(summary_json(name, entries));
    else
        cli_print("Saved '%s' with %s %s.\n", visible, count, view_entries_noun(entries));
    return CLI_DONE;
}

static int run_remove(const CliCall *call)
{
    TsrError error;
    const char *name = cli_argument(call, 0);
    if (!tsr_wheel_remove_saved(NULL, name, &error))
        return cli_report(&error);
    g_autofree char *visible = cli_visible(name);
    if (cli_given(call, "json"))
        cli_print_json(json_pack("{ss}", "removed", name));
    else
        cli_print("Removed '%s'.\n", visible);
    return CLI_DONE;
}

static const CliCommand list_command = {
    .name = "list",
    .summary = "List the saved wheels",
    .details = "A file that cannot be read is reported, and makes the exit status 1.",
    .examples = "tessera wheels list",
    .run = run_list,
};

static const CliOption save_options[] = {
    {"replace", CLI_FLAG, NULL, "Replace a wheel that has this name"},
    {NULL},
};

static const CliCommand save_command = {
    .name = "save",
    .arguments = "NAME [LABEL...]",
    .least_arguments = 1,
    .most_arguments = CLI_MANY,
    .summary = "Save entries under a name",
    .details = "The entries are given as for 'tessera spin'. The name may be any text, and its "
               "case does not matter. A wheel that is replaced keeps its history, and who is out.",
    .examples = "tessera wheels save Lunch Pizza Tacos Ramen\n"
                "tessera wheels save 'Class 5B' --file class.csv --replace",
    .options = {save_options, cli_entry_options},
    .run = run_save,
};

static const CliCommand remove_command = {
    .name = "remove",
    .arguments = "NAME",
    .least_arguments = 1,
    .most_arguments = 1,
    .summary = "Remove a saved wheel",
    .details = "Its history goes too, and this cannot be undone. To keep copies, first pipe "
               "'tessera wheels show' and 'tessera wheels history' to files.",
    .examples = "tessera wheels remove Lunch",
    .run = run_remove,
};

static const CliCommand *const commands[] = {
    &list_command,
    &cli_wheels_show_command,
    &save_command,
    &remove_command,
    &cli_wheels_absent_command,
    &cli_wheels_history_command,
    &cli_wheels_reset_command,
    NULL,
};

const CliCommand cli_wheels_command = {
    .name = "wheels",
    .summary = "Keep the spinner's wheels by name",
    .details = "Spin a saved wheel with 'tessera spin --wheel NAME'. The app has the same wheels.",
    .examples = "tessera wheels save Lunch Pizza Tacos Ramen\n"
                "tessera wheels list\n"
                "tessera spin --wheel Lunch\n"
                "tessera spin --wheel Lunch --remember\n"
                "tessera wheels history Lunch",
    .commands = commands,
};
