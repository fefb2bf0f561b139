#include "view/codes/graph.h"

#include <math.h>

#include "view/wording/numbers.h"

enum {
    THEORY_POINTS = 160,
};

typedef struct {
    ViewCanvas *canvas;
    double whole_width;
    double em; /* the height of a line of text */
    double left, top, width, height;
    double most_codes, most_duplicates;
} Plot;

static double x_of(const Plot *plot, double codes)
{
    return plot->left + plot->width * codes / plot->most_codes;
}

static double y_of(const Plot *plot, double duplicates)
{
    return plot->top + plot->height * (1 - duplicates / plot->most_duplicates);
}

static void use_ink(const Plot *plot, double strength)
{
    view_use_color(plot->canvas, view_faded(plot->canvas->ink, strength));
}

static ViewBox text_size(const Plot *plot, const char *text)
{
    return view_measure_text(plot->canvas, text, (ViewType){0}).lines;
}

/* `y` is the middle of the text, and `align` says which point of its width `x` is: 0 to 1. */
static void draw_text(const Plot *plot, const char *text, double x, double y, double align)
{
    double width = text_size(plot, text).width;
    use_ink(plot, 0.8);
    view_draw_text(plot->canvas, text, (ViewType){0},
                   MIN(x - align * width, plot->whole_width - width), y - plot->em / 2);
}

/* 1, 2 or 5 times a power of ten, and no less than `least`. */
static uint64_t round_step(double least)
{
    uint64_t power = 1;
    while ((double)(5 * power) < least)
        power *= 10;
    if ((double)power >= least)
        return power;
    return (double)(2 * power) >= least ? 2 * power : 5 * power;
}

static void draw_axes(const Plot *plot, uint64_t y_step)
{
    for (uint64_t value = 0; (double)value <= plot->most_duplicates; value += y_step) {
        g_autofree char *figure = view_grouped_count(value);
        double y = floor(y_of(plot, (double)value)) + 0.5;
        draw_text(plot, figure, plot->left - plot->em / 2, y, 1);
        use_ink(plot, value == 0 ? 0.5 : 0.12);
        view_move_to(plot->canvas, plot->left, y);
        view_line_to(plot->canvas, plot->left + plot->width, y);
        view_stroke(plot->canvas, (ViewPen){.width = 1});
    }
    g_autofree char *widest = view_grouped_count((uint64_t)plot->most_codes);
    double room = text_size(plot, widest).width * 1.5 + 2 * plot->em;
    uint64_t x_step = round_step(plot->most_codes * MAX(room / plot->width, 0.08));
    double below = plot->top + plot->height + plot->em * 0.8;
    for (uint64_t value = 0; (double)value <= plot->most_codes; value += x_step) {
        g_autofree char *figure = view_grouped_count(value);
        draw_text(plot, figure, x_of(plot, (double)value), below, 0.5);
    }
    draw_text(plot, "Codes found", plot->left + plot->width / 2, below + plot->em, 0.5);
    draw_text(plot, "Duplicates", 0, plot->em / 2, 0);
}

/* The two lines differ in their dashes as well as their colour. */
static void stroke(const Plot *plot, bool theory)
{
    ViewPen pen = {.width = plot->em * (theory ? 0.1 : 0.16), .round_joins = true};
    if (theory) {
        pen.dash = plot->em * 0.35;
        pen.gap = plot->em * 0.3;
        use_ink(plot, 0.7);
    } else {
        view_use_color(plot->canvas, plot->canvas->accent);
    }
    view_stroke(plot->canvas, pen);
}

/* An entry of the legend that ends at `right`. Returns where the next may end. */
static double draw_key(const Plot *plot, const char *text, bool theory, double right)
{
    double start = right - text_size(plot, text).width - plot->em * 2;
    draw_text(plot, text, right, plot->em / 2, 1);
    view_move_to(plot->canvas, start, plot->em / 2);
    view_line_to(plot->canvas, start + plot->em * 1.65, plot->em / 2);
    stroke(plot, theory);
    return start - plot->em;
}

static void draw_theory(const Plot *plot, const TsrShape *shape)
{
    for (int i = 0; i <= THEORY_POINTS; i++) {
        /* The points crowd towards the end, where the curve may turn sharply up. */
        double codes = round(plot->most_codes * sin(G_PI_2 * i / THEORY_POINTS));
        view_line_to(plot->canvas, x_of(plot, codes),
                     y_of(plot, tsr_shape_expected_duplicates(shape, (uint64_t)codes)));
    }
    stroke(plot, true);
}

static void draw_run(const Plot *plot, const GPtrArray *blocks)
{
    double x = x_of(plot, 0);
    double y = y_of(plot, 0);
    view_move_to(plot->canvas, x, y);
    for (guint i = 0; i < blocks->len; i++) {
        const ViewCodeBlock *block = blocks->pdata[i];
        double next_x = x_of(plot, block->first + block->count);
        double next_y = y_of(plot, (double)block->duplicates);
        if (hypot(next_x - x, next_y - y) < 1 && i + 1 < blocks->len)
            continue;
        x = next_x;
        y = next_y;
        view_line_to(plot->canvas, x, y);
    }
    stroke(plot, false);
    view_circle(plot->canvas, x, y, plot->em / 4);
    view_fill(plot->canvas);
}

void view_draw_duplicates(ViewCanvas *canvas, const ViewCodeRun *run, double width, double height)
{
    const ViewCodeList *list = view_code_run_list(run);
    const TsrShape *shape = list ? view_code_list_shape(list) : NULL;
    if (!shape)
        return;
    Plot plot = {canvas, width};

    /* A run that was stopped fills the graph with what it has. */
    uint64_t codes = view_code_run_is_running(run) ? view_code_run_order(run)->count
                                                   : view_code_list_count(list);
    double highest =
        MAX(tsr_shape_expected_duplicates(shape, codes), (double)view_code_list_duplicates(list));
    uint64_t y_step = round_step(highest / 5);
    plot.most_codes = (double)codes;
    plot.most_duplicates = MAX(ceil(highest / (double)y_step), 1) * (double)y_step;

    g_autofree char *top_figure = view_grouped_count((uint64_t)plot.most_duplicates);
    ViewBox label = text_size(&plot, top_figure);
    plot.em = label.height;
    plot.left = label.width + plot.em / 2;
    plot.top = 2 * plot.em;
    plot.width = MAX(width - plot.left - plot.em / 2, 1);
    plot.height = height - plot.top - 2.3 * plot.em;

    draw_axes(&plot, y_step);
    draw_key(&plot, "This run", false, draw_key(&plot, "Theory", true, plot.left + plot.width));
    draw_run(&plot, list->blocks);
    draw_theory(&plot, shape);
}
