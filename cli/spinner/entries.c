#include "spinner/entries.h"

#include <errno.h>
#include <stdio.h>

#include "frame/output.h"
#include "internal/autoptr.h"
#include "spinner/records.h"
#include "view/host.h"

enum {
    COLOR_SIZE = sizeof "#rrggbb",
};

static const char INPUT_NAME[] = "standard input";

const CliOption cli_entry_options[] = {
    {"file", CLI_PATH, "LIST", "Take the entries from text, CSV or .xlsx; - is standard input"},
    {"wheel", CLI_TEXT, "NAME", "Take the entries from a saved wheel"},
    {"range", CLI_TEXT, "RANGE", "Take an entry for each whole number, as in 1-100"},
    {"column", CLI_TEXT, "COLUMN", "The list's labels, by heading or number; 2+1 joins columns"},
    {"weights", CLI_TEXT, "COLUMN", "The list's weights, by heading or number, or 'none'"},
    {"skip", CLI_COUNT, "N", "Leave out exactly N lines at the top of the list", 0, 1000000},
    {"lines", CLI_FLAG, NULL, "Take each whole line of the list as a label"},
    {"encoding", CLI_TEXT, "NAME", "The list's encoding, such as windows-1251, if not UTF-8"},
    {"sheet", CLI_TEXT, "SHEET", "The workbook's sheet, by name or number"},
    {NULL},
};

static bool check_entry_options(const CliCall *call, bool has_labels)
{
    static const char *const list_options[] = {"column", "weights",  "skip",
                                               "lines",  "encoding", "sheet"};
    if (!cli_at_most_one(call, "file", "wheel", "range", NULL) ||
        !cli_at_most_one(call, "lines", "column", NULL) ||
        !cli_at_most_one(call, "lines", "weights", NULL))
        return false;
    if (has_labels && (cli_given(call, "file") || cli_given(call, "wheel"))) {
        cli_fail("give labels, --file or --wheel, but only one of them");
        return false;
    }
    if (has_labels && cli_given(call, "range")) {
        cli_fail("give labels or --range, but only one of them");
        return false;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(list_options); i++) {
        if (cli_given(call, list_options[i]) && !cli_given(call, "file")) {
            cli_fail("--%s says how to read a list, so it needs --file", list_options[i]);
            return false;
        }
    }
    return true;
}

/* /dev/stdin would not do: it cannot be opened for a socket, or for another user's pipe. Stops just
 * past the limit, for the library to refuse. */
static GString *read_input(void)
{
    g_autoptr(GString) input = g_string_new(NULL);
    while (input->len <= TSR_WHEEL_LIST_MAX_BYTES && !feof(stdin)) {
        char chunk[BUFSIZ];
        size_t size = fread(chunk, 1, sizeof chunk, stdin);
        if (ferror(stdin)) {
            cli_fail("cannot read %s: %s", INPUT_NAME, g_strerror(errno));
            return NULL;
        }
        g_string_append_len(input, chunk, (gssize)size);
    }
    return g_steal_pointer(&input);
}

/* From standard input if there is no path. NULL after a message. */
static TsrWheelList *open_list(const CliCall *call, const char *path)
{
    g_autoptr(GString) input = path ? NULL : read_input();
    if (!path && !input)
        return NULL;
    TsrError error;
    const char *encoding = cli_text(call, "encoding");
    const char *sheet = cli_text(call, "sheet");
    TsrWheelList *list =
        path ? tsr_wheel_list_load_as(path, encoding, sheet, &error)
             : tsr_wheel_list_new_as(input->str, input->len, INPUT_NAME, encoding, sheet, &error);
    if (!list)
        cli_report(&error);
    return list;
}

/* What the app would not take from the list unasked, or NULL. The list is left discreet. */
static const char *find_private(TsrWheelList *list, const TsrWheel *wheel)
{
    static const char labels[] = "the labels may hold emails, ids or marks";
    tsr_wheel_list_set_discreet(list, true);
    g_autoptr(TsrWheel) shown = tsr_wheel_list_read(list, NULL);
    if (!shown || tsr_wheel_count(shown) != tsr_wheel_count(wheel))
        return labels;
    const char *found = NULL;
    for (size_t i = 0; i < tsr_wheel_count(wheel); i++) {
        if (!g_str_equal(tsr_wheel_label(shown, i), tsr_wheel_label(wheel, i)))
            return labels;
        if (!g_str_equal(tsr_wheel_weight(shown, i), tsr_wheel_weight(wheel, i)))
            found = "the weights may be marks";
        else if (!found && tsr_wheel_color(shown, i) != tsr_wheel_color(wheel, i))
            found = "the colours may be marks";
    }
    return found;
}

