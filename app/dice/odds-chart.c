#include "dice/odds-chart.h"

#include <inttypes.h>
#include <math.h>

#include "dice/paint.h"
#include "platform/accessibility.h"
#include "platform/color.h"

enum {
    MOST_ROWS = 64,
    SPOKEN_ROWS = 21,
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

struct _AppOddsChart {
    GtkWidget parent;
    const TsrOdds *odds;
    const TsrOdds *other;
    const GArray *totals;
};

G_DEFINE_FINAL_TYPE(AppOddsChart, app_odds_chart, GTK_TYPE_WIDGET)

/* One drawing of the chart. */
typedef struct {
    const AppOddsChart *chart;
    cairo_t *cr;
    PangoLayout *layout;
    GdkRGBA text_color;
    double line; /* the height of a line of text */
    Series series[SERIES_COUNT];
    int series_count;
    TsrTotals rows[MOST_ROWS];
    size_t row_count;
    double left;    /* where bars start */
    double longest; /* a bar's most pixels */
    double highest; /* the share that they stand for */
} Sheet;

static guint count_throws(const AppOddsChart *self, TsrTotals totals)
{
    guint count = 0;
    for (guint i = 0; i < self->totals->len; i++) {
        int64_t total = g_array_index(self->totals, int64_t, i);
        count += total >= totals.least && total <= totals.most;
    }
    return count;
}

static double share_of(const AppOddsChart *self, Series series, TsrTotals totals)
{
    if (series == THROWN)
        return (double)count_throws(self, totals) / MAX(self->totals->len, 1);
    return tsr_odds_chance(series == EXACT ? self->odds : self->other, totals);
}

static char *spell_share(const AppOddsChart *self, Series series, TsrTotals totals)
{
    if (series == THROWN)
        return g_strdup_printf("%u×", count_throws(self, totals));
    double share = share_of(self, series, totals);
    if (share > 0 && share < 0.0001)
        return g_strdup("<0.01%");
    return g_strdup_printf("%.4g%%", round(share * 10000) / 100);
}

static char *name_totals(TsrTotals totals)
{
    if (totals.least == totals.most)
        return g_strdup_printf("%" PRId64, totals.least);
    return g_strdup_printf("%" PRId64 " to %" PRId64, totals.least, totals.most);
}

/* Lays text out at a multiple of the usual size, and returns its width. */
static double set_text(const Sheet *sheet, const char *text, double scale, PangoWeight weight)
{
    PangoAttrList *style = pango_attr_list_new();
    pango_attr_list_insert(style, pango_attr_scale_new(scale));
    pango_attr_list_insert(style, pango_attr_weight_new(weight));
    pango_layout_set_attributes(sheet->layout, style);
    pango_attr_list_unref(style);
    pango_layout_set_text(sheet->layout, text, -1);
    int width = 0;
    pango_layout_get_pixel_size(sheet->layout, &width, NULL);
    return width;
}

static void draw_text(const Sheet *sheet, double left, double middle)
{
    int height = 0;
    pango_layout_get_pixel_size(sheet->layout, NULL, &height);
    gdk_cairo_set_source_rgba(sheet->cr, &sheet->text_color);
    cairo_move_to(sheet->cr, round(left), round(middle - height / 2.0));
    pango_cairo_show_layout(sheet->cr, sheet->layout);
    cairo_new_path(sheet->cr);
}

static void draw_bar(cairo_t *cr, Series series, double x, double y, double width, double height)
{
    uint32_t ink = app_style_is_dark() ? inks[series].dark : inks[series].light;
    cairo_save(cr);
    dice_trace_box(cr, round(x), round(y), width, round(height), 3);
    cairo_clip_preserve(cr);
    app_set_source_color(cr, ink, series == EXACT ? 1 : 0.2);
    cairo_fill_preserve(cr);
    app_set_source_color(cr, ink, 1);
    cairo_set_line_width(cr, height > 8 ? 3 : 2);
    cairo_stroke(cr);
    for (int along = 0; series == COMPARED && along < width + height; along += 7) {
        cairo_move_to(cr, x + along + 1, y - 1);
        cairo_rel_line_to(cr, -height - 2, height + 2);
    }
    cairo_set_line_width(cr, 2);
    cairo_stroke(cr);
    cairo_restore(cr);
}

/* Gives a bar that runs off the scale a pointed end, open where its outline would close. */
static void clip_to_arrow(cairo_t *cr, double x, double y, double length)
{
    DicePoint corners[] = {{x, y}, {x - 2 * length, y + length}, {x - 2 * length, y - length}};
    dice_trace_polygon(cr, corners, 3, 0);
    cairo_clip(cr);
}

static void draw_legend(const Sheet *sheet)
{
    double x = 0;
    double swatch = round(0.7 * sheet->line);
    for (int i = 0; i < sheet->series_count; i++) {
        draw_bar(sheet->cr, sheet->series[i], x, (sheet->line - swatch) / 2, swatch, swatch);
        double width = set_text(sheet, inks[sheet->series[i]].name, 0.9, PANGO_WEIGHT_NORMAL);
        draw_text(sheet, x + 1.35 * swatch, sheet->line / 2);
        x += width + 2.2 * swatch;
    }
}

static double label_scale(const Sheet *sheet, double row_height)
{
    bool short_labels = sheet->rows[0].least == sheet->rows[0].most;
    return CLAMP(row_height / sheet->line * 0.6, 0.8, short_labels ? 1.6 : 0.9);
}

static void draw_row(const Sheet *sheet, TsrTotals totals, double top, double height)
{
    g_autofree char *label = name_totals(totals);
    double label_width = set_text(sheet, label, label_scale(sheet, height), PANGO_WEIGHT_BOLD);
    draw_text(sheet, sheet->left - 0.5 * sheet->line - label_width, top + height / 2);

    double pitch = fmin(0.84 * height / sheet->series_count, 1.5 * sheet->line);
    double y = top + (height - pitch * sheet->series_count) / 2;
    /* Where figures would collide, only the exact chances have them, in a column of their own. */
    bool crowded = pitch < 0.62 * sheet->line;
    for (int i = 0; i < sheet->series_count; i++) {
        Series series = sheet->series[i];
        double share = share_of(sheet->chart, series, totals) / sheet->highest;
        double width = fmin(share, 1) * sheet->longest;
        cairo_save(sheet->cr);
        if (share > 1)
            clip_to_arrow(sheet->cr, sheet->left + width, y + (i + 0.5) * pitch, sheet->longest);
        draw_bar(sheet->cr, series, sheet->left, y + (i + 0.07) * pitch,
                 width + (share > 1 ? pitch : 0), 0.86 * pitch);
        cairo_restore(sheet->cr);
        if (crowded && series != EXACT)
            continue;
        g_autofree char *figure = spell_share(sheet->chart, series, totals);
        set_text(sheet, figure, CLAMP(pitch / sheet->line, 0.75, 0.95), PANGO_WEIGHT_NORMAL);
        draw_text(sheet, sheet->left + (crowded ? sheet->longest : width) + 0.3 * sheet->line,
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
    const AppOddsChart *self = sheet->chart;
    size_t room = (size_t)CLAMP(height / (0.75 * sheet->line), 1, MOST_ROWS);
    sheet->row_count = tsr_odds_bars(self->odds, self->other, sheet->rows, room);
    double row_height = fmin(height / (double)sheet->row_count, 6 * sheet->line);
    for (size_t row = 0; row < sheet->row_count; row++) {
        g_autofree char *label = name_totals(sheet->rows[row]);
        double needed = set_text(sheet, label, label_scale(sheet, row_height), PANGO_WEIGHT_BOLD);
        sheet->left = fmax(sheet->left, needed + 0.5 * sheet->line);
    }
    sheet->longest = fmax(width - sheet->left - 3 * sheet->line, sheet->line);
    sheet->highest = choose_highest(sheet);
    for (size_t row = 0; row < sheet->row_count; row++)
        draw_row(sheet, sheet->rows[row], top + (double)row * row_height, row_height);
}

static int list_series(const AppOddsChart *self, Series series[SERIES_COUNT])
{
    int count = 0;
    series[count++] = EXACT;
    if (self->totals->len > 0)
        series[count++] = THROWN;
    if (self->other)
        series[count++] = COMPARED;
    return count;
}

static void snapshot_chart(GtkWidget *widget, GtkSnapshot *snapshot)
{
    AppOddsChart *self = APP_ODDS_CHART(widget);
    if (!self->odds)
        return;
    int width = gtk_widget_get_width(widget);
    int height = gtk_widget_get_height(widget);
    int line = 0;
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, "0");
    pango_layout_get_pixel_size(layout, NULL, &line);
    Sheet sheet = {.chart = self, .layout = layout, .line = line};
    sheet.series_count = list_series(self, sheet.series);
    gtk_style_context_get_color(gtk_widget_get_style_context(widget), &sheet.text_color);
    sheet.cr = gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, width, height));
    /* On a projector the figures grow with the panel. */
    double zoom = fmax(fmin(width / 19.0, height / 24.0) / line, 1);
    cairo_scale(sheet.cr, zoom, zoom);
    draw_legend(&sheet);
    draw_rows(&sheet, 1.4 * line, width / zoom, height / zoom - 1.4 * line);
    cairo_destroy(sheet.cr);
}

