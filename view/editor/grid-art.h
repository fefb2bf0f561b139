/* The editor's picture: a board on an endless grid, and the cursor over it. */
#ifndef VIEW_EDITOR_GRID_ART_H
#define VIEW_EDITOR_GRID_ART_H

#include "view/board/camera.h"
#include "view/board/look.h"
#include "view/editor/palette.h"

typedef enum {
    VIEW_FRAME_NONE,
    VIEW_FRAME_GROWING, /* it shows its size */
    VIEW_FRAME_SELECTED,
    VIEW_FRAME_HELD,
    VIEW_FRAME_REFUSED, /* what it marks would pass a limit */
} ViewFrameKind;

typedef struct {
    const TsrBoard *board;
    TsrCell cursor;
    const TsrBoard *ghost; /* a part to show faintly over it, or NULL */
    ViewFrameKind frame_kind;
    TsrBounds frame;
    const TsrCell *spare; /* a block to mark, or NULL */
} ViewEditScene;

/* Covers `area`. The grid is left out where its lines would crowd the cells. */
void view_draw_edit_scene(ViewCanvas *canvas, const ViewEditScene *scene, ViewCamera camera,
                          ViewBox area);

/* The cursor shows, faintly, what would be painted. */
ViewLook view_look_of_cursor(TsrTool tool, int color);

/* The mode's icon, in the canvas's ink, in a cell that spans -0.5 to 0.5 both ways. */
void view_draw_mode(ViewCanvas *canvas, ViewEditMode mode);

#endif
