#include "view/dice/odds-chart.h"

#include <math.h>

#include "view/dice/odds-wording.h"
#include "view/dice/paint.h"

enum {
    MOST_ROWS = 64,
    SPOKEN_ROWS = 21,
    NORMAL = 400,
    BOLD = 700,
};

/* Each differs in pattern as well as colour: solid, hollow and striped. */
typedef enum {
    EXACT,
    THROWN,
    COMPARED,
    SERIES_COUNT,
} Series;

static const struct {
    const char *name;
    uint32_t light;
    uint32_t dark;
} inks[] = {
    [EXACT] = {"Exact", 0x2C58C0, 0x6C98F5},
    [THROWN] = {"Thrown", 0xA87412, 0xE2BB5F},
    [COMPARED] = {"Compared", 0xB5362A, 0xF0806E},
};

/* One drawing of the chart. */
typedef struct {
    const ViewOddsChart *chart;
    ViewCanvas *canvas;
    double line; /* the height of a line of text */
    Series series[SERIES_COUNT];
    int series_count;
    TsrTotals rows[MOST_ROWS];
    size_t row_count;
    double left;    /* where bars start */
    double longest; /* a bar's most pixels */
    double highest; /* the share that they stand for */
} Sheet;

static guint count_throws(const ViewOddsChart *chart, TsrTotals totals)
{
    guint count = 0;
    for (guint i = 0; i < chart->totals->len; i++) {
        int64_t total = g_array_index(chart->totals, int64_t, i);
        count += total >= totals.least && total <= totals.most;
    }
    return count;
}

static const TsrOdds *odds_of(const ViewOddsChart *chart, Series series)
{
    return series == EXACT ? chart->odds : chart->other;
}

static double share_of(const ViewOddsChart *chart, Series series, TsrTotals totals)
{
    if (series == THROWN)
        return (double)count_throws(chart, totals) / MAX(chart->totals->len, 1);
    return tsr_odds_chance(odds_of(chart, series), totals);
}

static char *spell_share(const ViewOddsChart *chart, Series series, TsrTotals totals)
{
    if (series == THROWN)
        return g_strdup_printf("%u×", count_throws(chart, totals));
    return view_chance_wording(odds_of(chart, series), totals, VIEW_CHANCE_BRIEF);
}

/* At a multiple of the usual size. */
static ViewType type_of(const Sheet *sheet, double scale, int weight)
{
    return (ViewType){.size = scale * sheet->canvas->type_size, .weight = weight};
}

static double text_width(const Sheet *sheet, const char *text, ViewType type)
{
    return view_measure_text(sheet->canvas, text, type).lines.width;
}

static void draw_text(const Sheet *sheet, const char *text, ViewType type, double left,
                      double middle)
{
    double height = view_measure_text(sheet->canvas, text, type).lines.height;
    view_use_color(sheet->canvas, sheet->canvas->ink);
    view_draw_text(sheet->canvas, text, type, round(left), round(middle - height / 2));
}

static void draw_bar(ViewCanvas *canvas, Series series, double x, double y, double width,
                     double height)
{
    uint32_t ink = canvas->dark ? inks[series].dark : inks[series].light;
    view_save(canvas);
    view_dice_trace_box(canvas, round(x), round(y), width, round(height), 3);
    view_clip_and_keep(canvas);
    view_use_rgb(canvas, ink, series == EXACT ? 1 : 0.2);
    view_fill_and_keep(canvas);
    view_use_rgb(canvas, ink, 1);
    view_stroke(canvas, (ViewPen){height > 8 ? 3 : 2});
    for (int along = 0; series == COMPARED && along < width + height; along += 7) {
        view_move_to(canvas, x + along + 1, y - 1);
        view_line_to(canvas, x + along - height - 1, y + height + 1);
    }
    view_stroke(canvas, (ViewPen){2});
    view_restore(canvas);
}

/* Gives a bar that runs off the scale a pointed end, open where its outline would close. */
static void clip_to_arrow(ViewCanvas *canvas, double x, double y, double length)
{
    ViewPoint corners[] = {{x, y}, {x - 2 * length, y + length}, {x - 2 * length, y - length}};
    view_dice_trace_polygon(canvas, corners, 3, 0);
    view_clip(canvas);
}

static void draw_legend(const Sheet *sheet)
{
    ViewType type = type_of(sheet, 0.9, NORMAL);
    double x = 0;
    double swatch = round(0.7 * sheet->line);
    for (int i = 0; i < sheet->series_count; i++) {
        draw_bar(sheet->canvas, sheet->series[i], x, (sheet->line - swatch) / 2, swatch, swatch);
        const char *name = inks[sheet->series[i]].name;
        draw_text(sheet, name, type, x + 1.35 * swatch, sheet->line / 2);
        x += text_width(sheet, name, type) + 2.2 * swatch;
    }
}

static ViewType label_type(const Sheet *sheet, double row_height)
{
    bool short_labels = sheet->rows[0].least == sheet->rows[0].most;
    double scale = CLAMP(row_height / sheet->line * 0.6, 0.8, short_labels ? 1.6 : 0.9);
    return type_of(sheet, scale, BOLD);
}

