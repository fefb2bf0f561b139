#include "view/levels/import/pack-ending.h"

#include "internal/autoptr.h"
#include "view/wording/names.h"
#include "view/wording/numbers.h"

enum {
    MOST_NAMED = 3, /* of the levels in a question; more are left to the report */
};

char *view_pack_news(const TsrReport *report)
{
    static const struct {
        TsrOutcome outcome;
        const char *verb;
    } parts[] = {
        {TSR_OUTCOME_ADDED, "added"},
        {TSR_OUTCOME_REPLACED, "updated"},
        {TSR_OUTCOME_KEPT_BOTH, "added beside yours"},
    };
    g_autoptr(GString) news = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        size_t count = tsr_report_tally(report, parts[i].outcome);
        g_autofree char *digits = view_grouped_count(count);
        if (count > 0 && news->len > 0)
            g_string_append_printf(news, ", %s %s", digits, parts[i].verb);
        else if (count > 0)
            g_string_printf(news, "%s level%s %s", digits, count == 1 ? "" : "s", parts[i].verb);
    }
    if (news->len > 0)
        return g_strdup(news->str);
    return g_strdup(tsr_report_tally(report, TSR_OUTCOME_MERGED) ? "The pack’s pages are updated"
                                                                 : "Nothing new in this pack");
}

/* The levels that the player must decide about. */
static GPtrArray *find_rivals(const TsrReport *report)
{
    GPtrArray *rivals = g_ptr_array_new();
    for (size_t i = 0; i < tsr_report_count(report); i++)
        if (tsr_report_outcome(report, i) == TSR_OUTCOME_CONFLICT || tsr_report_differs(report, i))
            g_ptr_array_add(rivals, (void *)tsr_report_uuid(report, i));
    return rivals;
}

static char *spell_rivals(const ViewSelect *select, const GPtrArray *rivals)
{
    if (rivals->len > MOST_NAMED) {
        g_autofree char *digits = view_grouped_count(rivals->len);
        return g_strconcat(digits, " levels", NULL);
    }
    GString *names = g_string_new(NULL);
    for (guint i = 0; i < rivals->len; i++) {
        g_autoptr(TsrLevelEntry) entry = view_select_find(select, rivals->pdata[i]);
        g_autofree char *name = view_shortened(entry ? tsr_level_entry_name(entry) : "a level");
        const char *joint = i + 1 < rivals->len ? ", " : " and ";
        g_string_append_printf(names, "%s“%s”", i ? joint : "", name);
    }
    return g_string_free(names, FALSE);
}

/* The last item is the pack's own, and is a note if no page has changed. */
static bool has_remarks(const TsrReport *report)
{
    size_t own = tsr_report_outcome(report, tsr_report_count(report) - 1) == TSR_OUTCOME_NOTE;
    return tsr_report_tally(report, TSR_OUTCOME_NOTE) > own ||
           tsr_report_tally(report, TSR_OUTCOME_PROBLEM) > 0;
}

static ViewImportEnding ask_about(const GPtrArray *rivals, const ViewSelect *select,
                                  const TsrReport *report)
{
    g_autofree char *names = spell_rivals(select, rivals);
    bool conflicts = tsr_report_tally(report, TSR_OUTCOME_CONFLICT) > 0;
    return (ViewImportEnding){
        conflicts ? VIEW_ENDING_PACK_CONFLICTS : VIEW_ENDING_DIFFERENCES,
        "Replace With the Pack’s Version?",
        g_strdup_printf(
            "Your version of %s differs from the pack’s. Replacing moves yours to the trash. %s",
            names,
            conflicts ? "Scores stay with the board they were won on." : "You keep your scores."),
        has_remarks(report) || rivals->len > MOST_NAMED ? report : NULL,
    };
}

ViewImportEnding view_pack_ending(const ViewSelect *select, const TsrReport *report)
{
    g_autoptr(GPtrArray) rivals = find_rivals(report);
    if (rivals->len > 0)
        return ask_about(rivals, select, report);
    if (!has_remarks(report))
        return (ViewImportEnding){VIEW_ENDING_NONE};
    g_autofree char *news = view_pack_news(report);
    return (ViewImportEnding){VIEW_ENDING_REPORT, "Pack Opened", g_strconcat(news, ".", NULL),
                              report};
}
