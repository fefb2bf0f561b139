/* Listing a series' batches, of which there may be millions. */
#include "frame/output.h"
#include "frame/terminal.h"
#include "series/ledger.h"
#include "series/subcommands.h"
#include "view/codes/series/json.h"
#include "view/codes/series/wording.h"
#include "view/wording/numbers.h"

enum {
    WIDEST_LABEL = 32,
};

typedef struct {
    uint64_t rows;
    int label_width;
    int count_width;
    int redeemed_width;
} Listing;

static bool print_json_row(const TsrBatch *batch, void *data)
{
    Listing *listing = data;
    json_auto_t *json = view_batch_json(batch);
    g_autofree char *text = json_dumps(json, 0);
    return cli_print("%s\n  %s", listing->rows++ ? "," : "{\"batches\": [", text);
}

static bool print_json(TsrSeries *series, TsrError *error)
{
    Listing listing = {0};
    if (!tsr_series_list_batches(series, false, print_json_row, &listing, error))
        return false;
    cli_print("%s]}\n", listing.rows ? "\n" : "{\"batches\": [");
    return true;
}

static bool print_line(const TsrBatch *batch, void *unused)
{
    g_autofree char *label = cli_visible(tsr_batch_label(batch));
    g_autofree char *created = view_utc_time(tsr_batch_created(batch));
    g_autofree char *expires = view_utc_time(tsr_batch_expires(batch));
    return cli_print("%s\t%s\t%" G_GUINT64_FORMAT "\t%" G_GUINT64_FORMAT "\t%s\t%s\n", label,
                     view_code_status_name(tsr_batch_status(batch)), tsr_batch_count(batch),
                     tsr_batch_redeemed(batch), created ? created : "-", expires ? expires : "-");
}

static bool measure_row(const TsrBatch *batch, void *data)
{
    Listing *listing = data;
    g_autofree char *label = cli_visible(tsr_batch_label(batch));
    g_autofree char *count = view_grouped_count(tsr_batch_count(batch));
    g_autofree char *redeemed = view_grouped_count(tsr_batch_redeemed(batch));
    listing->label_width = CLAMP(cli_text_width(label), listing->label_width, WIDEST_LABEL);
    listing->count_width = MAX(listing->count_width, cli_text_width(count));
    listing->redeemed_width = MAX(listing->redeemed_width, cli_text_width(redeemed));
    listing->rows++;
    return true;
}

static bool print_row(const TsrBatch *batch, void *data)
{
    const Listing *listing = data;
    int64_t created = tsr_batch_created(batch);
    g_autoptr(GDateTime) time = created ? g_date_time_new_from_unix_local(created) : NULL;
    g_autofree char *day = time ? g_date_time_format(time, "%F") : g_strdup("");
    g_autofree char *label = cli_fit(tsr_batch_label(batch), listing->label_width);
    g_autofree char *count = view_grouped_count(tsr_batch_count(batch));
    g_autofree char *redeemed = view_grouped_count(tsr_batch_redeemed(batch));
    g_autofree char *standing = view_batch_standing(batch);
    bool dead = tsr_batch_status(batch) != TSR_CODE_STATUS_ISSUED;
    return cli_print("%s  %*s  %*s  %-10s  %s%s%s\n", label, listing->count_width, count,
                     listing->redeemed_width, redeemed, day, cli_style(dead ? CLI_RED : CLI_PLAIN),
                     standing, cli_style(CLI_PLAIN));
}

static bool print_table(TsrSeries *series, TsrError *error)
{
    Listing listing = {0, cli_text_width("Batch"), cli_text_width("Codes"),
                       cli_text_width("Redeemed")};
    if (!tsr_series_list_batches(series, false, measure_row, &listing, error))
        return false;
    if (listing.rows == 0) {
        cli_note("no batch yet; 'tessera series issue NAME --count N' makes one");
        return true;
    }
    cli_print("%s%-*s  %*s  %*s  %-10s  Status%s\n", cli_style(CLI_DIM), listing.label_width,
              "Batch", listing.count_width, "Codes", listing.redeemed_width, "Redeemed", "Issued",
              cli_style(CLI_PLAIN));
    return tsr_series_list_batches(series, false, print_row, &listing, error);
}

static int batches(const CliCall *call)
{
    g_autoptr(TsrSeries) series = cli_open_series(call);
    if (!series)
        return CLI_FAILED;
    TsrError error;
    bool listed;
    if (cli_given(call, "json"))
        listed = print_json(series, &error);
    else if (cli_is_terminal())
        listed = print_table(series, &error);
    else
        listed = tsr_series_list_batches(series, false, print_line, NULL, &error);
    return listed ? CLI_DONE : cli_report(&error);
}

const CliCommand cli_series_batches_command = {
    .name = "batches",
    .arguments = "NAME",
    .least_arguments = 1,
    .most_arguments = 1,
    .summary = "List a series' batches, oldest first",
    .details = "Piped, each line has the label, the status, how many codes it has, how many are "
               "redeemed, when it was issued and when it expires, with tabs between them.",
    .examples = "tessera series batches spring",
    .run = batches,
};
