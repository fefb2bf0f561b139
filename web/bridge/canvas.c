#include "web/bridge/canvas.h"

static void save(ViewCanvas *canvas)
{
    web_canvas_save();
}

static void restore(ViewCanvas *canvas)
{
    web_canvas_restore();
}

static void transform(ViewCanvas *canvas, ViewMatrix matrix)
{
    web_canvas_transform(&matrix);
}

static void new_path(ViewCanvas *canvas)
{
    web_canvas_new_path();
}

static void move_to(ViewCanvas *canvas, double x, double y)
{
    web_canvas_move_to(x, y);
}

static void line_to(ViewCanvas *canvas, double x, double y)
{
    web_canvas_line_to(x, y);
}

static void curve_to(ViewCanvas *canvas, ViewPoint first, ViewPoint second, ViewPoint end)
{
    web_canvas_curve_to((ViewPoint[]){first, second, end});
}

static void arc(ViewCanvas *canvas, ViewPoint centre, double radius, double from, double to)
{
    web_canvas_arc(centre.x, centre.y, radius, from, to);
}

static void close_path(ViewCanvas *canvas)
{
    web_canvas_close_path();
}

static void use_color(ViewCanvas *canvas, ViewColor color)
{
    web_canvas_use_color(&color);
}

static void use_gradient(ViewCanvas *canvas, const ViewGradient *gradient)
{
    web_canvas_use_gradient((double[]){gradient->from.x, gradient->from.y, gradient->from_radius,
                                       gradient->to.x, gradient->to.y, gradient->to_radius});
    for (int i = 0; i < gradient->stop_count; i++)
        web_canvas_add_stop(gradient->stops[i].at, &gradient->stops[i].color);
}

static void fill(ViewCanvas *canvas, ViewFillRule rule)
{
    web_canvas_fill(rule == VIEW_EVEN_ODD);
}

static void stroke(ViewCanvas *canvas, ViewPen pen)
{
    web_canvas_stroke(pen.width, pen.round_joins, pen.round_ends, pen.dash, pen.gap);
}

static void clip(ViewCanvas *canvas)
{
    web_canvas_clip();
}

static void begin_layer(ViewCanvas *canvas)
{
    web_canvas_begin_layer();
}

static void end_layer(ViewCanvas *canvas, double alpha)
{
    web_canvas_end_layer(alpha);
}

typedef struct {
    double numbers[8];
} FlatType;

static FlatType flatten(ViewType type)
{
    return (FlatType){{type.size, type.weight, type.width, type.break_words, type.cut_short,
                       type.height, type.centred, type.line_spacing}};
}

static ViewTextSize measure_text(ViewCanvas *canvas, const char *text, ViewType type)
{
    FlatType flat = flatten(type);
    ViewTextSize size;
    web_canvas_measure_text(text, flat.numbers, &size);
    return size;
}

static void draw_text(ViewCanvas *canvas, const char *text, ViewType type, double x, double y)
{
    FlatType flat = flatten(type);
    web_canvas_draw_text(text, flat.numbers, x, y);
}

ViewCanvas *web_canvas(void)
{
    static const ViewCanvasCalls calls = {
        save,     restore, transform,   new_path,  move_to,      line_to,
        curve_to, arc,     close_path,  use_color, use_gradient, fill,
        stroke,   clip,    begin_layer, end_layer, measure_text, draw_text,
    };
    static ViewCanvas canvas;
    double style[4];
    web_canvas_style(style);
    canvas = (ViewCanvas){&calls, style[0] != 0, view_color((uint32_t)style[1], 1),
                          view_color((uint32_t)style[2], 1), style[3]};
    return &canvas;
}
