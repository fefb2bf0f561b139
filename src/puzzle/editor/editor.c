/* The history is whole copies, which are small, and so no kind of change needs its own inverse. */
#include <string.h>

#include "base/error.h"
#include "puzzle/editor/stroke.h"
#include "puzzle/origins.h"

#define HISTORY_BYTES ((size_t)64 << 20)

typedef struct {
    TsrBoard *board;
    char *note; /* a GRefString */
} State;

struct TsrEditor {
    State *now;
    State *before_stroke; /* NULL between strokes */
    TsrStroke stroke;
    GQueue past, future; /* of State, the nearest to now at the head */
    size_t past_bytes;
};

static State *state_new(const TsrBoard *board, char *note)
{
    State *state = g_new(State, 1);
    state->board = board ? tsr_board_copy(board) : tsr_board_new();
    state->note = g_ref_string_acquire(note);
    return state;
}

static void state_free(void *data)
{
    State *state = data;
    tsr_board_free(state->board);
    g_ref_string_release(state->note);
    g_free(state);
}

static size_t state_bytes(const State *state)
{
    const size_t overhead = 256;
    return overhead + tsr_board_tile_count(state->board) * sizeof(TsrCell) +
           tsr_board_plate_count(state->board) * sizeof(TsrPlate) +
           tsr_board_block_count(state->board) * sizeof(TsrBlock) +
           tsr_board_origin_bytes(state->board) + g_ref_string_length(state->note);
}

static void remember(TsrEditor *editor, State *state)
{
    g_queue_push_head(&editor->past, state);
    editor->past_bytes += state_bytes(state);
    while (editor->past_bytes > HISTORY_BYTES && editor->past.length > 1) {
        State *oldest = g_queue_pop_tail(&editor->past);
        editor->past_bytes -= state_bytes(oldest);
        state_free(oldest);
    }
}

/* Takes the state from before a change, and makes a step of it unless nothing changed. */
static bool commit(TsrEditor *editor, State *before)
{
    if (tsr_board_equal(before->board, editor->now->board) &&
        strcmp(before->note, editor->now->note) == 0) {
        state_free(before);
        return false;
    }
    g_queue_clear_full(&editor->future, state_free);
    remember(editor, before);
    return true;
}

static void replace(TsrEditor *editor, State *next)
{
    tsr_editor_end_stroke(editor);
    State *before = editor->now;
    editor->now = next;
    commit(editor, before);
}

static bool stroke_has_changed(const TsrEditor *editor)
{
    return editor->before_stroke &&
           !tsr_board_equal(editor->before_stroke->board, editor->now->board);
}

TsrEditor *tsr_editor_new(const TsrBoard *board)
{
    g_autoptr(GRefString) note = g_ref_string_new("");
    TsrEditor *editor = g_new0(TsrEditor, 1);
    editor->now = state_new(board, note);
    return editor;
}

void tsr_editor_free(TsrEditor *editor)
{
    if (!editor)
        return;
    g_queue_clear_full(&editor->past, state_free);
    g_queue_clear_full(&editor->future, state_free);
    g_clear_pointer(&editor->before_stroke, state_free);
    state_free(editor->now);
    g_free(editor);
}

const TsrBoard *tsr_editor_board(const TsrEditor *editor)
{
    return editor->now->board;
}

void tsr_editor_begin_stroke(TsrEditor *editor, TsrTool tool, int color)
{
    tsr_editor_end_stroke(editor);
    editor->before_stroke = state_new(editor->now->board, editor->now->note);
    editor->stroke = (TsrStroke){.tool = tool, .color = color};
}

bool tsr_editor_stroke_to(TsrEditor *editor, TsrCell cell, TsrError *error)
{
    if (!editor->before_stroke)
        return TSR_FAIL(error, TSR_ERROR_INVALID, "no stroke has begun");
    return tsr_stroke_extend(&editor->stroke, editor->now->board, cell, error);
}

bool tsr_editor_end_stroke(TsrEditor *editor)
{
    return editor->before_stroke && commit(editor, g_steal_pointer(&editor->before_stroke));
}

void tsr_editor_cancel_stroke(TsrEditor *editor)
{
    if (!editor->before_stroke)
        return;
    state_free(editor->now);
    editor->now = g_steal_pointer(&editor->before_stroke);
}

void tsr_editor_set_board(TsrEditor *editor, const TsrBoard *board)
{
    replace(editor, state_new(board, editor->now->note));
}

const char *tsr_editor_note(const TsrEditor *editor)
{
    return editor->now->note;
}

void tsr_editor_set_note(TsrEditor *editor, const char *note)
{
    g_autoptr(GRefString) copy = g_ref_string_new(note);
    replace(editor, state_new(editor->now->board, copy));
}

bool tsr_editor_can_undo(const TsrEditor *editor)
{
    return editor->past.length > 0 || stroke_has_changed(editor);
}

bool tsr_editor_can_redo(const TsrEditor *editor)
{
    return editor->future.length > 0 && !stroke_has_changed(editor);
}

bool tsr_editor_undo(TsrEditor *editor)
{
    tsr_editor_end_stroke(editor);
    if (editor->past.length == 0)
        return false;
    g_queue_push_head(&editor->future, editor->now);
    editor->now = g_queue_pop_head(&editor->past);
    editor->past_bytes -= state_bytes(editor->now);
    return true;
}

bool tsr_editor_redo(TsrEditor *editor)
{
    tsr_editor_end_stroke(editor);
    if (editor->future.length == 0)
        return false;
    remember(editor, editor->now);
    editor->now = g_queue_pop_head(&editor->future);
    return true;
}
