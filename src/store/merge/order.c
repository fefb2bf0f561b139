#include "store/merge/order.h"

typedef struct {
    void *thing;
    bool is_in[TSR_SIDES];
    /* The rest is for things that all three lists have, and counts only those. */
    guint rank[TSR_SIDES];
    guint passed[TSR_SIDES]; /* how many it changed places with */
    bool moved[TSR_SIDES];   /* evidently: it passed more than any of those did */
    guint merged_rank;
    GPtrArray *followers; /* newcomers that go right after it */
    bool is_placed;
} Item;

typedef bool (*SwapTest)(const Item *first, const Item *second);

static bool is_common(const Item *item)
{
    return item->is_in[TSR_BASE] && item->is_in[TSR_OURS] && item->is_in[TSR_THEIRS];
}

static TsrSide other(TsrSide side)
{
    return side == TSR_OURS ? TSR_THEIRS : TSR_OURS;
}

static bool is_swapped(const Item *a, const Item *b, TsrSide side)
{
    return (a->rank[TSR_BASE] < b->rank[TSR_BASE]) != (a->rank[side] < b->rank[side]);
}

static bool is_reordered(const GPtrArray *common, TsrSide side)
{
    for (guint i = 0; i < common->len; i++)
        if (((const Item *)common->pdata[i])->rank[side] != i)
            return true;
    return false;
}

static void find_moves(GPtrArray *common, TsrSide side)
{
    if (!is_reordered(common, side))
        return;
    Item **items = (Item **)common->pdata;
    for (guint i = 0; i < common->len; i++)
        for (guint j = 0; j < common->len; j++)
            items[i]->passed[side] += is_swapped(items[i], items[j], side);
    for (guint i = 0; i < common->len; i++) {
        Item *item = items[i];
        item->moved[side] = item->passed[side] > 1;
        for (guint j = 0; item->moved[side] && j < common->len; j++)
            item->moved[side] =
                !is_swapped(item, items[j], side) || items[j]->passed[side] < item->passed[side];
    }
}

static bool is_moved_by(const Item *item, TsrSide side)
{
    return item->moved[side] && (side == TSR_OURS || !item->moved[TSR_OURS]);
}

static bool either_swapped(const Item *a, const Item *b)
{
    return is_swapped(a, b, TSR_OURS) || is_swapped(a, b, TSR_THEIRS);
}

/* Passing a thing that the other side took elsewhere is no reason to follow it there. */
static bool meant_swap(const Item *a, const Item *b)
{
    for (TsrSide side = TSR_OURS; side < TSR_SIDES; side++) {
        bool is_own = is_moved_by(a, side) || is_moved_by(b, side);
        bool is_others = is_moved_by(a, other(side)) || is_moved_by(b, other(side));
        if (is_swapped(a, b, side) && (is_own || !is_others))
            return true;
    }
    return false;
}

/* From the last to the first, each goes just behind the furthest that it is to change places with.
 */
static GPtrArray *apply_swaps(const GPtrArray *common, SwapTest swaps)
{
    GPtrArray *order = g_ptr_array_sized_new(common->len);
    for (guint i = common->len; i-- > 0;) {
        guint place = order->len;
        while (place > 0 && !swaps(common->pdata[i], order->pdata[place - 1]))
            place--;
        g_ptr_array_insert(order, (int)place, common->pdata[i]);
    }
    return order;
}

static void number(GPtrArray *order)
{
    for (guint i = 0; i < order->len; i++)
        ((Item *)order->pdata[i])->merged_rank = i;
}

/* Does it swap only pairs that the order which was last numbered swaps too? */
static bool swaps_no_more(const GPtrArray *order)
{
    Item **items = (Item **)order->pdata;
    for (guint i = 0; i < order->len; i++)
        for (guint j = i + 1; j < order->len; j++)
            if (items[i]->rank[TSR_BASE] > items[j]->rank[TSR_BASE] &&
                items[i]->merged_rank > items[j]->merged_rank)
                return false;
    return true;
}

