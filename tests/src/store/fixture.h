/* An empty store in a scratch folder, and simple levels to fill it with. */
#ifndef TESTS_STORE_FIXTURE_H
#define TESTS_STORE_FIXTURE_H

#include "base/file.h"
#include "puzzle/rules.h"
#include "store/format/level.h"
#include "store/store.h"
#include "support/scratch.h"

#define WIN "0,0R"

#define ADD(name) g_test_add("/store/" #name, Fixture, NULL, set_up, test_##name, tear_down)

typedef struct {
    Scratch *folder;
    TsrStore *store;
    TsrError error;
} Fixture;

static inline void set_up(Fixture *f, const void *unused)
{
    f->folder = scratch_new();
    f->store = tsr_store_open(f->folder, NULL);
}

static inline void tear_down(Fixture *f, const void *unused)
{
    tsr_store_free(f->store);
    scratch_free(f->folder);
}

/* A row of tiles that WIN wins. */
static inline void set_lane(TsrLevel *level, int length)
{
    g_autoptr(TsrBoard) board = tsr_board_new();
    for (int x = 0; x < length; x++)
        g_assert_true(tsr_board_add_tile(board, (TsrCell){x, 0}, NULL));
    g_assert_true(tsr_board_add_plate(board, (TsrPlate){{length - 1, 0}}, NULL));
    g_assert_true(tsr_board_add_block(board, (TsrBlock){{0, 0}}, NULL));
    tsr_level_set_board(level, board);
}

static inline void save(Fixture *f, TsrLevel *level)
{
    g_assert_true(tsr_store_save(f->store, level, TSR_SAVE_IF_UNCHANGED, &f->error));
}

/* A length of 0 leaves it unfinished. */
static inline TsrLevel *saved_level(Fixture *f, const char *name, int length)
{
    TsrLevel *level = tsr_level_new(NULL);
    g_assert_true(tsr_level_set_name(level, name, NULL));
    if (length > 0)
        set_lane(level, length);
    save(f, level);
    return level;
}

static inline char *file_of(Fixture *f, const TsrLevel *level)
{
    g_autofree char *path = tsr_store_path(f->store, TSR_PART_LEVELS, tsr_level_uuid(level));
    return tsr_file_read(path, TSR_LEVEL_MAX_BYTES, NULL, NULL);
}

static inline void assert_file_is(Fixture *f, const TsrLevel *level, const char *expected)
{
    g_autofree char *text = file_of(f, level);
    g_assert_cmpstr(text, ==, expected);
}

#endif
