#include "view/art/canvas.h"

#include <glib.h>
#include <math.h>

void view_save(ViewCanvas *canvas)
{
    canvas->calls->save(canvas);
}

void view_restore(ViewCanvas *canvas)
{
    canvas->calls->restore(canvas);
}

void view_translate(ViewCanvas *canvas, double x, double y)
{
    canvas->calls->transform(canvas, (ViewMatrix){1, 0, 0, 1, x, y});
}

void view_scale(ViewCanvas *canvas, double x, double y)
{
    canvas->calls->transform(canvas, (ViewMatrix){x, 0, 0, y, 0, 0});
}

void view_rotate(ViewCanvas *canvas, double angle)
{
    double c = cos(angle);
    double s = sin(angle);
    canvas->calls->transform(canvas, (ViewMatrix){c, s, -s, c, 0, 0});
}

void view_new_path(ViewCanvas *canvas)
{
    canvas->pen_is_up = false;
    canvas->calls->new_path(canvas);
}

void view_new_shape(ViewCanvas *canvas)
{
    canvas->pen_is_up = true;
}

void view_move_to(ViewCanvas *canvas, double x, double y)
{
    canvas->pen_is_up = false;
    canvas->calls->move_to(canvas, x, y);
}

void view_line_to(ViewCanvas *canvas, double x, double y)
{
    if (canvas->pen_is_up)
        view_move_to(canvas, x, y);
    else
        canvas->calls->line_to(canvas, x, y);
}

void view_curve_to(ViewCanvas *canvas, ViewPoint first, ViewPoint second, ViewPoint end)
{
    canvas->calls->curve_to(canvas, first, second, end);
}

void view_arc(ViewCanvas *canvas, double x, double y, double radius, double from, double to)
{
    if (canvas->pen_is_up)
        view_move_to(canvas, x + radius * cos(from), y + radius * sin(from));
    canvas->calls->arc(canvas, (ViewPoint){x, y}, radius, from, to);
}

void view_close_path(ViewCanvas *canvas)
{
    canvas->calls->close_path(canvas);
}

void view_circle(ViewCanvas *canvas, double x, double y, double radius)
{
    view_new_shape(canvas);
    view_arc(canvas, x, y, radius, 0, 2 * G_PI);
}

void view_rectangle(ViewCanvas *canvas, double x, double y, double width, double height)
{
    view_move_to(canvas, x, y);
    view_line_to(canvas, x + width, y);
    view_line_to(canvas, x + width, y + height);
    view_line_to(canvas, x, y + height);
    view_close_path(canvas);
}

void view_rounded_box(ViewCanvas *canvas, ViewBox box, double radius)
{
    view_new_shape(canvas);
    for (int i = 0; i < 4; i++)
        view_arc(canvas, box.x + (i == 0 || i == 3 ? box.width - radius : radius),
                 box.y + (i < 2 ? box.height - radius : radius), radius, i * G_PI_2,
                 (i + 1) * G_PI_2);
    view_close_path(canvas);
}

void view_use_color(ViewCanvas *canvas, ViewColor color)
{
    canvas->calls->use_color(canvas, color);
}

void view_use_rgb(ViewCanvas *canvas, uint32_t rgb, double alpha)
{
    view_use_color(canvas, view_color(rgb, alpha));
}

void view_use_gradient(ViewCanvas *canvas, const ViewGradient *gradient)
{
    canvas->calls->use_gradient(canvas, gradient);
}

void view_add_stop(ViewGradient *gradient, double at, ViewColor color)
{
    gradient->stops[gradient->stop_count].at = at;
    gradient->stops[gradient->stop_count++].color = color;
}

void view_fill(ViewCanvas *canvas)
{
    view_fill_and_keep(canvas);
    view_new_path(canvas);
}

void view_fill_even_odd(ViewCanvas *canvas)
{
    canvas->calls->fill(canvas, VIEW_EVEN_ODD);
    view_new_path(canvas);
}

void view_fill_and_keep(ViewCanvas *canvas)
{
    canvas->calls->fill(canvas, VIEW_NONZERO);
}

void view_stroke(ViewCanvas *canvas, ViewPen pen)
{
    view_stroke_and_keep(canvas, pen);
    view_new_path(canvas);
}

void view_stroke_and_keep(ViewCanvas *canvas, ViewPen pen)
{
    canvas->calls->stroke(canvas, pen);
}

void view_clip(ViewCanvas *canvas)
{
    view_clip_and_keep(canvas);
    view_new_path(canvas);
}

void view_clip_and_keep(ViewCanvas *canvas)
{
    canvas->calls->clip(canvas);
}

void view_begin_layer(ViewCanvas *canvas)
{
    canvas->calls->begin_layer(canvas);
}

void view_end_layer(ViewCanvas *canvas, double alpha)
{
    canvas->calls->end_layer(canvas, alpha);
}

ViewTextSize view_measure_text(ViewCanvas *canvas, const char *text, ViewType type)
{
    return canvas->calls->measure_text(canvas, text, type);
}

void view_draw_text(ViewCanvas *canvas, const char *text, ViewType type, double x, double y)
{
    view_new_path(canvas);
    canvas->calls->draw_text(canvas, text, type, x, y);
}
