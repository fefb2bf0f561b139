#include "series/print-series.h"

#include "frame/call.h"
#include "frame/output.h"
#include "frame/terminal.h"
#include "view/codes/series/json.h"
#include "view/codes/series/wording.h"
#include "view/wording/numbers.h"

enum {
    ELEMENTS_WIDTH = 62,
    WIDEST_CELL = 32,
};

static const struct {
    TsrShapeFlags flag;
    const char *key;
    const char *remark;
} features[] = {
    {TSR_SHAPE_IGNORE_CASE, "ignore-case", "case is ignored"},
    {TSR_SHAPE_CHECK_CHAR, "check-char", "the last slot is a check character"},
};

static json_t *json_series(const TsrSeries *series, uint64_t redeemed)
{
    const TsrShape *shape = tsr_series_shape(series);
    json_t *object = json_pack(
        "{so so so so so ss ss sI sI sb}", "name", cli_json_text(tsr_series_name(series)),
        "created", view_time_json(tsr_series_created(series)), "issued",
        view_count_json(tsr_series_issued(series)), "redeemed", view_count_json(redeemed),
        "remaining", view_count_json(tsr_series_remaining(series)), "space", tsr_shape_space(shape),
        "pattern", tsr_shape_pattern(shape), "slots", (json_int_t)tsr_shape_slot_count(shape),
        "elements", (json_int_t)tsr_shape_element_count(shape), "filtered",
        tsr_shape_has_filters(shape));
    for (size_t i = 0; i < G_N_ELEMENTS(features); i++)
        json_object_set_new(object, features[i].key,
                            json_boolean(tsr_shape_flags(shape) & features[i].flag));
    return object;
}

/* Takes over `value`. */
static void print_row(const char *label, char *value)
{
    g_autofree char *visible = cli_visible(value);
    cli_print("%s%-9s%s %s\n", cli_style(CLI_DIM), label, cli_style(CLI_PLAIN), visible);
    g_free(value);
}

static char *describe_elements(const TsrShape *shape)
{
    size_t count = tsr_shape_element_count(shape);
    bool words = false;
    for (size_t i = 0; i < count; i++)
        words |= g_utf8_strlen(tsr_shape_element(shape, i), -1) > 1;
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t i = 0; i < MIN(count, ELEMENTS_WIDTH + 1); i++)
        g_string_append_printf(text, "%s%s", words && i ? " " : "", tsr_shape_element(shape, i));
    g_autofree char *fitted = cli_fit(text->str, ELEMENTS_WIDTH);
    return g_strdup_printf("%zu: %s", count, g_strchomp(fitted));
}

static char *describe_pattern(const TsrShape *shape)
{
    GString *text = g_string_new(tsr_shape_pattern(shape));
    for (size_t i = 0; i < G_N_ELEMENTS(features); i++) {
        if (tsr_shape_flags(shape) & features[i].flag)
            g_string_append_printf(text, "; %s", features[i].remark);
    }
    return g_string_free(text, false);
}

static void print_details(const TsrSeries *series, uint64_t redeemed)
{
    const TsrShape *shape = tsr_series_shape(series);
    g_autoptr(GDateTime) created = g_date_time_new_from_unix_local(tsr_series_created(series));
    print_row("Series", g_strdup(tsr_series_name(series)));
    if (created)
        print_row("Created", g_date_time_format(created, "%F %R %Z"));
    print_row("Pattern", describe_pattern(shape));
    print_row("Elements", describe_elements(shape));
    print_row("Issued", view_grouped_count(tsr_series_issued(series)));
    print_row("Redeemed", view_grouped_count(redeemed));
    print_row("Left", view_series_left(series, false));
}

static int print_odds(TsrSeries *series)
{
    TsrError error;
    char *odds = view_series_guess_odds(series, &error);
    if (!odds)
        return cli_report(&error);
    print_row("Guessing", odds);
    return CLI_DONE;
}

int cli_print_series(TsrSeries *series, bool as_json)
{
    TsrError error;
    uint64_t redeemed;
    if (!tsr_series_count_redeemed(series, &redeemed, &error))
        return cli_report(&error);
    if (as_json)
        cli_print_json(json_series(series, redeemed));
    else
        print_details(series, redeemed);
    return as_json || tsr_series_issued(series) == 0 ? CLI_DONE : print_odds(series);
}

static int widest(const json_t *list, const char *key, int least)
{
    size_t index;
    const json_t *entry;
    json_array_foreach (list, index, entry)
        least = MAX(least, cli_text_width(json_string_value(json_object_get(entry, key))));
    return MIN(least, WIDEST_CELL);
}

static void print_rows(const json_t *list)
{
    int name_width = widest(list, "name", cli_text_width("Series"));
    int pattern_width = widest(list, "pattern", cli_text_width("Pattern"));
    cli_print("%s%-*s  %-*s  %13s  %13s%s\n", cli_style(CLI_DIM), name_width, "Series",
              pattern_width, "Pattern", "Issued", "Redeemed", cli_style(CLI_PLAIN));
    size_t index;
    const json_t *entry;
    json_array_foreach (list, index, entry) {
#define TEXT_AT(key) json_string_value(json_object_get(entry, key))
        g_autofree char *name = cli_fit(TEXT_AT("name"), name_width);
        g_autofree char *pattern = cli_fit(TEXT_AT("pattern"), pattern_width);
        g_autofree char *issued = view_grouped_digits(TEXT_AT("issued"));
        g_autofree char *redeemed = view_grouped_digits(TEXT_AT("redeemed"));
#undef TEXT_AT
        cli_print("%s  %s  %13s  %13s\n", name, pattern, issued, redeemed);
    }
}

static void print_names(const json_t *list)
{
    size_t index;
    const json_t *entry;
    json_array_foreach (list, index, entry) {
        g_autofree char *name = cli_visible(json_string_value(json_object_get(entry, "name")));
        cli_print("%s\n", name);
    }
}

/* One damaged series is reported, and does not hide the rest. */
static int gather(TsrLedger *ledger, json_t *list)
{
    TsrError error;
    g_autofree char **names = tsr_ledger_list(ledger, &error);
    if (!names)
        return cli_report(&error);
    int status = CLI_DONE;
    for (char **name = names; *name; name++) {
        uint64_t redeemed;
        g_autoptr(TsrSeries) series = tsr_series_open(ledger, *name, &error);
        if (series && tsr_series_count_redeemed(series, &redeemed, &error))
            json_array_append_new(list, json_series(series, redeemed));
        else
            status = cli_report(&error);
    }
    return status;
}

int cli_print_series_list(TsrLedger *ledger, bool as_json)
{
    json_t *list = json_array();
    int status = ledger ? gather(ledger, list) : CLI_DONE;
    if (as_json)
        cli_print_json(json_pack("{sO}", "series", list));
    else if (!cli_is_terminal())
        print_names(list);
    else if (json_array_size(list) > 0)
        print_rows(list);
    else if (status == CLI_DONE)
        cli_note("no series yet; 'tessera series create NAME' starts one");
    json_decref(list);
    return status;
}
