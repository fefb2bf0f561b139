#include <string.h>

#include "frame/call.h"
#include "frame/output.h"
#include "frame/terminal.h"
#include "spinner/records.h"
#include "spinner/wheels/commands.h"
#include "view/host.h"

typedef struct {
    GPtrArray *labels; /* borrowed; with none, all who are absent */
    bool is_back;
    const char *time;
} Marks;

static char *folded(const char *label)
{
    g_autofree char *lower = g_utf8_casefold(label, -1);
    return g_utf8_normalize(lower, -1, G_NORMALIZE_NFC);
}

/* The label that `typed` is, or else the only one that differs from it just in case. NULL after a
 * message. */
static const char *find_label(const GPtrArray *labels, const char *typed, const char *name)
{
    guint index = 0;
    if (g_ptr_array_find_with_equal_func((GPtrArray *)labels, typed, g_str_equal, &index))
        return labels->pdata[index];
    g_autofree char *wanted = folded(typed);
    const char *same = NULL;
    const char *similar = NULL;
    for (guint i = 0; i < labels->len; i++) {
        const char *label = labels->pdata[i];
        g_autofree char *plain = folded(label);
        if (g_str_equal(plain, wanted) && same && !g_str_equal(same, label)) {
            cli_fail("'%s' could be '%s' or '%s'; write it as one of those", typed, same, label);
            return NULL;
        }
        same = g_str_equal(plain, wanted) ? label : same;
        similar = !similar && strstr(plain, wanted) ? label : similar;
    }
    if (!same && similar)
        cli_fail("'%s' is not on the wheel '%s'; did you mean '%s'?", typed, name, similar);
    else if (!same)
        cli_fail("'%s' is not on the wheel '%s'; 'tessera wheels show' lists who is", typed, name);
    return same;
}

/* Someone who was taken off the wheel while absent can still be marked as back. */
static bool find_labels(Marks *marks, const CliCall *call, const TsrWheel *wheel,
                        const TsrRecord *record)
{
    g_autoptr(GPtrArray) known = g_ptr_array_new();
    for (size_t i = 0; i < tsr_wheel_count(wheel); i++)
        g_ptr_array_add(known, (char *)tsr_wheel_label(wheel, i));
    for (size_t i = 0; tsr_record_absent(record, marks->time, i); i++)
        g_ptr_array_add(known, (char *)tsr_record_absent(record, marks->time, i));
    g_autoptr(TsrWheel) tidied = tsr_wheel_new();
    for (int i = 1; i < cli_argument_count(call); i++) {
        TsrError error;
        if (!tsr_wheel_add(tidied, cli_argument(call, i), NULL, NULL, &error)) {
            cli_report(&error);
            return false;
        }
        const char *label =
            find_label(known, tsr_wheel_label(tidied, (size_t)i - 1), cli_argument(call, 0));
        if (!label)
            return false;
        g_ptr_array_add(marks->labels, (char *)label);
    }
    return true;
}

static bool mark(TsrRecord *record, void *data, TsrError *error)
{
    const Marks *marks = data;
    for (guint i = 0; i < marks->labels->len; i++)
        if (!tsr_record_set_absent(record, marks->labels->pdata[i], !marks->is_back, marks->time,
                                   error))
            return false;
    while (marks->labels->len == 0 && tsr_record_absent(record, marks->time, 0))
        if (!tsr_record_set_absent(record, tsr_record_absent(record, marks->time, 0), false,
                                   marks->time, error))
            return false;
    return true;
}

static int print_absent(const CliCall *call, const TsrRecord *record, const char *time)
{
    if (cli_given(call, "json")) {
        json_t *labels = json_array();
        for (size_t i = 0; tsr_record_absent(record, time, i); i++)
            json_array_append_new(labels, json_string(tsr_record_absent(record, time, i)));
        cli_print_json(json_pack("{so}", "absent", labels));
        return CLI_DONE;
    }
    if (cli_is_terminal())
        cli_print(tsr_record_absent(record, time, 0) ? "Absent today:\n"
                                                     : "Nobody is absent today.\n");
    for (size_t i = 0; tsr_record_absent(record, time, i); i++) {
        g_autofree char *label = cli_visible(tsr_record_absent(record, time, i));
        cli_print("%s%s\n", cli_is_terminal() ? "  " : "", label);
    }
    return CLI_DONE;
}

static int run(const CliCall *call)
{
    TsrError error;
    const char *name = cli_argument(call, 0);
    g_autofree char *now = view_local_time();
    g_autoptr(TsrWheel) wheel = tsr_wheel_load(NULL, name, &error);
    g_autoptr(TsrRecord) record = wheel ? cli_load_record(name, &error) : NULL;
    if (!record)
        return cli_report(&error);
    g_autoptr(GPtrArray) labels = g_ptr_array_new();
    Marks marks = {labels, cli_given(call, "back"), now};
    if (!find_labels(&marks, call, wheel, record))
        return CLI_FAILED;
    if (labels->len == 0 && !marks.is_back)
        return print_absent(call, record, now);
    g_autoptr(TsrRecord) marked = tsr_record_change(NULL, name, mark, &marks, &error);
    return marked ? print_absent(call, marked, now) : cli_report(&error);
}

static const CliOption options[] = {
    {"back", CLI_FLAG, NULL, "They are here after all; with no labels, everyone is"},
    {NULL},
};

const CliCommand cli_wheels_absent_command = {
    .name = "absent",
    .arguments = "NAME [LABEL...]",
    .least_arguments = 1,
    .most_arguments = CLI_MANY,
    .summary = "Mark entries absent for today, and list those who are",
    .details = "The absent keep their turn, and are back by themselves tomorrow. The app leaves "
               "them out, and so does 'tessera spin --remember'.",
    .examples = "tessera wheels absent 'Class 5B' Ada Ben\n"
                "tessera wheels absent 'Class 5B' Ada --back\n"
                "tessera wheels absent 'Class 5B'",
    .options = {options},
    .run = run,
};
