#include "view/levels/import/report.h"

#include "view/levels/pack/names.h"
#include "view/wording/numbers.h"
#include "view/wording/sentence.h"

/* From good news to bad. The wording is NULL for what is not counted. */
static const struct {
    TsrOutcome outcome;
    const char *in_summary;
} outcomes[] = {
    {TSR_OUTCOME_PRESENT, "already here"},
    {TSR_OUTCOME_ADDED, "added"},
    {TSR_OUTCOME_MERGED, NULL},
    {TSR_OUTCOME_KEPT_BOTH, "kept beside yours"},
    {TSR_OUTCOME_REPLACED, "replaced"},
    {TSR_OUTCOME_NOTE, NULL},
    {TSR_OUTCOME_CONFLICT, "in conflict"},
    {TSR_OUTCOME_PROBLEM, "with a problem"},
};

bool view_outcome_is_fault(TsrOutcome outcome)
{
    return outcome == TSR_OUTCOME_PROBLEM || outcome == TSR_OUTCOME_CONFLICT;
}

TsrOutcome view_report_shown_outcome(const TsrReport *report, size_t index)
{
    return tsr_report_differs(report, index) ? TSR_OUTCOME_NOTE : tsr_report_outcome(report, index);
}

bool view_report_any_differs(const TsrReport *report)
{
    for (size_t i = 0; i < tsr_report_count(report); i++)
        if (tsr_report_differs(report, i))
            return true;
    return false;
}

char *view_report_summary(const TsrReport *report)
{
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(outcomes); i++) {
        size_t count = tsr_report_tally(report, outcomes[i].outcome);
        if (count && outcomes[i].in_summary)
            g_string_append_printf(text, "%s%zu %s", text->len ? ", " : "", count,
                                   outcomes[i].in_summary);
    }
    g_string_append(text, text->len ? "." : "No levels were found.");
    return g_string_free(text, FALSE);
}

char *view_report_last_line(const TsrReport *report)
{
    static const struct {
        TsrOutcome outcome;
        const char *one;
        const char *many;
    } parts[] = {
        {TSR_OUTCOME_ADDED, "level added", "levels added"},
        {TSR_OUTCOME_KEPT_BOTH, "added under a new UUID", "added under new UUIDs"},
        {TSR_OUTCOME_REPLACED, "replaced", "replaced"},
        {TSR_OUTCOME_PRESENT, "already there", "already there"},
        {TSR_OUTCOME_CONFLICT, "conflict", "conflicts"},
        {TSR_OUTCOME_PROBLEM, "problem", "problems"},
    };
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        size_t tally = tsr_report_tally(report, parts[i].outcome);
        g_autofree char *count = view_grouped_count(tally);
        if (i == 0 || tally > 0)
            g_string_append_printf(text, "%s%s %s", i ? ", " : "", count,
                                   tally == 1 ? parts[i].one : parts[i].many);
    }
    return g_string_free(g_string_append_c(text, '.'), FALSE);
}

static void add_item(GArray *items, const TsrReport *report, size_t index)
{
    bool is_fault = view_outcome_is_fault(tsr_report_outcome(report, index));
    g_autofree char *name = g_filename_display_basename(tsr_report_path(report, index));
    g_autofree char *message = g_utf8_make_valid(tsr_report_message(report, index), -1);
    ViewReportItem item = {g_strconcat(is_fault ? "⚠ " : "", name, NULL), view_sentence(message)};
    g_array_append_val(items, item);
}

static void clear_item(void *data)
{
    ViewReportItem *item = data;
    g_free(item->heading);
    g_free(item->sentence);
}

bool view_report_goes_unsaid(const TsrReport *report, size_t index)
{
    TsrOutcome outcome = view_report_shown_outcome(report, index);
    return (outcome == TSR_OUTCOME_ADDED || outcome == TSR_OUTCOME_PRESENT) &&
           view_is_pack_name(tsr_report_path(report, index));
}

GArray *view_report_items(const TsrReport *report)
{
    GArray *items = g_array_new(FALSE, FALSE, sizeof(ViewReportItem));
    g_array_set_clear_func(items, clear_item);
    for (size_t i = G_N_ELEMENTS(outcomes); i-- > 0;)
        for (size_t index = 0; index < tsr_report_count(report); index++)
            if (view_report_shown_outcome(report, index) == outcomes[i].outcome &&
                !view_report_goes_unsaid(report, index))
                add_item(items, report, index);
    return items;
}