/* What evidently moved is a guess, so it may leave swaps out, but never bring others in. */
static GPtrArray *merge_common(GPtrArray *common)
{
    if (!is_reordered(common, TSR_OURS) && !is_reordered(common, TSR_THEIRS))
        return g_ptr_array_ref(common);
    g_autoptr(GPtrArray) all = apply_swaps(common, either_swapped);
    g_autoptr(GPtrArray) meant = apply_swaps(common, meant_swap);
    number(all);
    return g_ptr_array_ref(swaps_no_more(meant) ? meant : all);
}

static void free_item(void *data)
{
    Item *item = data;
    g_clear_pointer(&item->followers, g_ptr_array_unref);
    g_free(item);
}

static GHashTable *index_items(GPtrArray *const lists[TSR_SIDES])
{
    GHashTable *items = g_hash_table_new_full(NULL, NULL, NULL, free_item);
    for (TsrSide side = 0; side < TSR_SIDES; side++) {
        for (guint i = 0; i < lists[side]->len; i++) {
            Item *item = g_hash_table_lookup(items, lists[side]->pdata[i]);
            if (!item) {
                item = g_new0(Item, 1);
                item->thing = lists[side]->pdata[i];
                g_hash_table_insert(items, item->thing, item);
            }
            item->is_in[side] = true;
        }
    }
    return items;
}

/* Returns the common things in that side's order. */
static GPtrArray *rank_common(GHashTable *items, const GPtrArray *list, TsrSide side)
{
    GPtrArray *common = g_ptr_array_new();
    for (guint i = 0; i < list->len; i++) {
        Item *item = g_hash_table_lookup(items, list->pdata[i]);
        item->rank[side] = common->len;
        if (is_common(item))
            g_ptr_array_add(common, item);
    }
    return common;
}

/* What a side put last stays last. Anything else follows the nearest thing that stayed. */
static void attach_newcomers(GHashTable *items, const GPtrArray *list, TsrSide side, guint count,
                             Item *start, Item *end)
{
    Item *leader = start;
    for (guint i = 0; i < list->len; i++) {
        Item *item = g_hash_table_lookup(items, list->pdata[i]);
        if (is_common(item) && !is_moved_by(item, other(side)))
            leader = item;
        if (is_common(item) || item->is_placed)
            continue;
        Item *host = item->rank[side] == count || side == TSR_BASE ? end : leader;
        if (!host->followers)
            host->followers = g_ptr_array_new();
        g_ptr_array_add(host->followers, item->thing);
        item->is_placed = true;
    }
}

static void add_followers(GPtrArray *result, Item *item)
{
    if (item->followers)
        g_ptr_array_extend_and_steal(result, g_steal_pointer(&item->followers));
}

GPtrArray *tsr_merge_lists(GPtrArray *const lists[TSR_SIDES], GPtrArray *torn)
{
    g_autoptr(GHashTable) items = index_items(lists);
    g_autoptr(GPtrArray) common = rank_common(items, lists[TSR_BASE], TSR_BASE);
    Item start = {0};
    Item end = {0};
    for (TsrSide side = TSR_OURS; side < TSR_SIDES; side++) {
        g_ptr_array_unref(rank_common(items, lists[side], side));
        find_moves(common, side);
    }
    attach_newcomers(items, lists[TSR_OURS], TSR_OURS, common->len, &start, &end);
    attach_newcomers(items, lists[TSR_THEIRS], TSR_THEIRS, common->len, &start, &end);
    attach_newcomers(items, lists[TSR_BASE], TSR_BASE, common->len, &start, &end);

    g_autoptr(GPtrArray) order = merge_common(common);
    GPtrArray *result = g_ptr_array_new();
    add_followers(result, &start);
    for (guint i = 0; i < order->len; i++) {
        Item *item = order->pdata[i];
        g_ptr_array_add(result, item->thing);
        add_followers(result, item);
        if (item->moved[TSR_OURS] && item->moved[TSR_THEIRS] &&
            item->rank[TSR_OURS] != item->rank[TSR_THEIRS])
            g_ptr_array_add(torn, item->thing);
    }
    add_followers(result, &end);
    return result;
}