static char *read_aloud(const AppOddsChart *self)
{
    GString *text = g_string_new(NULL);
    TsrTotals rows[SPOKEN_ROWS];
    Series series[SERIES_COUNT];
    size_t row_count = self->odds ? tsr_odds_bars(self->odds, self->other, rows, SPOKEN_ROWS) : 0;
    for (size_t row = 0; row < row_count; row++) {
        g_autofree char *label = name_totals(rows[row]);
        g_string_append_printf(text, "%s%s:", row ? " " : "", label);
        for (int i = 0, count = list_series(self, series); i < count; i++) {
            g_autofree char *figure = spell_share(self, series[i], rows[row]);
            g_string_append_printf(text, " %s %s%c", inks[series[i]].name, figure,
                                   i + 1 < count ? ',' : '.');
        }
    }
    return g_string_free(text, FALSE);
}

void app_odds_chart_show(AppOddsChart *self, const TsrOdds *odds, const GArray *totals,
                         const TsrOdds *other)
{
    self->odds = odds;
    self->totals = totals;
    self->other = other;
    g_autofree char *description = read_aloud(self);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   description, -1);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void app_odds_chart_class_init(AppOddsChartClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    widget->snapshot = snapshot_chart;
    gtk_widget_class_set_css_name(widget, "oddschart");
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_IMG);
}

static void app_odds_chart_init(AppOddsChart *self)
{
}