static void draw_row(const Sheet *sheet, TsrTotals totals, double top, double height)
{
    g_autofree char *label = view_totals_wording(totals);
    ViewType bold = label_type(sheet, height);
    double label_width = text_width(sheet, label, bold);
    draw_text(sheet, label, bold, sheet->left - 0.5 * sheet->line - label_width, top + height / 2);

    double pitch = fmin(0.84 * height / sheet->series_count, 1.5 * sheet->line);
    double y = top + (height - pitch * sheet->series_count) / 2;
    /* Where figures would collide, only the exact chances have them, in a column of their own. */
    bool crowded = pitch < 0.62 * sheet->line;
    for (int i = 0; i < sheet->series_count; i++) {
        Series series = sheet->series[i];
        double share = share_of(sheet->chart, series, totals) / sheet->highest;
        double width = fmin(share, 1) * sheet->longest;
        view_save(sheet->canvas);
        if (share > 1)
            clip_to_arrow(sheet->canvas, sheet->left + width, y + (i + 0.5) * pitch,
                          sheet->longest);
        draw_bar(sheet->canvas, series, sheet->left, y + (i + 0.07) * pitch,
                 width + (share > 1 ? pitch : 0), 0.86 * pitch);
        view_restore(sheet->canvas);
        if (crowded && series != EXACT)
            continue;
        g_autofree char *figure = spell_share(sheet->chart, series, totals);
        draw_text(sheet, figure, type_of(sheet, CLAMP(pitch / sheet->line, 0.75, 0.95), NORMAL),
                  sheet->left + (crowded ? sheet->longest : width) + 0.3 * sheet->line,
                  crowded ? top + height / 2 : y + (i + 0.5) * pitch);
    }
}

/* The first few throws would dwarf the odds, so their bars may run off the scale. */
static double choose_highest(const Sheet *sheet)
{
    double highest[SERIES_COUNT] = {0};
    for (size_t row = 0; row < sheet->row_count; row++) {
        for (int i = 0; i < sheet->series_count; i++) {
            Series series = sheet->series[i];
            highest[series] =
                fmax(highest[series], share_of(sheet->chart, series, sheet->rows[row]));
        }
    }
    double odds = fmax(highest[EXACT], highest[COMPARED]);
    return CLAMP(highest[THROWN], odds, 1.5 * odds);
}

static void draw_rows(Sheet *sheet, double top, double width, double height)
{
    const ViewOddsChart *chart = sheet->chart;
    size_t room = (size_t)CLAMP(height / (0.75 * sheet->line), 1, MOST_ROWS);
    sheet->row_count = tsr_odds_bars(chart->odds, chart->other, sheet->rows, room);
    double row_height = fmin(height / (double)sheet->row_count, 6 * sheet->line);
    for (size_t row = 0; row < sheet->row_count; row++) {
        g_autofree char *label = view_totals_wording(sheet->rows[row]);
        double needed = text_width(sheet, label, label_type(sheet, row_height));
        sheet->left = fmax(sheet->left, needed + 0.5 * sheet->line);
    }
    sheet->longest = fmax(width - sheet->left - 3 * sheet->line, sheet->line);
    sheet->highest = choose_highest(sheet);
    for (size_t row = 0; row < sheet->row_count; row++)
        draw_row(sheet, sheet->rows[row], top + (double)row * row_height, row_height);
}

static int list_series(const ViewOddsChart *chart, Series series[SERIES_COUNT])
{
    int count = 0;
    series[count++] = EXACT;
    if (chart->totals->len > 0)
        series[count++] = THROWN;
    if (chart->other)
        series[count++] = COMPARED;
    return count;
}

void view_draw_odds_chart(ViewCanvas *canvas, const ViewOddsChart *chart, double width,
                          double height)
{
    if (!chart->odds)
        return;
    double line = view_measure_text(canvas, "0", (ViewType){0}).lines.height;
    Sheet sheet = {.chart = chart, .canvas = canvas, .line = line};
    sheet.series_count = list_series(chart, sheet.series);
    /* On a projector the figures grow with the panel. */
    double zoom = fmax(fmin(width / 19, height / 24) / line, 1);
    view_save(canvas);
    view_scale(canvas, zoom, zoom);
    draw_legend(&sheet);
    draw_rows(&sheet, 1.4 * line, width / zoom, height / zoom - 1.4 * line);
    view_restore(canvas);
}

char *view_odds_chart_description(const ViewOddsChart *chart)
{
    GString *text = g_string_new(NULL);
    TsrTotals rows[SPOKEN_ROWS];
    Series series[SERIES_COUNT];
    size_t row_count =
        chart->odds ? tsr_odds_bars(chart->odds, chart->other, rows, SPOKEN_ROWS) : 0;
    for (size_t row = 0; row < row_count; row++) {
        g_autofree char *label = view_totals_wording(rows[row]);
        g_string_append_printf(text, "%s%s:", row ? " " : "", label);
        for (int i = 0, count = list_series(chart, series); i < count; i++) {
            g_autofree char *figure = spell_share(chart, series[i], rows[row]);
            g_string_append_printf(text, " %s %s%c", inks[series[i]].name, figure,
                                   i + 1 < count ? ',' : '.');
        }
    }
    return g_string_free(text, FALSE);
}
