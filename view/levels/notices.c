#include "view/levels/notices.h"

#include "internal/autoptr.h"
#include "view/wording/names.h"

char *view_order_notice(const ViewSelect *select)
{
    const char *problem = view_pages_problem(view_select_pages(select));
    if (!problem)
        return NULL;
    return g_strconcat("The order of the levels can’t be read, so they are all in My Levels.\n",
                       problem, NULL);
}

char *view_draft_notice(const ViewSelect *select, TsrUuid *level)
{
    g_autoptr(TsrLevelList) drafts = tsr_store_list_drafts(view_select_store(select), NULL);
    const TsrLevelEntry *newest = drafts ? tsr_level_list_entry(drafts, 0) : NULL;
    if (!newest)
        return NULL;
    *level = *tsr_level_entry_uuid(newest);
    g_autofree char *name = view_shortened(tsr_level_entry_name(newest));
    GString *text = g_string_new("There is unsaved work ");
    if (tsr_level_entry_state(newest) == TSR_LEVEL_UNREADABLE)
        g_string_append(text, "that can’t be read.");
    else if (*name)
        g_string_append_printf(text, "on “%s”.", name);
    else
        g_string_append(text, "on a new level.");
    if (tsr_level_list_count(drafts) > 1)
        g_string_append_printf(text, " (1 of %zu)", tsr_level_list_count(drafts));
    return g_string_free(text, FALSE);
}

void view_discard_draft(ViewSelect *select, const TsrUuid *level)
{
    TsrError error;
    if (!tsr_store_discard_draft(view_select_store(select), level, &error))
        view_alert(view_select_listener(select), "Could Not Discard the Work", &error);
    view_changed(view_select_listener(select), VIEW_SELECT_DRAFTS | VIEW_SELECT_FOCUS);
}

ViewQuestion view_discard_draft_question(void)
{
    return (ViewQuestion){
        "Discard the Unsaved Work?",
        "This can’t be undone.",
        {view_cancel(), {"discard", "_Discard", VIEW_DESTRUCTIVE}},
    };
}
