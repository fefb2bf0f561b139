#include "spinner/show.h"

#include "frame/output.h"
#include "frame/terminal.h"
#include "spinner/entries.h"
#include "spinner/records.h"
#include "spinner/wheels/commands.h"
#include "view/host.h"
#include "view/spinner/wording.h"

enum {
    WIDEST_LABEL = 48,
};

/* The chances are those of the whole wheel, as a spin without --remember has them. */
typedef struct {
    const TsrWheel *wheel;
    const bool *is_out;
    const bool *is_absent;
} Rows;

static bool *find_out(TsrWheel *wheel, const TsrRecord *record)
{
    bool *is_out = g_new0(bool, tsr_wheel_count(wheel));
    tsr_record_apply(record, wheel, NULL);
    for (size_t i = 0; i < tsr_wheel_count(wheel); i++) {
        is_out[i] = tsr_wheel_is_out(wheel, i);
        tsr_wheel_set_out(wheel, i, false);
    }
    return is_out;
}

static const char *remark_on(Rows rows, size_t entry)
{
    if (rows.is_out[entry])
        return rows.is_absent[entry] ? "  out, absent today" : "  out";
    return rows.is_absent[entry] ? "  absent today" : "";
}

static void print_rows(Rows rows)
{
    const TsrWheel *wheel = rows.wheel;
    int label_width = cli_text_width("Entry");
    int weight_width = cli_text_width("Weight");
    for (size_t i = 0; i < tsr_wheel_count(wheel); i++) {
        g_autofree char *label = cli_visible(tsr_wheel_label(wheel, i));
        label_width = MAX(label_width, MIN(cli_text_width(label), WIDEST_LABEL));
        weight_width = MAX(weight_width, cli_text_width(tsr_wheel_weight(wheel, i)));
    }
    cli_print("%s%s%-*s  %*s  %8s%s\n", cli_style(CLI_BOLD), cli_has_color() ? "   " : "",
              label_width, "Entry", weight_width, "Weight", "Chance", cli_style(CLI_PLAIN));
    for (size_t i = 0; i < tsr_wheel_count(wheel); i++) {
        g_autofree char *label = cli_fit(tsr_wheel_label(wheel, i), label_width);
        g_autofree char *chance = view_entry_chance(wheel, i);
        const char *remark = remark_on(rows, i);
        cli_print_swatch(wheel, i);
        cli_print("%s%s  %*s  %8s%s%s\n", *remark ? cli_style(CLI_DIM) : "", label, weight_width,
                  tsr_wheel_weight(wheel, i), chance, remark, *remark ? cli_style(CLI_PLAIN) : "");
    }
}

static void print_json(Rows rows, size_t round)
{
    json_t *entries = json_array();
    for (size_t i = 0; i < tsr_wheel_count(rows.wheel); i++) {
        json_t *entry = cli_entry_json(rows.wheel, i);
        json_object_set_new(entry, "out", json_boolean(rows.is_out[i]));
        json_object_set_new(entry, "absent", json_boolean(rows.is_absent[i]));
        json_array_append_new(entries, entry);
    }
    cli_print_json(json_pack("{so sI}", "entries", entries, "round", (json_int_t)round));
}

static void print_with_record(TsrWheel *wheel, const TsrRecord *record, bool as_json)
{
    g_autofree char *now = view_local_time();
    g_autofree bool *is_out = find_out(wheel, record);
    g_autofree bool *is_absent = cli_find_absent(wheel, record, now);
    if (as_json) {
        print_json((Rows){wheel, is_out, is_absent}, tsr_record_round(record));
        return;
    }
    print_rows((Rows){wheel, is_out, is_absent});
    if (tsr_record_round(record) > 1 || tsr_record_out(record, 0) ||
        tsr_record_absent(record, now, 0)) {
        tsr_record_apply(record, wheel, now);
        cli_print_round(wheel, record, now);
    }
}

static int run(const CliCall *call)
{
    TsrError error;
    const char *name = cli_argument(call, 0);
    g_autoptr(TsrWheel) wheel = tsr_wheel_load(NULL, name, &error);
    if (!wheel)
        return cli_report(&error);
    if (!cli_given(call, "json") && !cli_is_terminal()) {
        char *text = tsr_wheel_to_text(wheel);
        cli_print_lines(text);
        tsr_free(text);
        return CLI_DONE;
    }
    g_autoptr(TsrRecord) record = cli_load_record(name, &error);
    g_autoptr(TsrRecord) blank = tsr_record_new();
    print_with_record(wheel, record ? record : blank, cli_given(call, "json"));
    if (!record)
        cli_note("%s", error.message);
    return record ? CLI_DONE : CLI_NO;
}

const CliCommand cli_wheels_show_command = {
    .name = "show",
    .arguments = "NAME",
    .least_arguments = 1,
    .most_arguments = 1,
    .summary = "Show a wheel's entries, their chances, and who is out",
    .details = "The chances are those with everyone in. The exit status is 1 if the record of who "
               "is out cannot be read.\n"
               "Piped, the output is a list that can be edited and read again with --file.",
    .examples = "tessera wheels show Lunch\n"
                "tessera wheels show Lunch > lunch.csv",
    .run = run,
};
