#include "codes/graph.h"

#include <math.h>

#include "codes/figures.h"
#include "view/wording/numbers.h"

enum {
    THEORY_POINTS = 160,
};

typedef struct {
    GtkWidget *widget;
    cairo_t *cr;
    GdkRGBA ink;
    GdkRGBA accent;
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
    const GdkRGBA *ink = &plot->ink;
    cairo_set_source_rgba(plot->cr, ink->red, ink->green, ink->blue, ink->alpha * strength);
}

static graphene_size_t text_size(const Plot *plot, const char *text)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(plot->widget, text);
    int width;
    int height;
    pango_layout_get_pixel_size(layout, &width, &height);
    return GRAPHENE_SIZE_INIT((float)width, (float)height);
}

/* `y` is the middle of the text, and `align` says which point of its width `x` is: 0 to 1. */
static void draw_text(const Plot *plot, const char *text, double x, double y, double align)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(plot->widget, text);
    double width = text_size(plot, text).width;
    use_ink(plot, 0.8);
    cairo_move_to(plot->cr, MIN(x - align * width, gtk_widget_get_width(plot->widget) - width),
                  y - plot->em / 2);
    pango_cairo_show_layout(plot->cr, layout);
    cairo_new_path(plot->cr);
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
    cairo_set_line_width(plot->cr, 1);
    for (uint64_t value = 0; (double)value <= plot->most_duplicates; value += y_step) {
        g_autofree char *figure = view_grouped_count(value);
        double y = floor(y_of(plot, (double)value)) + 0.5;
        draw_text(plot, figure, plot->left - plot->em / 2, y, 1);
        use_ink(plot, value == 0 ? 0.5 : 0.12);
        cairo_move_to(plot->cr, plot->left, y);
        cairo_rel_line_to(plot->cr, plot->width, 0);
        cairo_stroke(plot->cr);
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
    const double dashes[] = {plot->em * 0.35, plot->em * 0.3};
    if (theory)
        use_ink(plot, 0.7);
    else
        gdk_cairo_set_source_rgba(plot->cr, &plot->accent);
    cairo_set_dash(plot->cr, dashes, theory ? 2 : 0, 0);
    cairo_set_line_width(plot->cr, plot->em * (theory ? 0.1 : 0.16));
    cairo_set_line_join(plot->cr, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke(plot->cr);
}

/* An entry of the legend that ends at `right`. Returns where the next may end. */
static double draw_key(const Plot *plot, const char *text, bool theory, double right)
{
    double start = right - text_size(plot, text).width - plot->em * 2;
    draw_text(plot, text, right, plot->em / 2, 1);
    cairo_move_to(plot->cr, start, plot->em / 2);
    cairo_rel_line_to(plot->cr, plot->em * 1.65, 0);
    stroke(plot, theory);
    return start - plot->em;
}

static void draw_theory(const Plot *plot, const TsrShape *shape)
{
    for (int i = 0; i <= THEORY_POINTS; i++) {
        /* The points crowd towards the end, where the curve may turn sharply up. */
        double codes = round(plot->most_codes * sin(G_PI_2 * i / THEORY_POINTS));
        cairo_line_to(plot->cr, x_of(plot, codes),
                      y_of(plot, tsr_shape_expected_duplicates(shape, (uint64_t)codes)));
    }
    stroke(plot, true);
}

static void draw_run(const Plot *plot, const GPtrArray *blocks)
{
    double x = x_of(plot, 0);
    double y = y_of(plot, 0);
    cairo_move_to(plot->cr, x, y);
    for (guint i = 0; i < blocks->len; i++) {
        const AppCodeBlock *block = blocks->pdata[i];
        double next_x = x_of(plot, block->first + block->count);
        double next_y = y_of(plot, (double)block->duplicates);
        if (hypot(next_x - x, next_y - y) < 1 && i + 1 < blocks->len)
            continue;
        x = next_x;
        y = next_y;
        cairo_line_to(plot->cr, x, y);
    }
    stroke(plot, false);
    cairo_arc(plot->cr, x, y, plot->em / 4, 0, 2 * G_PI);
    cairo_fill(plot->cr);
}

void app_draw_duplicates(GtkWidget *widget, cairo_t *cr, AppCodeRun *run)
{
    const TsrShape *shape = app_code_run_shape(run);
    if (!shape)
        return;
    Plot plot = {.widget = widget, .cr = cr};
    GtkStyleContext *style = gtk_widget_get_style_context(widget);
    gtk_style_context_get_color(style, &plot.ink);
    if (!gtk_style_context_lookup_color(style, "accent_color", &plot.accent))
        plot.accent = plot.ink;

    /* A run that was stopped fills the graph with what it has. */
    uint64_t codes =
        app_code_run_is_running(run) ? app_code_run_order(run)->count : app_code_run_count(run);
    double highest =
        MAX(tsr_shape_expected_duplicates(shape, codes), (double)app_code_run_duplicates(run));
    uint64_t y_step = round_step(highest / 5);
    plot.most_codes = (double)codes;
    plot.most_duplicates = MAX(ceil(highest / (double)y_step), 1) * (double)y_step;

    g_autofree char *top_figure = view_grouped_count((uint64_t)plot.most_duplicates);
    graphene_size_t label = text_size(&plot, top_figure);
    plot.em = label.height;
    plot.left = label.width + plot.em / 2;
    plot.top = 2 * plot.em;
    plot.width = MAX(gtk_widget_get_width(widget) - plot.left - plot.em / 2, 1);
    plot.height = gtk_widget_get_height(widget) - plot.top - 2.3 * plot.em;

    draw_axes(&plot, y_step);
    draw_key(&plot, "This run", false, draw_key(&plot, "Theory", true, plot.left + plot.width));
    draw_run(&plot, app_code_run_blocks(run));
    draw_theory(&plot, shape);
}
