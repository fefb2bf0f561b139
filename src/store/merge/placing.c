#include "store/merge/placing.h"

#include <tessera/store.h>

#include "store/merge/order.h"

/* A move that a merge made for want of room gives way to one that a person made. */
static TsrSide whose_page(const TsrMergeLevel *level)
{
    TsrMergePage *const *page = level->page;
    if (page[TSR_THEIRS] == page[TSR_BASE] || page[TSR_THEIRS] == page[TSR_OURS])
        return TSR_OURS;
    if (page[TSR_OURS] == page[TSR_BASE] || level->was_surplus[TSR_OURS])
        return TSR_THEIRS;
    return level->was_surplus[TSR_THEIRS] ? TSR_OURS : TSR_SIDES;
}

/* A level that one side moved and the other took off stays in sight until that is settled. */
static void choose_home(TsrMergeLevel *level, TsrSide favoured)
{
    TsrSide side = whose_page(level);
    level->is_disputed = side == TSR_SIDES;
    if (level->is_disputed)
        side = favoured == TSR_OURS && !level->page[TSR_OURS] ? TSR_THEIRS : favoured;
    level->home = level->page[side];
    level->is_surplus = level->was_surplus[side];
}

static void fill_page(TsrPlacing *placing, TsrMergePage *page)
{
    GPtrArray *lists[TSR_SIDES];
    for (TsrSide side = 0; side < TSR_SIDES; side++) {
        lists[side] = g_ptr_array_new();
        for (guint i = 0; page->levels[side] && i < page->levels[side]->len; i++)
            if (((TsrMergeLevel *)page->levels[side]->pdata[i])->home == page)
                g_ptr_array_add(lists[side], page->levels[side]->pdata[i]);
    }
    g_ptr_array_extend_and_steal(page->shown, tsr_merge_lists(lists, placing->torn_levels));
    for (TsrSide side = 0; side < TSR_SIDES; side++)
        g_ptr_array_unref(lists[side]);
}

/* A page that a hand has overfilled is for `check` to report, and is not made any longer. */
static guint room_on(const TsrMergePage *page)
{
    guint room = TSR_STORE_PAGE_SIZE;
    for (TsrSide side = TSR_OURS; side < TSR_SIDES; side++)
        room = MAX(room, page->levels[side] ? page->levels[side]->len : 0);
    return room;
}

/* Ours fit, so it is enough to take off the last of those that only theirs put there. */
static void take_surplus(TsrPlacing *placing, TsrMergePage *page)
{
    int first = (int)placing->surplus->len;
    for (guint i = page->shown->len; i-- > 0 && page->shown->len > room_on(page);) {
        TsrMergeLevel *level = page->shown->pdata[i];
        if (level->page[TSR_OURS] == page)
            continue;
        TsrSurplus surplus = {g_ptr_array_remove_index(page->shown, i), page};
        g_ptr_array_insert(placing->surplus, first, g_memdup2(&surplus, sizeof surplus));
    }
}

static bool has_details(const TsrMergePage *page)
{
    return json_object_size(page->details[TSR_OURS]) + json_object_size(page->details[TSR_THEIRS]);
}

static bool takes_surplus(const TsrMergePage *page)
{
    for (guint i = 0; i < page->shown->len; i++)
        if (!((const TsrMergeLevel *)page->shown->pdata[i])->is_surplus)
            return false;
    return page->shown->len < TSR_STORE_PAGE_SIZE && !has_details(page);
}

/* They go after every other level, so that none is renumbered and no page gets strangers. */
static void house_surplus(TsrPlacing *placing, TsrMatching *matching)
{
    GPtrArray *pages = placing->pages;
    guint at = pages->len;
    while (at > 0 && takes_surplus(pages->pdata[at - 1]))
        at--;
    for (guint i = 0; i < placing->surplus->len; i++) {
        while (at < pages->len && !takes_surplus(pages->pdata[at]))
            at++;
        if (at == pages->len)
            g_ptr_array_add(pages, tsr_matching_add_page(matching));
        TsrMergeLevel *level = ((TsrSurplus *)placing->surplus->pdata[i])->level;
        level->home = pages->pdata[at];
        level->is_surplus = true;
        g_ptr_array_add(level->home->shown, level);
    }
}

TsrPlacing tsr_placing_make(TsrMatching *matching, TsrSide favoured)
{
    TsrPlacing placing = {NULL, g_ptr_array_new(), g_ptr_array_new(),
                          g_ptr_array_new_with_free_func(g_free)};
    for (guint i = 0; i < matching->levels->len; i++)
        choose_home(matching->levels->pdata[i], favoured);
    placing.pages = tsr_merge_lists(matching->order, placing.torn_pages);
    for (guint i = 0; i < placing.pages->len; i++) {
        fill_page(&placing, placing.pages->pdata[i]);
        take_surplus(&placing, placing.pages->pdata[i]);
    }
    house_surplus(&placing, matching);
    for (guint i = 0; i < placing.pages->len; i++)
        ((TsrMergePage *)placing.pages->pdata[i])->index = i;
    return placing;
}

void tsr_placing_clear(TsrPlacing *placing)
{
    g_ptr_array_unref(placing->pages);
    g_ptr_array_unref(placing->torn_pages);
    g_ptr_array_unref(placing->torn_levels);
    g_ptr_array_unref(placing->surplus);
}
