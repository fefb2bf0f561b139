/* Drawing a board with strokes and with tools for whole areas, with undo and redo.
 *
 * A stroke is what one drag does. It begins, passes through cells and ends, and is undone as a
 * whole. Whatever else changes the editor first ends the stroke that is under way.
 *
 * Threads: an editor belongs to one thread at a time. To solve in the background, copy its board.
 */
#ifndef TESSERA_EDITOR_H
#define TESSERA_EDITOR_H

#include <tessera/puzzle.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A plate or a block replaces the cell's old one, and brings a tile if the cell has none. */
typedef enum {
    TSR_TOOL_TILE,
    TSR_TOOL_PLATE,
    TSR_TOOL_BLOCK,
    TSR_TOOL_HOLLOW_BLOCK,
    /* Begun on a block, it takes only blocks; on a plate, only plates; elsewhere, everything. */
    TSR_TOOL_ERASER,
} TsrTool;

typedef struct TsrEditor TsrEditor;

/* Starts on a copy of the board, or on an empty one for NULL. The caller frees the result. */
TSR_API TsrEditor *tsr_editor_new(const TsrBoard *board);
TSR_API void tsr_editor_free(TsrEditor *editor);

/* The board as it is now, with the stroke so far. */
TSR_API const TsrBoard *tsr_editor_board(const TsrEditor *editor);

/* Only plates and standard blocks take the colour. Nothing is painted yet. */
TSR_API void tsr_editor_begin_stroke(TsrEditor *editor, TsrTool tool, int color);

/* Paints the cell, and a line to it from the stroke's last cell. The line never cuts a corner, so
 * a block could follow it. The board grows in any direction. A cell that would pass a limit of
 * the board is left as it was: the rest are painted, the stroke goes on, and this fails, naming
 * the first such cell. It also fails if no stroke has begun, or for a jump of over 65,536 cells. */
TSR_API bool tsr_editor_stroke_to(TsrEditor *editor, TsrCell cell, TsrError *error);

/* Returns whether the stroke changed the board. One that didn't is no step to undo. */
TSR_API bool tsr_editor_end_stroke(TsrEditor *editor);

/* Takes the stroke back. What could be redone before it still can. */
TSR_API void tsr_editor_cancel_stroke(TsrEditor *editor);

/* Replaces the board with a copy of another, or with an empty one for NULL, as one step. */
TSR_API void tsr_editor_set_board(TsrEditor *editor, const TsrBoard *board);

/* The note is text of the caller's own, such as a level's name, that is undone and redone along
 * with the board. It starts as "", and changing it is one step. */
TSR_API const char *tsr_editor_note(const TsrEditor *editor);
TSR_API void tsr_editor_set_note(TsrEditor *editor, const char *note);

/* Undo and redo return false if there is nothing to do. The oldest steps are forgotten once the
 * history passes 64 MiB, which takes about 200 strokes on the fullest board, and over 40,000 on one
 * of 8 × 8. */
TSR_API bool tsr_editor_can_undo(const TsrEditor *editor);
TSR_API bool tsr_editor_can_redo(const TsrEditor *editor);
TSR_API bool tsr_editor_undo(TsrEditor *editor);
TSR_API bool tsr_editor_redo(TsrEditor *editor);

/* ---- Areas ----
 *
 * Each of these leaves its arguments alone and returns a new board, which the caller frees: show it
 * as a preview, or give it to tsr_editor_set_board() as one step. Those that take `error` return
 * NULL if any cell would pass a limit of the board, and name the limit. */

/* With the rectangle between two opposite corners painted. The eraser begins on `from`. */
TSR_API TsrBoard *tsr_board_with_rectangle(const TsrBoard *board, TsrCell from, TsrCell to,
                                           TsrTool tool, int color, TsrError *error);

/* With the cell painted, and all that look the same and are joined to it side by side. Wall can be
 * filled only where tiles close it in: elsewhere this fails, unless the tool is the eraser. */
TSR_API TsrBoard *tsr_board_with_fill(const TsrBoard *board, TsrCell cell, TsrTool tool, int color,
                                      TsrError *error);

/* What is in the box, on the same cells, and all the rest. */
TSR_API TsrBoard *tsr_board_within(const TsrBoard *board, TsrBounds box);
TSR_API TsrBoard *tsr_board_without(const TsrBoard *board, TsrBounds box);

/* With `part` laid on it, shifted by `offset`. Each tile of the part replaces all that its cell
 * held, and its walls replace nothing. NULL stands for an empty `board`. */
TSR_API TsrBoard *tsr_board_with_part(const TsrBoard *board, const TsrBoard *part, TsrCell offset,
                                      TsrError *error);

/* A part remembers its cells in the level that it came from, so that their unknown keys follow it.
 * This copy has forgotten them, and so is fit to lay on another level's board. */
TSR_API TsrBoard *tsr_board_detached(const TsrBoard *part);

typedef enum {
    TSR_TURN_MIRROR_ACROSS, /* left and right change places */
    TSR_TURN_MIRROR_DOWN,   /* top and bottom do */
    TSR_TURN_CLOCKWISE,     /* by a quarter */
} TsrTurn;

/* Turned about the middle of its bounds. Two like mirrors, or four rotations, bring each piece back
 * to its cell. */
TSR_API TsrBoard *tsr_board_turned(const TsrBoard *board, TsrTurn turn, TsrError *error);

#ifdef __cplusplus
}
#endif

#endif
