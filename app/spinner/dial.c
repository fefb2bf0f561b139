#include "spinner/dial.h"

#include <math.h>

#include "platform/accessibility.h"
#include "platform/color.h"
#include "platform/texture.h"

/* Of the widget's half size: room for the pointer beyond the wheel. */
static const double WHEEL_RADIUS = 0.93;

struct _AppDial {
    GtkWidget parent;
    const AppFace *face;
    TsrSpinLook look;
    size_t entry;
    double place;
    bool at_rest;
    /* The wheel at place 0, drawn once for a spin and then only turned. */
    GdkTexture *texture;
};

G_DEFINE_FINAL_TYPE(AppDial, app_dial, GTK_TYPE_WIDGET)

/* Hinting snaps glyphs to the pixel grid, which makes slanted text ragged. */
static PangoContext *create_pango(AppDial *self)
{
    PangoContext *pango = gtk_widget_create_pango_context(GTK_WIDGET(self));
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(pango, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(pango, FALSE);
    return pango;
}

static GdkTexture *render_wheel(AppDial *self, double radius, int pixels)
{
    cairo_t *cr = app_texture_begin(pixels, pixels);
    cairo_translate(cr, pixels / 2.0, pixels / 2.0);
    cairo_scale(cr, pixels / (2 * radius + 2), pixels / (2 * radius + 2));
    PangoContext *pango = create_pango(self);
    app_face_draw_wheel(self->face, cr, pango, radius, 0, APP_NO_ENTRY);
    g_object_unref(pango);
    return app_texture_end(cr);
}

static void snapshot_turning_wheel(AppDial *self, GtkSnapshot *snapshot, double radius)
{
    float half = (float)radius + 1;
    int pixels = (int)ceil(2.0 * half) * gtk_widget_get_scale_factor(GTK_WIDGET(self));
    if (self->texture && gdk_texture_get_width(self->texture) != pixels)
        g_clear_object(&self->texture);
    if (!self->texture)
        self->texture = render_wheel(self, radius, pixels);
    gtk_snapshot_save(snapshot);
    gtk_snapshot_rotate(snapshot, (float)(-360 * fmod(self->place, 1)));
    gtk_snapshot_append_texture(snapshot, self->texture,
                                &GRAPHENE_RECT_INIT(-half, -half, 2 * half, 2 * half));
    gtk_snapshot_restore(snapshot);
}

static void snapshot_pointer(GtkSnapshot *snapshot, double half)
{
    double size = half * 0.052;
    double centre = half - size * 1.25;
    graphene_rect_t bounds = GRAPHENE_RECT_INIT(0.75 * half, -2 * size, 0.25 * half, 4 * size);
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &bounds);
    cairo_move_to(cr, centre - size * 2.3, 0);
    cairo_arc(cr, centre, 0, size, -G_PI * 0.64, G_PI * 0.64);
    cairo_close_path(cr);
    app_set_source_color(cr, 0xFFFFFF, 1);
    cairo_fill_preserve(cr);
    app_set_source_color(cr, 0x25262E, 1);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(cr, size * 0.26);
    cairo_stroke(cr);
    cairo_destroy(cr);
}

static void snapshot_dial(GtkWidget *widget, GtkSnapshot *snapshot)
{
    AppDial *self = APP_DIAL(widget);
    float width = (float)gtk_widget_get_width(widget);
    float height = (float)gtk_widget_get_height(widget);
    float half = MIN(width, height) / 2;
    if (!self->face || half < 8)
        return;
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(width / 2, height / 2));
    if (self->look == TSR_SPIN_WHEEL && !self->at_rest) {
        snapshot_turning_wheel(self, snapshot, half * WHEEL_RADIUS);
    } else {
        PangoContext *pango = create_pango(self);
        cairo_t *cr = gtk_snapshot_append_cairo(
            snapshot, &GRAPHENE_RECT_INIT(-half, -half, 2 * half, 2 * half));
        if (self->look == TSR_SPIN_LIGHT)
            app_face_draw_lights(self->face, cr, pango, half, self->entry);
        else
            app_face_draw_wheel(self->face, cr, pango, half * WHEEL_RADIUS, self->place,
                                self->entry);
        g_object_unref(pango);
        cairo_destroy(cr);
    }
    if (self->look == TSR_SPIN_WHEEL)
        snapshot_pointer(snapshot, half);
}

void app_dial_set_face(AppDial *self, const AppFace *face, TsrSpinLook look)
{
    self->face = face;
    self->look = look;
    self->entry = APP_NO_ENTRY;
    g_clear_object(&self->texture);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void app_dial_show(AppDial *self, size_t entry, double place, bool at_rest)
{
    if (entry != self->entry || place != self->place || at_rest != self->at_rest)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    self->entry = entry;
    self->place = place;
    self->at_rest = at_rest;
}

static void finalize(GObject *object)
{
    g_clear_object(&APP_DIAL(object)->texture);
    G_OBJECT_CLASS(app_dial_parent_class)->finalize(object);
}

static void app_dial_class_init(AppDialClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    GTK_WIDGET_CLASS(class)->snapshot = snapshot_dial;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void app_dial_init(AppDial *self)
{
    app_name_control(GTK_WIDGET(self), "Wheel of entries");
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), "pointer");
}
