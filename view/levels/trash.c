#include "view/levels/trash.h"

#include "internal/autoptr.h"
#include "view/levels/wording.h"
#include "view/wording/names.h"

static void clear_item(void *data)
{
    ViewTrashItem *item = data;
    g_free(item->name);
    g_free(item->byline);
}

GArray *view_trash_items(const ViewSelect *select)
{
    GArray *items = g_array_new(FALSE, FALSE, sizeof(ViewTrashItem));
    g_array_set_clear_func(items, clear_item);
    g_autoptr(TsrLevelList) trash = tsr_store_list_trash(view_select_store(select), NULL);
    for (size_t i = 0; trash && i < tsr_level_list_count(trash); i++) {
        const TsrLevelEntry *entry = tsr_level_list_entry(trash, i);
        ViewTrashItem item = {*tsr_level_entry_uuid(entry),
                              view_shortened(tsr_level_entry_name(entry)),
                              view_spell_byline(tsr_level_entry_creators(entry))};
        g_array_append_val(items, item);
    }
    return items;
}

ViewQuestion view_trash_question(size_t count)
{
    return (ViewQuestion){
        "Trash",
        count ? "A level comes back with your scores, to its old place if there is room."
              : "No level has been removed.",
        {{"close", "_Close"}},
    };
}

bool view_restore_level(ViewSelect *select, TsrUuid level)
{
    TsrError error;
    if (!tsr_store_restore(view_select_store(select), &level, &error)) {
        view_alert(view_select_listener(select), "Could Not Restore the Level", &error);
        return false;
    }
    view_select_reveal(select, level);
    g_autoptr(TsrLevelEntry) entry = view_select_find(select, &level);
    g_autofree char *name = view_shortened(entry ? tsr_level_entry_name(entry) : "");
    view_note(view_select_listener(select), "Restored “%s”", name);
    return true;
}
