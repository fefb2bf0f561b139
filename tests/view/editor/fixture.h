/* An editor's session, shown at 700 × 700 pixels, on a store of its own. */
#ifndef TESTS_VIEW_EDITOR_FIXTURE_H
#define TESTS_VIEW_EDITOR_FIXTURE_H

#include "internal/autoptr.h"
#include "tests/src/puzzle/sketch.h"
#include "tests/support/scratch.h"
#include "tests/view/support/front-end.h"
#include "view/editor/session.h"

typedef struct {
    Scratch *folder;
    TsrStore *store;
    TsrUuid uuid; /* of the level that was opened */
    ViewEditor *editor;
    ViewBrush *brush;
    ViewSaving *saving;
} Fixture;

/* Frees the result of `expression`. */
#define assert_text(expression, expected)                                                          \
    do {                                                                                           \
        g_autofree char *text = (expression);                                                      \
        g_assert_cmpstr(text, ==, (expected));                                                     \
    } while (0)

static inline void fixture_open(Fixture *f, const TsrUuid *uuid)
{
    g_clear_pointer(&f->editor, view_editor_free);
    f->editor = view_editor_new(view_document_open(f->store, uuid, NULL), front_end_listener);
    f->uuid = *tsr_level_uuid(view_editor_level(f->editor));
    f->brush = view_editor_brush(f->editor);
    f->saving = view_editor_saving(f->editor);
    view_viewport_resize(view_editor_viewport(f->editor), 700, 700);
    view_editor_set_shown(f->editor, true);
}

/* Opens a saved level called "Lane" with the sketch's board, or a new level for NULL. */
static inline void fixture_set_up(Fixture *f, const void *rows)
{
    front_end_reset();
    f->folder = scratch_new();
    f->store = tsr_store_open(f->folder, NULL);
    if (!rows) {
        fixture_open(f, NULL);
        return;
    }
    g_autoptr(TsrLevel) level = tsr_level_new(NULL);
    g_autoptr(TsrBoard) board = sketch(rows);
    tsr_level_set_board(level, board);
    g_assert_true(tsr_level_set_name(level, "Lane", NULL));
    g_assert_true(tsr_level_set_creators(level, (const char *[]){"Smith, J.", NULL}, NULL));
    g_assert_true(tsr_store_save(f->store, level, TSR_SAVE_IF_UNCHANGED, NULL));
    fixture_open(f, tsr_level_uuid(level));
}

static inline void fixture_tear_down(Fixture *f, const void *rows)
{
    view_editor_free(f->editor);
    front_end_run_jobs();
    tsr_store_free(f->store);
    scratch_free(f->folder);
}

static inline void fixture_add(const char *path, const char *rows,
                               void (*test)(Fixture *f, const void *rows))
{
    g_test_add(path, Fixture, rows, fixture_set_up, test, fixture_tear_down);
}

static inline char *rows_of(const TsrLevel *level)
{
    return sketch_of(tsr_level_board(level));
}

static inline const TsrBoard *board_of(const Fixture *f)
{
    return tsr_level_board(view_editor_level(f->editor));
}

static inline ViewPoint middle_of(Fixture *f, int x, int y)
{
    ViewCamera camera = view_viewport_camera(view_editor_viewport(f->editor));
    return (ViewPoint){camera.x + (x + 0.5) * camera.cell, camera.y + (y + 0.5) * camera.cell};
}

static inline void drag(Fixture *f, int x, int y, int to_x, int to_y)
{
    view_brush_press(f->brush, VIEW_BRUSH_PAINT, middle_of(f, x, y));
    view_brush_drag(f->brush, middle_of(f, to_x, to_y));
    view_brush_lift(f->brush);
}

/* Lays a tile to the left of the cursor, and goes there. */
static inline void lengthen(Fixture *f)
{
    view_brush_step(f->brush, VIEW_BRUSH_PAINT, TSR_LEFT);
}

static inline bool has_draft(const Fixture *f)
{
    g_autoptr(TsrLevel) draft = tsr_store_load_draft(f->store, &f->uuid, NULL);
    return draft != NULL;
}

#endif
