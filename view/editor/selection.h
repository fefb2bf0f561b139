/* The selected part of the board. It remembers what lies under it for as long as it is selected, so
 * moving or turning it again uncovers what it had covered.
 *
 * While it is held, as a paste is at first, it moves and turns only in the picture. The board
 * changes when it is put down, in one step. */
#ifndef VIEW_EDITOR_SELECTION_H
#define VIEW_EDITOR_SELECTION_H

#include "view/editor/bench.h"
#include "view/editor/grid-art.h"

typedef struct ViewSelection ViewSelection;

/* Borrows the bench. Clear the selection whenever anything else changes the board. */
ViewSelection *view_selection_new(const ViewBench *bench);
void view_selection_free(ViewSelection *selection);

/* Selects the tiles in the box, if there are any, and says so. */
void view_selection_select(ViewSelection *selection, TsrBounds box);
void view_selection_clear(ViewSelection *selection);
bool view_selection_is_empty(const ViewSelection *selection);
/* The bounds of its tiles; all zero if it is empty. */
TsrBounds view_selection_box(const ViewSelection *selection);

/* These need a selection that is not held. */
void view_selection_copy(ViewSelection *selection);
void view_selection_cut(ViewSelection *selection);
void view_selection_delete(ViewSelection *selection);
void view_selection_pick_up(ViewSelection *selection);

/* Holds what the clipboard has, with its middle on the cell. */
void view_selection_paste(ViewSelection *selection, TsrCell cell);

/* These need one that is held. Putting it down past a limit says why, and it stays held. */
bool view_selection_is_held(const ViewSelection *selection);
void view_selection_move_by(ViewSelection *selection, TsrCell offset);
void view_selection_centre_on(ViewSelection *selection, TsrCell cell);
bool view_selection_put_down(ViewSelection *selection);
/* A paste goes, and anything else returns to where it was picked up. */
void view_selection_put_back(ViewSelection *selection);

/* Turns the selection, or the whole board if there is none. */
void view_selection_turn(ViewSelection *selection, TsrTurn turn);

/* Adds the selection to the scene, which then borrows from it. */
void view_selection_show(const ViewSelection *selection, ViewEditScene *scene);

#endif