static TsrWheel *read_list(const CliCall *call, bool is_saved)
{
    const char *path = g_str_equal(cli_text(call, "file"), "-") ? NULL : cli_text(call, "file");
    g_autoptr(TsrWheelList) list = open_list(call, path);
    if (!list)
        return NULL;
    tsr_wheel_list_set_labels(list, cli_text(call, "column"));
    tsr_wheel_list_set_weights(list, cli_text(call, "weights"));
    tsr_wheel_list_set_whole_lines(list, cli_given(call, "lines"));
    if (cli_given(call, "skip"))
        tsr_wheel_list_set_skip(list, cli_count(call, "skip", 0));
    TsrError error;
    TsrWheel *wheel = tsr_wheel_list_read(list, &error);
    for (size_t i = 0; tsr_wheel_list_note(list, i); i++)
        cli_note("%s: %s", path ? path : INPUT_NAME, tsr_wheel_list_note(list, i));
    const char *doubt = wheel && is_saved ? find_private(list, wheel) : NULL;
    if (doubt)
        cli_note("%s: %s, and the app shows a saved wheel as it is", path ? path : INPUT_NAME,
                 doubt);
    if (!wheel)
        cli_report(&error);
    return wheel;
}

static TsrWheel *read_labels(const CliCall *call, int first, TsrError *error)
{
    g_autoptr(TsrWheel) wheel = tsr_wheel_new();
    for (int i = first; i < cli_argument_count(call); i++)
        if (!tsr_wheel_add(wheel, cli_argument(call, i), NULL, NULL, error))
            return NULL;
    const char *only = tsr_wheel_count(wheel) == 1 ? cli_argument(call, first) : NULL;
    if (only && g_file_test(only, G_FILE_TEST_IS_REGULAR))
        cli_note("'%s' is taken as a label; to read that file, put --file before it", only);
    g_autoptr(TsrWheel) numbers = only ? tsr_wheel_new_range(only, NULL) : NULL;
    if (numbers)
        cli_note("'%s' is taken as a label; for those numbers, put --range before it", only);
    return g_steal_pointer(&wheel);
}

static TsrWheel *read_wheel(const CliCall *call, int first_label, bool is_saved)
{
    bool has_labels = cli_argument_count(call) > first_label;
    if (!check_entry_options(call, has_labels))
        return NULL;
    if (cli_given(call, "file"))
        return read_list(call, is_saved);
    TsrError error;
    TsrWheel *wheel = NULL;
    if (has_labels)
        wheel = read_labels(call, first_label, &error);
    else if (cli_given(call, "wheel"))
        wheel = tsr_wheel_load(NULL, cli_text(call, "wheel"), &error);
    else if (cli_given(call, "range"))
        wheel = tsr_wheel_new_range(cli_text(call, "range"), &error);
    else
        wheel = tsr_wheel_new_classic();
    if (!wheel)
        cli_report(&error);
    return wheel;
}

TsrWheel *cli_read_wheel(const CliCall *call, int first_label)
{
    return read_wheel(call, first_label, false);
}

TsrWheel *cli_read_wheel_to_save(const CliCall *call, int first_label)
{
    return read_wheel(call, first_label, true);
}

static void spell_color(const TsrWheel *wheel, size_t entry, char color[COLOR_SIZE])
{
    g_snprintf(color, COLOR_SIZE, "#%06x", tsr_wheel_color(wheel, entry));
}

static TsrWheel *without_absent(const TsrWheel *wheel, const TsrRecord *record, const char *time)
{
    g_autofree bool *is_absent = cli_find_absent(wheel, record, time);
    TsrWheel *present = tsr_wheel_new();
    for (size_t i = 0; i < tsr_wheel_count(wheel); i++) {
        char color[COLOR_SIZE];
        spell_color(wheel, i, color);
        if (!is_absent[i])
            tsr_wheel_add(present, tsr_wheel_label(wheel, i), tsr_wheel_weight(wheel, i), color,
                          NULL);
        else if (tsr_wheel_next_alike(wheel, i) <= i)
            cli_note("'%s' is absent today, and left out", tsr_wheel_label(wheel, i));
    }
    return present;
}

TsrWheel *cli_read_present(const CliCall *call, int first_label)
{
    g_autoptr(TsrWheel) wheel = cli_read_wheel(call, first_label);
    if (!wheel || !cli_given(call, "wheel"))
        return g_steal_pointer(&wheel);
    TsrError error;
    g_autoptr(TsrRecord) record = tsr_record_load(NULL, cli_text(call, "wheel"), &error);
    if (!record) {
        cli_report(&error);
        return NULL;
    }
    g_autofree char *now = view_local_time();
    return tsr_record_absent(record, now, 0) ? without_absent(wheel, record, now)
                                             : g_steal_pointer(&wheel);
}

bool cli_has_entries(const CliCall *call, int first_label)
{
    return cli_argument_count(call) > first_label || cli_given(call, "file") ||
           cli_given(call, "wheel") || cli_given(call, "range");
}

json_t *cli_entry_json(const TsrWheel *wheel, size_t entry)
{
    char color[COLOR_SIZE];
    spell_color(wheel, entry, color);
    return json_pack("{sI ss ss ss sf}", "number", (json_int_t)entry + 1, "label",
                     tsr_wheel_label(wheel, entry), "weight", tsr_wheel_weight(wheel, entry),
                     "color", color, "chance", tsr_wheel_chance(wheel, entry));
}
