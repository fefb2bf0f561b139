#include "platform/typesetter.h"

enum {
    DEFAULT_SIZE = 16,
};

/* Hinting snaps glyphs to the pixel grid, which makes slanted text ragged. */
static void forget_pixels(PangoContext *context)
{
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, FALSE);
}

static PangoLayout *new_layout(GtkWidget *widget, ViewTypeface face)
{
    if (widget && face == VIEW_TYPE_PLAIN)
        return gtk_widget_create_pango_layout(widget, NULL);
    PangoContext *context = widget && face == VIEW_TYPE_SMOOTH
                                ? gtk_widget_create_pango_context(widget)
                                : pango_font_map_create_context(pango_cairo_font_map_get_default());
    if (face == VIEW_TYPE_SMOOTH)
        forget_pixels(context);
    PangoLayout *layout = pango_layout_new(context);
    g_object_unref(context);
    return layout;
}

PangoLayout *app_typeset(AppTypesetter *typesetter, const char *text, ViewType type)
{
    if (!typesetter->layouts[type.face])
        typesetter->layouts[type.face] = new_layout(typesetter->widget, type.face);
    PangoLayout *layout = typesetter->layouts[type.face];

    g_autoptr(PangoFontDescription) font = pango_font_description_new();
    if (type.face == VIEW_TYPE_ENGRAVED)
        pango_font_description_set_family_static(font, "Cantarell,Sans");
    if (type.weight > 0)
        pango_font_description_set_weight(font, type.weight);
    if (type.size > 0)
        pango_font_description_set_absolute_size(font, type.size * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_width(layout, type.width > 0 ? pango_units_from_double(type.width) : -1);
    pango_layout_set_height(layout, type.height > 0 ? pango_units_from_double(type.height) : -1);
    pango_layout_set_wrap(layout, type.break_words ? PANGO_WRAP_WORD_CHAR : PANGO_WRAP_WORD);
    pango_layout_set_ellipsize(layout, type.cut_short ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);
    pango_layout_set_alignment(layout, type.centred ? PANGO_ALIGN_CENTER : PANGO_ALIGN_LEFT);
    pango_layout_set_line_spacing(layout, (float)type.line_spacing);
    if (!g_str_equal(text, pango_layout_get_text(layout)))
        pango_layout_set_text(layout, text, -1);
    return layout;
}

double app_typesetter_size(const AppTypesetter *typesetter)
{
    if (!typesetter->widget)
        return DEFAULT_SIZE;
    /* GTK gives a widget's font its size in pixels. */
    PangoContext *context = gtk_widget_get_pango_context(typesetter->widget);
    return pango_units_to_double(
        pango_font_description_get_size(pango_context_get_font_description(context)));
}

void app_typesetter_clear(AppTypesetter *typesetter)
{
    for (size_t i = 0; i < G_N_ELEMENTS(typesetter->layouts); i++)
        g_clear_object(&typesetter->layouts[i]);
}
