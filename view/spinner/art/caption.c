#include "view/spinner/art/caption.h"

#include <math.h>

#include "view/spinner/art/banner.h"

enum {
    MOST_COLUMNS = 5,
    MOST_MEASURED = 100, /* more than any screen shows */
    MOST_SPOKEN = 20,
    MEASURING_SIZE = 40,
    BOLD = 800,
    MEDIUM = 500,
};

/* In ems. */
static const double ROW = 1.32;
static const double DIGIT = 0.62;
static const double AFTER_NUMBER = 0.45;
static const double AFTER_LABEL = 0.7;
static const double CROWDED_LABEL = 8.5; /* is all that a long label keeps in a full list */

/* The type of the winners, as parts of the side of a square as large as their box. */
static const double LARGEST = 1.0 / 9;
static const double SMALLEST = 1.0 / 19;

static const double FAINT = 0.7;

static bool is_blank(const char *text)
{
    return !text || !*text;
}

void view_draw_heading(ViewCanvas *canvas, const ViewCaption *caption, double width, double height)
{
    double size = floor(fmin(height * 0.42, width / 7));
    if (size < 4)
        return;
    ViewType title = {VIEW_TYPE_PLAIN, size, BOLD, width, .centred = true};
    ViewType left = {VIEW_TYPE_PLAIN, floor(size * 0.62), MEDIUM, width, .centred = true};
    double lower = 0;
    double upper = 0;
    if (!is_blank(caption->left))
        lower = view_fit_text(canvas, caption->left, &left, height * 0.38).height;
    if (!is_blank(caption->title))
        upper = view_fit_text(canvas, caption->title, &title, height - lower).height;
    double top = round((height - upper - lower) / 2);
    if (upper > 0) {
        view_use_color(canvas, canvas->ink);
        view_draw_text(canvas, caption->title, title, 0, top);
    }
    if (lower > 0) {
        view_use_color(canvas, view_faded(canvas->ink, FAINT));
        view_draw_text(canvas, caption->left, left, 0, top + upper);
    }
}

/* The cells that winners fill, a column at a time. Lengths are in pixels. */
typedef struct {
    double size;
    size_t columns, rows;
    double number_width, column_width;
} Grid;

static size_t divide_up(size_t count, size_t parts)
{
    return (count + parts - 1) / parts;
}

static double widest_label(ViewCanvas *canvas, const ViewCaption *caption)
{
    ViewType type = {VIEW_TYPE_PLAIN, MEASURING_SIZE, BOLD};
    double widest = 0;
    for (size_t i = caption->count - MIN(caption->count, MOST_MEASURED); i < caption->count; i++)
        widest = fmax(widest, view_measure_text(canvas, caption->winners[i], type).lines.width);
    return widest / MEASURING_SIZE;
}

static Grid plan_grid(size_t count, double label, double width, double height)
{
    double number = DIGIT * (floor(log10((double)count)) + 1) + AFTER_NUMBER;
    double cell = number + label + AFTER_LABEL;
    double side = sqrt(width * height);
    Grid grid = {0};
    for (size_t columns = 1; columns <= MIN(count, MOST_COLUMNS); columns++) {
        size_t rows = divide_up(count, columns);
        double fits = fmin(height / ((double)rows * ROW), width / ((double)columns * cell));
        double size = floor(fmin(fits, side * LARGEST));
        if (size > grid.size)
            grid = (Grid){size, columns, rows};
    }
    if (grid.size < floor(side * SMALLEST)) {
        grid.size = floor(side * SMALLEST);
        double crowded = fmin(cell, number + CROWDED_LABEL + AFTER_LABEL) * grid.size;
        size_t most_rows = (size_t)fmax(1, height / (grid.size * ROW));
        grid.columns = MIN((size_t)fmax(1, width / crowded), divide_up(count, most_rows));
        grid.rows = MIN(most_rows, divide_up(count, grid.columns));
    }
    grid.number_width = number * grid.size;
    grid.column_width = fmin(cell * grid.size, width / (double)grid.columns);
    return grid;
}

/* A right-to-left label would keep to the far side of a box that is wider than it. */
static void draw_line(ViewCanvas *canvas, const char *text, ViewType type, double width,
                      ViewPoint at)
{
    if (view_measure_text(canvas, text, type).lines.width > width) {
        type.width = width;
        type.cut_short = true;
    }
    view_draw_text(canvas, text, type, round(at.x), round(at.y));
}

static void draw_winner(ViewCanvas *canvas, const ViewCaption *caption, size_t index,
                        const Grid *grid, ViewPoint at)
{
    ViewType type = {VIEW_TYPE_PLAIN, grid->size, MEDIUM};
    g_autofree char *number = g_strdup_printf("%zu", index + 1);
    double digits = view_measure_text(canvas, number, type).lines.width;
    at.x += grid->number_width;
    view_use_color(canvas, view_faded(canvas->ink, FAINT));
    view_draw_text(canvas, number, type, round(at.x - AFTER_NUMBER * grid->size - digits),
                   round(at.y));

    if (index + 1 == caption->count)
        type.weight = BOLD;
    view_use_color(canvas, canvas->ink);
    draw_line(canvas, caption->winners[index], type,
              grid->column_width - grid->number_width - AFTER_LABEL * grid->size / 2, at);
}

void view_draw_winners(ViewCanvas *canvas, const ViewCaption *caption, double width, double height)
{
    if (caption->count == 0 || sqrt(width * height) * SMALLEST < 4)
        return;
    Grid grid = plan_grid(caption->count, widest_label(canvas, caption), width, height);
    size_t cells = MIN(grid.columns * grid.rows, caption->count);
    size_t first = caption->count - cells;
    double left = (width - grid.column_width * (double)grid.columns) / 2;
    for (size_t cell = 0; cell < cells; cell++) {
        size_t column = cell / grid.rows;
        ViewPoint at = {left + (double)column * grid.column_width,
                        (double)(cell % grid.rows) * grid.size * ROW};
        if (cell > 0 || first == 0 || cells == 1) {
            draw_winner(canvas, caption, first + cell, &grid, at);
            continue;
        }
        g_autofree char *earlier = g_strdup_printf("%zu earlier", first + 1);
        view_use_color(canvas, view_faded(canvas->ink, FAINT));
        draw_line(canvas, earlier, (ViewType){VIEW_TYPE_PLAIN, grid.size, MEDIUM},
                  grid.column_width, at);
    }
}

char *view_heading_name(const ViewCaption *caption)
{
    const char *title = caption->title ? caption->title : "";
    const char *left = caption->left ? caption->left : "";
    return g_strconcat(title, *title && *left ? ": " : "", left, NULL);
}

char *view_winners_name(const ViewCaption *caption)
{
    if (caption->count == 0)
        return g_strdup("");
    size_t first = caption->count - MIN(caption->count, MOST_SPOKEN);
    g_autofree char *latest = g_strjoinv(", ", caption->winners + first);
    if (first > 0)
        return g_strdup_printf("Winners so far: %zu earlier, %s", first, latest);
    return g_strconcat("Winners so far: ", latest, NULL);
}
