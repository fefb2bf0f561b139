#include "view/levels/page-changes.h"

#include "internal/autoptr.h"
#include "internal/pages.h"
#include "view/wording/sentence.h"

struct ViewPageChange {
    size_t page;     /* where it is afterwards */
    char *likeness;  /* and what it is like there */
    size_t old_page; /* 0 unless it has moved */
    char *old_title; /* NULL if it has */
};

static char *read_title(const TsrStore *store, size_t page)
{
    g_autoptr(TsrLevelList) levels = tsr_store_list_page(store, page, NULL);
    return g_strdup(levels ? tsr_level_list_page_title(levels, page) : "");
}

/* Its first level and its title tell a page from the others. */
static char *read_likeness(const TsrStore *store, size_t page)
{
    char uuid[TSR_UUID_TEXT_SIZE];
    g_autoptr(TsrLevelList) levels = tsr_store_list_page(store, page, NULL);
    const TsrLevelEntry *first = tsr_level_list_entry(levels, 0);
    return g_strconcat(first ? tsr_uuid_format(tsr_level_entry_uuid(first), uuid) : "",
                       tsr_level_list_page_title(levels, page), NULL);
}

static ViewPageChange *record(ViewSelect *select, ViewPageChange change)
{
    change.likeness = read_likeness(view_select_store(select), change.page);
    view_select_reveal_page(select, change.page);
    return g_memdup2(&change, sizeof change);
}

ViewPageChange *view_page_change_title(ViewSelect *select, size_t page, const char *title)
{
    const TsrStore *store = view_select_store(select);
    g_autofree char *before = read_title(store, page);
    TsrError error;
    if (!tsr_store_set_page_title(store, page, title, &error)) {
        view_alert(view_select_listener(select), "Could Not Title the Page", &error);
        return NULL;
    }
    g_autofree char *after = read_title(store, page);
    if (g_str_equal(before, after))
        return NULL;
    ViewPageChange *change =
        record(select, (ViewPageChange){page, .old_title = g_steal_pointer(&before)});
    if (*after)
        view_announce(view_select_listener(select), "Page %zu is now titled “%s”", page, after);
    else
        view_announce(view_select_listener(select), "Page %zu now has no title", page);
    return change;
}

ViewPageChange *view_page_change_place(ViewSelect *select, size_t page, size_t to)
{
    TsrError error;
    if (page == to)
        return NULL;
    if (!tsr_store_move_page(view_select_store(select), page, to, &error)) {
        view_alert(view_select_listener(select), "Could Not Move the Page", &error);
        return NULL;
    }
    ViewPageChange *change = record(select, (ViewPageChange){to, .old_page = page});
    view_note(view_select_listener(select), "Page %zu is now page %zu", page, to);
    return change;
}

void view_page_change_free(ViewPageChange *change)
{
    g_free(change->likeness);
    g_free(change->old_title);
    g_free(change);
}

bool view_page_change_undo(ViewSelect *select, const ViewPageChange *change, TsrError *error)
{
    const TsrStore *store = view_select_store(select);
    g_autofree char *likeness = read_likeness(store, change->page);
    if (!g_str_equal(likeness, change->likeness))
        return view_fail(error, TSR_ERROR_CONFLICT, "page %zu has been changed since",
                         change->page);
    bool undone = change->old_title
                      ? tsr_store_set_page_title(store, change->page, change->old_title, error)
                      : tsr_store_move_any_page(store, change->page, change->old_page, error);
    if (undone)
        view_select_reveal_page(select, change->old_title ? change->page : change->old_page);
    return undone;
}
