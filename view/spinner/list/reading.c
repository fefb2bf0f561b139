#include "view/spinner/list/reading.h"

#include "view/host.h"
#include "view/spinner/raffle.h"

enum {
    MOST_LINES_SKIPPED = 10,
    MOST_MISSING_COLUMNS = 1000,
};

static unsigned recall(const char *key)
{
    return (unsigned)view_number_setting(VIEW_SPINNER_SETTINGS, key, 0);
}

static void remember(const char *key, unsigned place)
{
    view_set_number_setting(VIEW_SPINNER_SETTINGS, key, (int)place);
}

ViewReading view_reading_recall(void)
{
    return (ViewReading){recall("labels"), recall("joined"), recall("weights"), recall("skip"),
                         recall("whole-lines") != 0};
}

void view_reading_remember(ViewReading reading)
{
    remember("labels", reading.labels);
    remember("joined", reading.joined);
    remember("weights", reading.weights);
    remember("skip", reading.skip);
    remember("whole-lines", reading.whole_lines);
}

bool view_reading_can_choose_columns(ViewReading reading)
{
    return !reading.whole_lines;
}

bool view_reading_can_join(ViewReading reading)
{
    return !reading.whole_lines && reading.labels > 0;
}

void view_reading_apply(ViewReading reading, TsrWheelList *list)
{
    g_autofree char *labels = reading.joined
                                  ? g_strdup_printf("%u+%u", reading.labels, reading.joined)
                                  : g_strdup_printf("%u", reading.labels);
    g_autofree char *weights = g_strdup_printf("%u", reading.weights - 1);
    bool has_columns = !reading.whole_lines;
    tsr_wheel_list_set_labels(list, has_columns && reading.labels ? labels : NULL);
    const char *column = reading.weights == VIEW_NO_WEIGHTS ? "none" : weights;
    tsr_wheel_list_set_weights(list, has_columns && reading.weights ? column : NULL);
    if (reading.skip)
        tsr_wheel_list_set_skip(list, reading.skip - 1);
    tsr_wheel_list_set_whole_lines(list, reading.whole_lines);
}

ViewReading view_reading_in_use(ViewReading reading, const TsrWheelList *list)
{
    ViewReading used = reading;
    if (!reading.weights && tsr_wheel_list_row(list, 0))
        used.weights = VIEW_NO_WEIGHTS;
    for (unsigned i = 0; tsr_wheel_list_column(list, i); i++) {
        TsrColumnUse use = tsr_wheel_list_column_use(list, i);
        if (use == TSR_COLUMN_LABELS)
            used.labels = i + 1;
        else if (use == TSR_COLUMN_JOINED)
            used.joined = i + 1;
        else if (use == TSR_COLUMN_WEIGHTS)
            used.weights = VIEW_NO_WEIGHTS + i + 1;
    }
    return used;
}

char **view_reading_columns(ViewReading reading, const TsrWheelList *list, bool numbered)
{
    size_t chosen = MAX(MAX(reading.labels, reading.joined), MAX(reading.weights, 1) - 1);
    size_t count = MIN(chosen, MOST_MISSING_COLUMNS);
    while (tsr_wheel_list_column(list, count))
        count++;
    char **items = g_new0(char *, count + 1);
    for (size_t i = 0; i < count; i++) {
        const char *heading = tsr_wheel_list_column(list, i);
        items[i] = numbered || !heading ? g_strdup_printf("%zu: %s", i + 1, heading ? heading : "")
                                        : g_strdup(heading);
    }
    return items;
}

char **view_reading_skips(void)
{
    char **items = g_new0(char *, MOST_LINES_SKIPPED + 1);
    for (int lines = 1; lines <= MOST_LINES_SKIPPED; lines++)
        items[lines - 1] = g_strdup_printf("%d %s", lines, lines == 1 ? "line" : "lines");
    return items;
}
