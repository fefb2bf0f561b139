#include "store/merge/matching.h"

#include "store/format/names.h"

static void free_page(void *data)
{
    TsrMergePage *page = data;
    for (TsrSide side = 0; side < TSR_SIDES; side++) {
        g_clear_pointer(&page->levels[side], g_ptr_array_unref);
        json_decref(page->details[side]);
    }
    g_ptr_array_unref(page->shown);
    g_free(page);
}

static TsrMergePage *add_page_with_key(TsrMatching *matching, size_t key)
{
    TsrMergePage *page = g_new0(TsrMergePage, 1);
    page->key = key;
    page->shown = g_ptr_array_new();
    g_ptr_array_add(matching->pages, page);
    return page;
}

TsrMergePage *tsr_matching_add_page(TsrMatching *matching)
{
    return add_page_with_key(matching, matching->next_key++);
}

/* A hand may have given two pages one key. */
static TsrMergePage *page_for(TsrMatching *matching, GHashTable *by_key, size_t key, TsrSide side)
{
    GPtrArray *namesakes = g_hash_table_lookup(by_key, GSIZE_TO_POINTER(key));
    if (!namesakes) {
        namesakes = g_ptr_array_new();
        g_hash_table_insert(by_key, GSIZE_TO_POINTER(key), namesakes);
    }
    for (guint i = 0; i < namesakes->len; i++)
        if (!((TsrMergePage *)namesakes->pdata[i])->levels[side])
            return namesakes->pdata[i];
    TsrMergePage *page =
        namesakes->len ? tsr_matching_add_page(matching) : add_page_with_key(matching, key);
    g_ptr_array_add(namesakes, page);
    return page;
}

static TsrMergeLevel *level_for(TsrMatching *matching, GHashTable *by_name, const char *entry)
{
    TsrUuid uuid;
    g_autofree char *name =
        tsr_name_uuid(entry, &uuid) ? tsr_name_for(&uuid, "") : tsr_name_stem(entry);
    TsrMergeLevel *level = g_hash_table_lookup(by_name, name);
    if (!level) {
        level = g_new0(TsrMergeLevel, 1);
        g_ptr_array_add(matching->levels, level);
        g_hash_table_insert(by_name, g_steal_pointer(&name), level);
    }
    return level;
}

static bool lists_entry(const json_t *list, const char *entry)
{
    for (size_t i = 0; i < json_array_size(list); i++)
        if (g_strcmp0(json_string_value(json_array_get(list, i)), entry) == 0)
            return true;
    return false;
}

static void read_page(TsrMatching *matching, GHashTable *by_name, const TsrSequence *sequence,
                      TsrSide side, TsrMergePage *page)
{
    size_t index = matching->order[side]->len;
    g_ptr_array_add(matching->order[side], page);
    page->levels[side] = g_ptr_array_new();
    page->details[side] = tsr_sequence_details(sequence, index);
    json_object_del(page->details[side], TSR_SURPLUS);
    const json_t *surplus = tsr_sequence_detail(sequence, index, TSR_SURPLUS);
    for (size_t place = 0; place < tsr_sequence_length(sequence, index); place++) {
        const char *entry = tsr_sequence_name(sequence, index, place);
        TsrMergeLevel *level = level_for(matching, by_name, entry);
        if (level->page[side])
            continue;
        if (!level->page[TSR_OURS])
            level->entry = entry;
        level->page[side] = page;
        level->was_surplus[side] = lists_entry(surplus, entry);
        g_ptr_array_add(page->levels[side], level);
    }
}

/* Every side gets as many pages as the longest, since a page past the last is merely empty. */
static void read_sides(TsrMatching *matching, TsrSequence *const sequences[TSR_SIDES])
{
    size_t extent = 0;
    for (TsrSide side = 0; side < TSR_SIDES; side++)
        extent = MAX(extent, tsr_sequence_extent(sequences[side]));
    for (TsrSide side = 0; side < TSR_SIDES; side++)
        for (size_t i = 0; i < extent; i++)
            matching->next_key = MAX(matching->next_key, tsr_sequence_key(sequences[side], i) + 1);

    g_autoptr(GHashTable) by_key =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GHashTable) by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (TsrSide side = 0; side < TSR_SIDES; side++)
        for (size_t i = 0; i < extent; i++)
            read_page(matching, by_name, sequences[side], side,
                      page_for(matching, by_key, tsr_sequence_key(sequences[side], i), side));
}

/* Is any level that `page` has on one side on `there` on another? */
static bool shares_level(const TsrMergePage *page, TsrSide side, const TsrMergePage *there,
                         TsrSide other)
{
    for (guint i = 0; page->levels[side] && i < page->levels[side]->len; i++)
        if (((const TsrMergeLevel *)page->levels[side]->pdata[i])->page[other] == there)
            return true;
    return false;
}

static void claim_levels(TsrMergePage *page, TsrSide side)
{
    for (guint i = 0; page->levels[side] && i < page->levels[side]->len; i++)
        ((TsrMergeLevel *)page->levels[side]->pdata[i])->page[side] = page;
}

/* What one side has as `a` is taken to be `b`, and the other way round. */
static void exchange(TsrMatching *matching, TsrMergePage *a, TsrMergePage *b, TsrSide side)
{
    TsrMergePage was = *a;
    a->levels[side] = b->levels[side];
    a->details[side] = b->details[side];
    b->levels[side] = was.levels[side];
    b->details[side] = was.details[side];
    claim_levels(a, side);
    claim_levels(b, side);
    GPtrArray *order = matching->order[side];
    for (guint i = 0; i < order->len; i++)
        if (order->pdata[i] == a || order->pdata[i] == b)
            order->pdata[i] = order->pdata[i] == a ? b : a;
}

