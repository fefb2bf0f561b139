/* A scratch store of tiny levels, and level select over it. */
#ifndef TESTS_VIEW_LEVELS_SAMPLE_STORE_H
#define TESTS_VIEW_LEVELS_SAMPLE_STORE_H

#include "internal/autoptr.h"
#include "tests/support/scratch.h"
#include "tests/view/support/front-end.h"
#include "view/levels/select.h"

#define WIN "0,0R"

typedef struct {
    Scratch *folder;
    TsrStore *store;
    ViewSelect *select;
    ViewLevelGrid *pages, *mine;
} Sample;

/* One row of tiles, which WIN wins. A length of 0 leaves it unfinished. */
static inline void draw_lane(TsrLevel *level, int length)
{
    g_autoptr(TsrBoard) board = tsr_board_new();
    for (int x = 0; x < length; x++)
        g_assert_true(tsr_board_add_tile(board, (TsrCell){x, 0}, NULL));
    if (length > 0) {
        g_assert_true(tsr_board_add_plate(board, (TsrPlate){{length - 1, 0}}, NULL));
        g_assert_true(tsr_board_add_block(board, (TsrBlock){{0, 0}}, NULL));
    }
    tsr_level_set_board(level, board);
}

static inline TsrLevel *lane_level(const char *name, int length)
{
    TsrLevel *level = tsr_level_new(NULL);
    g_assert_true(tsr_level_set_name(level, name, NULL));
    draw_lane(level, length);
    return level;
}

/* Adds a level for each letter, at the end of a page or, for 0, to My Levels. */
static inline void add_levels(const TsrStore *store, size_t page, const char *letters)
{
    for (; *letters; letters++) {
        g_autoptr(TsrLevel) level = lane_level((char[]){*letters, '\0'}, 3);
        g_assert_true(tsr_store_save(store, level, TSR_SAVE_IF_UNCHANGED, NULL));
        g_assert_true(!page || tsr_store_place(store, tsr_level_uuid(level), page, 0, NULL, NULL));
    }
}

static inline TsrUuid uuid_of(const Sample *s, const char *name)
{
    g_autoptr(TsrLevelEntry) entry = tsr_store_find(s->store, name, NULL);
    g_assert_nonnull(entry);
    return *tsr_level_entry_uuid(entry);
}

static inline const char *chosen_name(const Sample *s)
{
    const TsrLevelEntry *entry = view_select_chosen(s->select);
    return entry ? tsr_level_entry_name(entry) : NULL;
}

/* The names on a grid's cards, run together. The result lasts until the next call. */
static inline const char *showing(const ViewLevelGrid *grid)
{
    static char names[256];
    names[0] = '\0';
    for (size_t i = 0; i < view_grid_page(grid)->capacity; i++)
        g_strlcat(names, view_grid_page(grid)->cards[i].name, sizeof names);
    return names;
}

/* Two pages, ABCDEF and G, with M in My Levels. */
static inline void open_sample(Sample *s, const void *unused)
{
    front_end_reset();
    s->folder = scratch_new();
    g_autofree char *path = g_build_filename(s->folder, "store", NULL);
    s->store = view_open_store(path, NULL);
    add_levels(s->store, 1, "ABCDEF");
    add_levels(s->store, 2, "G");
    add_levels(s->store, 0, "M");
    s->select = view_select_new(s->store, false, front_end_listener);
    s->pages = view_pages_grid(view_select_pages(s->select));
    s->mine = view_my_levels_grid(view_select_my_levels(s->select));
}

/* Jobs that are left must do without the session and its store. */
static inline void close_sample(Sample *s, const void *unused)
{
    view_select_free(s->select);
    tsr_store_free(s->store);
    front_end_run_jobs();
    scratch_free(s->folder);
}

#define ADD(name) g_test_add("/levels/" #name, Sample, NULL, open_sample, test_##name, close_sample)

#endif
