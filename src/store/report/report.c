#include "store/report/report.h"

#include <string.h>

#include "base/error.h"
#include "store/format/level.h"

typedef struct {
    TsrOutcome outcome;
    char *path;
    char *message;
    TsrUuid *uuid;
    bool differs;
} Item;

static void clear_item(void *data)
{
    Item *item = data;
    g_free(item->path);
    g_free(item->message);
    g_free(item->uuid);
}

TsrReport *tsr_report_new(void)
{
    TsrReport *report = g_new0(TsrReport, 1);
    report->items = g_array_new(FALSE, FALSE, sizeof(Item));
    g_array_set_clear_func(report->items, clear_item);
    return report;
}

void tsr_report_free(TsrReport *report)
{
    if (!report)
        return;
    g_array_unref(report->items);
    g_free(report->pack_start);
    g_free(report);
}

void tsr_report_add(TsrReport *report, TsrOutcome outcome, const char *path, const TsrUuid *uuid,
                    const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    /* As in an error, a message that quotes a huge name or value loses its middle. */
    TsrError fitted;
    tsr_error_set(&fitted, TSR_OK, "%s", message);
    Item item = {outcome, g_strdup(path), g_strdup(fitted.message), g_memdup2(uuid, sizeof *uuid)};
    g_array_append_val(report->items, item);
}

void tsr_report_note_encoding(TsrReport *report, const char *path, const TsrLevel *level)
{
    if (level->assumed_encoding)
        tsr_report_add(
            report, TSR_OUTCOME_NOTE, path, &level->uuid,
            "this is not UTF-8, so it is read as %s; if letters look wrong, save it as UTF-8",
            level->assumed_encoding);
}

void tsr_report_mark_differing(TsrReport *report)
{
    g_array_index(report->items, Item, report->items->len - 1).differs = true;
}

void tsr_report_add_failure(TsrReport *report, const char *path, const TsrUuid *uuid,
                            const TsrError *failure)
{
    g_autofree char *shown = g_utf8_make_valid(path, -1);
    g_autofree char *leading = g_strconcat(shown, ": ", NULL);
    g_autofree char *inside = g_strconcat(" ", leading, NULL);
    g_autoptr(GString) message = g_string_new(failure->message);
    if (g_str_has_prefix(message->str, leading))
        g_string_erase(message, 0, (gssize)strlen(leading));
    else
        g_string_replace(message, inside, " it: ", 1);
    tsr_report_add(report, TSR_OUTCOME_PROBLEM, path, uuid, "%s", message->str);
}

static const Item *item_at(const TsrReport *report, size_t index)
{
    return &g_array_index(report->items, Item, index);
}

size_t tsr_report_count(const TsrReport *report)
{
    return report->items->len;
}

size_t tsr_report_tally(const TsrReport *report, TsrOutcome outcome)
{
    size_t tally = 0;
    for (size_t i = 0; i < report->items->len; i++)
        tally += item_at(report, i)->outcome == outcome;
    return tally;
}

size_t tsr_report_level_count(const TsrReport *report)
{
    return report->level_count;
}

const TsrUuid *tsr_report_pack_start(const TsrReport *report)
{
    return report->pack_start;
}

TsrOutcome tsr_report_outcome(const TsrReport *report, size_t index)
{
    return item_at(report, index)->outcome;
}

const char *tsr_report_path(const TsrReport *report, size_t index)
{
    return item_at(report, index)->path;
}

const char *tsr_report_message(const TsrReport *report, size_t index)
{
    return item_at(report, index)->message;
}

const TsrUuid *tsr_report_uuid(const TsrReport *report, size_t index)
{
    return item_at(report, index)->uuid;
}

bool tsr_report_differs(const TsrReport *report, size_t index)
{
    return item_at(report, index)->differs;
}
