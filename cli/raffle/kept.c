#include "raffle/kept.h"

#include <string.h>

#include "frame/call.h"
#include "frame/output.h"
#include "frame/terminal.h"
#include "internal/autoptr.h"
#include "raffle/print.h"

typedef struct {
    json_t *json; /* NULL for text */
    size_t raffles;
    size_t problems;
} Listing;

static void print_summary(const TsrRaffle *raffle, GDateTime *time)
{
    g_autofree char *date = time ? g_date_time_format(time, "%F %R") : NULL;
    g_autofree char *rules = cli_raffle_rules(raffle);
    g_autofree char *title =
        tsr_raffle_title(raffle) ? cli_visible(tsr_raffle_title(raffle)) : NULL;
    cli_print("%s  %s  %s%s%s\n  %s%s%s\n", date ? date : "",
              tsr_raffle_public(raffle) ? "drawn " : "sealed", title ? title : "",
              title ? ": " : "", rules, cli_style(CLI_DIM), tsr_raffle_seal(raffle),
              cli_style(CLI_PLAIN));
}

static void list_raffle(const TsrRaffle *raffle, int64_t time, const TsrError *problem, void *data)
{
    Listing *listing = data;
    if (problem) {
        listing->problems++;
        cli_note("%s", problem->message);
        return;
    }
    listing->raffles++;
    g_autoptr(GDateTime) local = g_date_time_new_from_unix_local(time);
    if (listing->json) {
        g_autofree char *date = local ? g_date_time_format(local, "%FT%T%:z") : NULL;
        json_t *json = cli_raffle_json(raffle);
        json_object_set_new(json, "sealed-at", date ? json_string(date) : json_null());
        json_array_append_new(listing->json, json);
    } else if (cli_is_terminal()) {
        print_summary(raffle, local);
    } else {
        cli_print("%s\n", tsr_raffle_seal(raffle));
    }
}

static int run_list(const CliCall *call)
{
    TsrError error;
    Listing listing = {cli_given(call, "json") ? json_array() : NULL};
    if (!tsr_raffle_each_kept(NULL, list_raffle, &listing, &error)) {
        json_decref(listing.json);
        return cli_report(&error);
    }
    if (listing.json)
        cli_print_json(json_pack("{so}", "raffles", listing.json));
    else if (listing.raffles == 0 && cli_is_terminal())
        cli_print("No raffles. Seal one with: tessera raffle seal --file LIST --output FILE\n");
    return listing.problems ? CLI_NO : CLI_DONE;
}

static void note_latest(const TsrRaffle *raffle, int64_t time, const TsrError *problem, void *data)
{
    char **seal = data;
    if (problem)
        cli_note("%s", problem->message);
    else if (!*seal)
        *seal = g_strdup(tsr_raffle_seal(raffle));
}

static int run_export(const CliCall *call)
{
    TsrError error;
    const char *path = cli_text(call, "output");
    if (!path)
        return cli_fail("name the file to write with --output FILE");
    g_autofree char *seal = g_strdup(cli_argument(call, 0));
    if (!seal && !tsr_raffle_each_kept(NULL, note_latest, (void *)&seal, &error))
        return cli_report(&error);
    if (!seal)
        return cli_fail("no raffle is kept");
    g_autoptr(TsrRaffle) raffle = tsr_raffle_load(NULL, seal, &error);
    if (!raffle || !tsr_raffle_write(raffle, path, false, &error))
        return cli_report(&error);
    if (cli_given(call, "json"))
        cli_print_json(cli_raffle_json(raffle));
    else if (cli_is_terminal())
        cli_print_raffle(raffle);
    return CLI_DONE;
}

static int run_discard(const CliCall *call)
{
    TsrError error;
    const char *named = cli_argument(call, 0);
    bool is_seal = strlen(named) >= TSR_RAFFLE_SEAL_DIGITS &&
                   !g_file_test(named, G_FILE_TEST_EXISTS) && !strpbrk(named, "./");
    g_autoptr(TsrRaffle) raffle =
        is_seal ? tsr_raffle_load(NULL, named, &error) : tsr_raffle_read(named, &error);
    if (!raffle)
        return cli_report(&error);
    if (!tsr_raffle_discard(raffle, NULL, &error))
        return error.code == TSR_ERROR_CONFLICT
                   ? cli_fail("%s; to discard its result too, give its receipt or its seal",
                              error.message)
                   : cli_report(&error);
    if (cli_given(call, "json"))
        cli_print_json(json_pack("{ss}", "discarded", tsr_raffle_seal(raffle)));
    else
        cli_print("Discarded %s.\n", tsr_raffle_seal(raffle));
    return CLI_DONE;
}

const CliCommand cli_raffle_list_command = {
    .name = "list",
    .summary = "List the raffles that are kept, newest first",
    .details = "Piped, the output is their seals. A file that cannot be read is reported, and "
               "makes the exit status 1.",
    .examples = "tessera raffle list",
    .run = run_list,
};

static const CliOption export_options[] = {
    {"output", CLI_PATH, "FILE", "Write to this file, which must not exist yet"},
    {NULL},
};

const CliCommand cli_raffle_export_command = {
    .name = "export",
    .arguments = "[SEAL]",
    .most_arguments = 1,
    .summary = "Write a kept raffle's file again",
    .details = "It is the receipt or, before the draw, the sealed file. With no seal, the raffle "
               "is the newest.",
    .examples = CLI_SEAL_EXAMPLE "tessera raffle export --output again.json",
    .options = {export_options},
    .run = run_export,
};

const CliCommand cli_raffle_discard_command = {
    .name = "discard",
    .arguments = "FILE|SEAL",
    .least_arguments = 1,
    .most_arguments = 1,
    .takes_paths = true,
    .summary = "Remove a raffle from the data folder",
    .details = "This cannot be undone. One that is not drawn can then never be drawn. FILE is left "
               "as it is, and a receipt still verifies.",
    .examples = CLI_SEAL_EXAMPLE "tessera raffle discard prize.json",
    .run = run_discard,
};
