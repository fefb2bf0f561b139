#include "web/editor/drawing.h"

#include "view/editor/grid-art.h"
#include "view/editor/palette.h"
#include "web/bridge/canvas.h"
#include "web/bridge/json.h"
#include "web/editor/session.h"

/* How far a look may reach beyond its cell, in cells. */
#define SPILL 0.125

static ViewBrush *brush(void)
{
    return view_editor_brush(web_editor());
}

static ViewViewport *viewport(void)
{
    return view_editor_viewport(web_editor());
}

/* Takes over the tip. */
static json_t *choice(const char *name, char *tip, char key)
{
    return json_pack("{s:s, s:o, s:o}", "name", name, "tip", web_taken_text(tip), "key",
                     json_sprintf("%c", g_ascii_toupper(key)));
}

json_t *web_editor_choices(void)
{
    json_t *modes = json_array();
    json_t *tools = json_array();
    json_t *swatches = json_array();
    for (int mode = 0; mode < VIEW_EDIT_MODE_COUNT; mode++)
        json_array_append_new(modes, choice(view_edit_mode_name(mode), view_edit_mode_tip(mode),
                                            view_edit_mode_key(mode)));
    for (int tool = 0; tool < VIEW_TOOL_COUNT; tool++)
        json_array_append_new(
            tools, choice(view_tool_name(tool), view_tool_tip(tool), view_tool_key(tool)));
    for (int swatch = 0; swatch < VIEW_SWATCH_COUNT; swatch++)
        json_array_append_new(swatches, web_taken_text(view_swatch_name(swatch)));
    return json_pack("{s:o, s:o, s:o}", "modes", modes, "tools", tools, "swatches", swatches);
}

int web_editor_mode(void)
{
    return view_brush_mode(brush());
}

int web_editor_tool(void)
{
    return view_brush_tool(brush());
}

int web_editor_swatch(void)
{
    return view_brush_swatch(brush());
}

void web_editor_set_mode(int mode)
{
    view_brush_set_mode(brush(), mode);
}

void web_editor_set_tool(int tool)
{
    view_brush_set_tool(brush(), tool);
}

void web_editor_set_swatch(int swatch)
{
    view_brush_set_swatch(brush(), swatch);
}

void web_editor_choose_mode(int mode)
{
    view_editor_choose_mode(web_editor(), mode);
}

void web_editor_choose_tool(int tool)
{
    view_editor_choose_tool(web_editor(), tool);
}

void web_editor_press(int use, double x, double y)
{
    view_brush_press(brush(), use, (ViewPoint){x, y});
}

void web_editor_drag(double x, double y)
{
    view_brush_drag(brush(), (ViewPoint){x, y});
}

bool web_editor_is_painting(void)
{
    return view_brush_is_painting(brush());
}

void web_editor_lift(void)
{
    view_brush_lift(brush());
}

void web_editor_cancel(void)
{
    view_brush_cancel(brush());
}

bool web_editor_escape(void)
{
    return view_brush_escape(brush());
}

void web_editor_hover(double x, double y)
{
    view_brush_hover(brush(), (ViewPoint){x, y});
}

void web_editor_scroll(double across, double down)
{
    view_brush_scroll(brush(), across, down);
}

void web_editor_scroll_zoom(double down)
{
    view_brush_scroll_zoom(brush(), down);
}

void web_editor_pinch(double from_x, double from_y, double x, double y, double factor)
{
    view_brush_pinch(brush(), (ViewPoint){from_x, from_y}, (ViewPoint){x, y}, factor);
}

void web_editor_dab(int use)
{
    view_brush_dab(brush(), use);
}

void web_editor_step(int use, int direction)
{
    view_brush_step(brush(), use, direction);
}

void web_editor_resize(double width, double height)
{
    view_viewport_resize(viewport(), width, height);
}

bool web_editor_glide(double now)
{
    return view_viewport_tick(viewport(), now);
}

json_t *web_editor_cursor(void)
{
    ViewCamera camera = view_viewport_camera(viewport());
    TsrCell cell = view_brush_cursor(brush());
    double side = (1 + 2 * SPILL) * camera.cell;
    ViewBox box = {camera.x + (cell.x - SPILL) * camera.cell,
                   camera.y + (cell.y - SPILL) * camera.cell, side, side};
    return json_pack("{s:o, s:o}", "name", web_taken_text(view_brush_cursor_name(brush())), "box",
                     web_box(box));
}

void web_editor_draw(double width, double height)
{
    view_editor_draw(web_editor(), web_canvas(), (ViewBox){0, 0, width, height});
}

static void draw_look(ViewLook look, double side)
{
    ViewCanvas *canvas = web_canvas();
    double cell = side / (1 + 2 * SPILL);
    view_enter_cell(canvas, (ViewCamera){SPILL * cell, SPILL * cell, cell}, 0, 0);
    view_draw_look(canvas, look);
    view_restore(canvas);
}

void web_editor_draw_cursor(double side)
{
    draw_look(view_brush_cursor_look(brush()), side);
}

void web_editor_draw_mode(int mode, double side)
{
    ViewCanvas *canvas = web_canvas();
    view_enter_cell(canvas, (ViewCamera){0, 0, side}, 0, 0);
    view_draw_mode(canvas, mode);
    view_restore(canvas);
}

void web_editor_draw_tool(int tool, double side)
{
    draw_look((ViewLook){.tool = tool, .color = view_swatch_color(web_editor_swatch())}, side);
}

void web_editor_draw_swatch(int swatch, double side)
{
    draw_look((ViewLook){VIEW_LOOK_SWATCH, .color = view_swatch_color(swatch)}, side);
}
