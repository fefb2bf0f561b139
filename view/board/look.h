/* One thing on a board or in a palette, as a value: a front end need only draw it again when the
 * value changes. */
#ifndef VIEW_BOARD_LOOK_H
#define VIEW_BOARD_LOOK_H

#include <tessera/editor.h>

#include "view/art/canvas.h"

typedef enum {
    VIEW_LOOK_PIECE, /* what `tool` paints */
    VIEW_LOOK_SWATCH,
    VIEW_LOOK_ARROW,
} ViewLookKind;

typedef struct {
    ViewLookKind kind;
    TsrTool tool;
    int color;
    TsrDirection direction;
    double power; /* from 0 to 1; above 0, an arrow is bright */
    double fade;  /* 1 hides the piece, but not its brackets */
    bool brackets;
} ViewLook;

ViewLook view_look_of_block(TsrBlock block);
bool view_look_equal(ViewLook a, ViewLook b);

/* In a cell that spans -0.5 to 0.5 both ways, and up to an eighth beyond it. */
void view_draw_look(ViewCanvas *canvas, ViewLook look);

#endif
