#include "view/levels/notices.h"

#include <tessera/other-game.h>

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

/* Another game's drafts are for its own editor to recover. */
static size_t count_own_drafts(const TsrLevelList *drafts, const TsrLevelEntry **newest)
{
    size_t count = 0;
    for (size_t i = 0; drafts && i < tsr_level_list_count(drafts); i++) {
        const TsrLevelEntry *draft = tsr_level_list_entry(drafts, i);
        if (!tsr_level_entry_game(draft) && count++ == 0)
            *newest = draft;
    }
    return count;
}

char *view_draft_notice(const ViewSelect *select, TsrUuid *level)
{
    g_autoptr(TsrLevelList) drafts = tsr_store_list_drafts(view_select_store(select), NULL);
    const TsrLevelEntry *newest = NULL;
    size_t count = count_own_drafts(drafts, &newest);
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
    if (count > 1)
        g_string_append_printf(text, " (1 of %zu)", count);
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