static bool kept_details(const TsrMergePage *page, TsrSide side)
{
    return tsr_values_equal(page->details[TSR_BASE], page->details[side]);
}

/* An earlier merge that parted two pages gave one of them a new key, which work done meanwhile
 * knows nothing of. The page is told by its title and its levels. */
static void follow_parted(TsrMatching *matching, TsrMergePage *page, TsrSide side)
{
    if (json_object_size(page->details[TSR_BASE]) == 0 || kept_details(page, side) ||
        shares_level(page, TSR_BASE, page, side))
        return;
    for (guint i = 0; i < matching->order[side]->len; i++) {
        TsrMergePage *there = matching->order[side]->pdata[i];
        if (json_equal(there->details[side], page->details[TSR_BASE]) &&
            !kept_details(there, side) &&
            (page->levels[TSR_BASE]->len == 0 || shares_level(page, TSR_BASE, there, side))) {
            exchange(matching, page, there, side);
            return;
        }
    }
}

static bool details_clash(const TsrMergePage *page)
{
    const char *name = NULL;
    json_t *ours = NULL;
    json_object_foreach (page->details[TSR_OURS], name, ours) {
        const json_t *theirs = json_object_get(page->details[TSR_THEIRS], name);
        if (theirs && !json_equal(ours, theirs))
            return true;
    }
    return false;
}

static bool is_blank(const TsrMergePage *page, TsrSide side)
{
    return !page->levels[side] ||
           (page->levels[side]->len == 0 && json_object_size(page->details[side]) == 0);
}

static bool is_only_surplus(const TsrMergePage *page, TsrSide side)
{
    for (guint i = 0; i < page->levels[side]->len; i++)
        if (!((const TsrMergeLevel *)page->levels[side]->pdata[i])->was_surplus[side])
            return false;
    return json_object_size(page->details[side]) == 0;
}

/* A page that only holds a surplus moves on by one, for a page that a person began. */
static void make_way(TsrMatching *matching, TsrMergePage *page, TsrSide side)
{
    TsrMergePage *next = tsr_matching_add_page(matching);
    exchange(matching, page, next, side);
    guint index = 0;
    g_ptr_array_find(matching->order[side], next, &index);
    g_ptr_array_insert(matching->order[side], (int)index, page);
}

static void part(TsrMatching *matching, TsrMergePage *page)
{
    TsrMergePage *theirs = tsr_matching_add_page(matching);
    theirs->is_parted = true;
    exchange(matching, page, theirs, TSR_THEIRS);
    g_ptr_array_remove(matching->order[TSR_BASE], page);
}

/* Has the page only come since the base, and on the other side with none of the same levels? */
static bool is_new_and_unpaired(const TsrMergePage *page)
{
    return is_blank(page, TSR_BASE) && !shares_level(page, TSR_OURS, page, TSR_THEIRS);
}

/* Both sides may have imported one pack, to different numbers. Two new pages with one title and a
 * level in common are one page. */
static void pair_new_page(TsrMatching *matching, TsrMergePage *page)
{
    const json_t *title = json_object_get(page->details[TSR_OURS], "title");
    if (json_string_length(title) == 0 || !is_new_and_unpaired(page))
        return;
    for (guint i = 0; i < page->levels[TSR_OURS]->len; i++) {
        const TsrMergeLevel *level = page->levels[TSR_OURS]->pdata[i];
        TsrMergePage *there = level->page[TSR_THEIRS];
        if (there && is_new_and_unpaired(there) &&
            json_equal(title, json_object_get(there->details[TSR_THEIRS], "title"))) {
            exchange(matching, page, there, TSR_THEIRS);
            return;
        }
    }
}

/* Two new pages with one number are one page, unless each is for a purpose of its own. */
static void tell_new_pages_apart(TsrMatching *matching, TsrMergePage *page)
{
    if (!is_blank(page, TSR_BASE) || is_blank(page, TSR_OURS) || is_blank(page, TSR_THEIRS))
        return;
    if (is_only_surplus(page, TSR_OURS) != is_only_surplus(page, TSR_THEIRS))
        make_way(matching, page, is_only_surplus(page, TSR_OURS) ? TSR_OURS : TSR_THEIRS);
    else if (details_clash(page) && !shares_level(page, TSR_OURS, page, TSR_THEIRS))
        part(matching, page);
}

TsrMatching *tsr_matching_new(TsrSequence *const sequences[TSR_SIDES])
{
    TsrMatching *matching = g_new0(TsrMatching, 1);
    matching->pages = g_ptr_array_new_with_free_func(free_page);
    matching->levels = g_ptr_array_new_with_free_func(g_free);
    for (TsrSide side = 0; side < TSR_SIDES; side++)
        matching->order[side] = g_ptr_array_new();
    read_sides(matching, sequences);
    guint count = matching->pages->len;
    for (TsrSide side = TSR_OURS; side < TSR_SIDES; side++)
        for (guint i = 0; i < count; i++)
            follow_parted(matching, matching->pages->pdata[i], side);
    for (guint i = 0; i < count; i++)
        pair_new_page(matching, matching->pages->pdata[i]);
    for (guint i = 0; i < count; i++)
        tell_new_pages_apart(matching, matching->pages->pdata[i]);
    return matching;
}

void tsr_matching_free(TsrMatching *matching)
{
    g_ptr_array_unref(matching->pages);
    g_ptr_array_unref(matching->levels);
    for (TsrSide side = 0; side < TSR_SIDES; side++)
        g_ptr_array_unref(matching->order[side]);
    g_free(matching);
}
