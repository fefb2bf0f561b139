#include "view/board/look.h"

#include "view/board/piece-art.h"

ViewLook view_look_of_block(TsrBlock block)
{
    return (ViewLook){
        .tool = block.kind == TSR_BLOCK_HOLLOW ? TSR_TOOL_HOLLOW_BLOCK : TSR_TOOL_BLOCK,
        .color = block.color,
    };
}

bool view_look_equal(ViewLook a, ViewLook b)
{
    return a.kind == b.kind && a.tool == b.tool && a.color == b.color &&
           a.direction == b.direction && a.power == b.power && a.fade == b.fade &&
           a.brackets == b.brackets;
}

static void draw_piece(ViewCanvas *canvas, ViewLook look)
{
    switch (look.tool) {
    case TSR_TOOL_TILE:
        view_draw_lone_tile(canvas);
        break;
    case TSR_TOOL_PLATE:
        view_draw_plate(canvas, look.color);
        break;
    case TSR_TOOL_BLOCK:
        view_draw_block(canvas, TSR_BLOCK_STANDARD, look.color, look.power);
        break;
    case TSR_TOOL_HOLLOW_BLOCK:
        view_draw_block(canvas, TSR_BLOCK_HOLLOW, look.color, 0);
        break;
    case TSR_TOOL_ERASER:
        view_draw_eraser(canvas);
        break;
    }
}

static void draw_thing(ViewCanvas *canvas, ViewLook look)
{
    if (look.kind == VIEW_LOOK_ARROW)
        view_draw_arrow(canvas, look.direction, look.power > 0);
    else if (look.kind == VIEW_LOOK_SWATCH)
        view_draw_swatch(canvas, look.color);
    else
        draw_piece(canvas, look);
}

void view_draw_look(ViewCanvas *canvas, ViewLook look)
{
    if (look.fade <= 0) {
        draw_thing(canvas, look);
    } else if (look.fade < 1) {
        view_begin_layer(canvas);
        draw_thing(canvas, look);
        view_end_layer(canvas, 1 - look.fade);
    }
    if (look.brackets)
        view_draw_brackets(canvas);
}
