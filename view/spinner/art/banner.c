#include "view/spinner/art/banner.h"

#include <glib.h>
#include <math.h>

#include "view/spinner/wording.h"

enum {
    SMALLEST_PIXELS = 13,
};

ViewBox view_fit_text(ViewCanvas *canvas, const char *text, ViewType *type, double height)
{
    for (;;) {
        bool is_smallest = type->size <= SMALLEST_PIXELS;
        /* One long word is better broken than tiny. */
        type->break_words = is_smallest || type->size < type->width / 22;
        ViewBox lines = view_measure_text(canvas, text, *type).lines;
        if (lines.width <= type->width + 1 && lines.height <= height)
            return lines;
        if (is_smallest)
            break;
        type->size = fmax(SMALLEST_PIXELS, floor(type->size * 0.88));
    }
    type->cut_short = true;
    type->height = height;
    return view_measure_text(canvas, text, *type).lines;
}

void view_draw_banner(ViewCanvas *canvas, const ViewBanner *banner, double width, double height)
{
    double size = floor(fmin(height * 0.54, width / 6));
    if (size < 4)
        return;
    double side = size * 0.4;
    double edge = size * 0.1;
    ViewType type = {VIEW_TYPE_PLAIN, size, 800, width - 2 * side, .centred = true};
    ViewColor ink = canvas->ink;
    if (banner->kind == VIEW_BANNER_PROMPT) {
        type.size = fmax(SMALLEST_PIXELS, floor(fmin(size * 0.44, width / 16)));
        type.weight = 400;
        ink = view_faded(ink, 0.75);
    }
    ViewBox lines = view_fit_text(canvas, banner->text, &type, height - 2 * edge);
    if (banner->kind == VIEW_BANNER_WINNER) {
        ViewBox card = {.width = fmin(width, lines.width + 3 * side),
                        .height = fmin(height, lines.height + 4 * edge)};
        card.x = round((width - card.width) / 2);
        card.y = round((height - card.height) / 2);
        view_rounded_box(canvas, card, type.size * 0.4);
        view_use_rgb(canvas, banner->color, 1);
        view_fill(canvas);
        ink = view_color(view_ink_for(banner->color), 1);
    }
    view_use_color(canvas, ink);
    view_draw_text(canvas, banner->text, type, side, round((height - lines.height) / 2));
}

char *view_banner_name(const ViewBanner *banner)
{
    if (banner->kind == VIEW_BANNER_WINNER)
        return g_strconcat(VIEW_WINNER_PREFIX, banner->text, NULL);
    return g_strdup(banner->kind == VIEW_BANNER_PASSING ? "Spinning" : banner->text);
}
