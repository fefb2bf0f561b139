#include "spinner/banner.h"

#include <math.h>

#include "platform/accessibility.h"
#include "platform/color.h"

enum {
    SMALLEST_PIXELS = 13,
};

typedef enum {
    HINT,
    PASSING,
    WINNER,
} Mood;

struct _AppBanner {
    GtkWidget parent;
    Mood mood;
    char *text;
    uint32_t color;
};

G_DEFINE_FINAL_TYPE(AppBanner, app_banner, GTK_TYPE_WIDGET)

/* The largest type in which the text fits the box with its words whole. */
static PangoLayout *fit_text(AppBanner *self, double width, double height, double *size)
{
    PangoLayout *layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), self->text);
    pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
    pango_layout_set_width(layout, (int)(width * PANGO_SCALE));
    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_weight(font, self->mood == HINT ? PANGO_WEIGHT_NORMAL
                                                               : PANGO_WEIGHT_ULTRABOLD);
    for (bool fits = false; !fits;) {
        /* One long word is better broken than tiny. */
        pango_layout_set_wrap(layout, *size < width / 22 || *size <= SMALLEST_PIXELS
                                          ? PANGO_WRAP_WORD_CHAR
                                          : PANGO_WRAP_WORD);
        pango_font_description_set_absolute_size(font, *size * PANGO_SCALE);
        pango_layout_set_font_description(layout, font);
        PangoRectangle box;
        pango_layout_get_pixel_extents(layout, NULL, &box);
        fits = box.width <= width + 1 && box.height <= height;
        if (!fits && *size <= SMALLEST_PIXELS) {
            pango_layout_set_height(layout, (int)(height * PANGO_SCALE));
            pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
            break;
        }
        if (!fits)
            *size = fmax(SMALLEST_PIXELS, floor(*size * 0.88));
    }
    pango_font_description_free(font);
    return layout;
}

static void snapshot_card(GtkSnapshot *snapshot, const graphene_rect_t *card, double size,
                          uint32_t color)
{
    GskRoundedRect outline;
    gsk_rounded_rect_init_from_rect(&outline, card, (float)(size * 0.4));
    GdkRGBA fill = app_rgba(color);
    gtk_snapshot_push_rounded_clip(snapshot, &outline);
    gtk_snapshot_append_color(snapshot, &fill, card);
    gtk_snapshot_pop(snapshot);
}

static void snapshot_banner(GtkWidget *widget, GtkSnapshot *snapshot)
{
    AppBanner *self = APP_BANNER(widget);
    double width = gtk_widget_get_width(widget);
    double height = gtk_widget_get_height(widget);
    double size = floor(fmin(height * 0.54, width / 6));
    if (!self->text || size < 4)
        return;
    double side = size * 0.4;
    double edge = size * 0.1;
    if (self->mood == HINT)
        size = fmax(SMALLEST_PIXELS, floor(size * 0.44));
    g_autoptr(PangoLayout) layout = fit_text(self, width - 2 * side, height - 2 * edge, &size);
    PangoRectangle box;
    pango_layout_get_pixel_extents(layout, NULL, &box);
    GdkRGBA ink;
    gtk_style_context_get_color(gtk_widget_get_style_context(widget), &ink);
    if (self->mood == WINNER) {
        double card_width = fmin(width, box.width + 3 * side);
        double card_height = fmin(height, box.height + 4 * edge);
        snapshot_card(snapshot,
                      &GRAPHENE_RECT_INIT(round((width - card_width) / 2),
                                          round((height - card_height) / 2), card_width,
                                          card_height),
                      size, self->color);
        ink = app_rgba(app_ink_for(self->color));
    } else if (self->mood == HINT) {
        ink.alpha *= 0.75F;
    }
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(side, round((height - box.height) / 2)));
    gtk_snapshot_append_layout(snapshot, layout, &ink);
}

static void show(AppBanner *self, Mood mood, const char *text)
{
    if (mood == self->mood && g_strcmp0(text, self->text) == 0)
        return;
    /* A screen reader is spared the names that flash past. */
    if (mood != PASSING || self->mood != PASSING) {
        g_autofree char *name = g_strconcat(mood == WINNER ? "Winner: " : "",
                                            mood == PASSING ? "Spinning" : text, NULL);
        app_name_control(GTK_WIDGET(self), name);
    }
    self->mood = mood;
    g_free(self->text);
    self->text = g_strdup(text);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void app_banner_show_hint(AppBanner *self, const char *hint)
{
    show(self, HINT, hint);
}

void app_banner_show_passing(AppBanner *self, const char *label)
{
    show(self, PASSING, label);
}

void app_banner_show_winner(AppBanner *self, const char *label, uint32_t color)
{
    self->color = color;
    show(self, WINNER, label);
}

static void finalize(GObject *object)
{
    g_free(APP_BANNER(object)->text);
    G_OBJECT_CLASS(app_banner_parent_class)->finalize(object);
}

static void app_banner_class_init(AppBannerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    GTK_WIDGET_CLASS(class)->snapshot = snapshot_banner;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_LABEL);
}

static void app_banner_init(AppBanner *self)
{
}
