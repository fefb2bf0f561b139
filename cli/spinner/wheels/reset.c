#include "frame/call.h"
#include "frame/output.h"
#include "frame/terminal.h"
#include "spinner/records.h"
#include "spinner/wheels/commands.h"
#include "view/spinner/wording.h"
#include "view/wording/numbers.h"

static bool start_round(TsrRecord *record, void *data, TsrError *error)
{
    size_t *back = data;
    while (tsr_record_out(record, *back))
        ++*back;
    tsr_record_new_round(record);
    return true;
}

static int run(const CliCall *call)
{
    TsrError error;
    size_t back = 0;
    const char *name = cli_argument(call, 0);
    g_autoptr(TsrRecord) record = cli_change_record(name, start_round, &back, &error);
    if (!record)
        return cli_report(&error);
    size_t round = tsr_record_round(record);
    g_autofree char *visible = cli_visible(name);
    g_autofree char *count = view_grouped_count(back);
    if (cli_given(call, "json"))
        cli_print_json(json_pack("{ss sI sI}", "name", name, "round", (json_int_t)round, "back",
                                 (json_int_t)back));
    else if (back > 0)
        cli_print("Put %s %s back for round %zu of '%s'.\n", count, view_entries_noun(back), round,
                  visible);
    else
        cli_print("Nobody is out of '%s', so round %zu goes on.\n", visible, round);
    return CLI_DONE;
}

const CliCommand cli_wheels_reset_command = {
    .name = "reset",
    .arguments = "NAME",
    .least_arguments = 1,
    .most_arguments = 1,
    .summary = "Put everyone back in, for a new round",
    .details = "The history stays, and so do today's absences.",
    .examples = "tessera wheels reset 'Class 5B'",
    .run = run,
};
