#include "print/press/emoji.h"

enum {
    DOTS_PER_POINT = 6,
};

bool print_is_emoji(const PangoGlyphItem *run)
{
    for (int i = 0; i < run->glyphs->num_glyphs; i++)
        if (run->glyphs->glyphs[i].attr.is_color)
            return true;
    return false;
}

static cairo_surface_t *new_picture(PangoFont *font, PangoGlyph glyph, PangoRectangle ink)
{
    cairo_surface_t *picture = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, ink.width * DOTS_PER_POINT, ink.height * DOTS_PER_POINT);
    cairo_t *cr = cairo_create(picture);
    cairo_scale(cr, DOTS_PER_POINT, DOTS_PER_POINT);
    cairo_move_to(cr, -ink.x, -ink.y);
    PangoGlyphString alone = {1, &(PangoGlyphInfo){glyph}, &(int){0}};
    pango_cairo_show_glyph_string(cr, font, &alone);
    cairo_destroy(cr);
    return picture;
}

/* The font keeps each picture, so that the PDF holds it only once. */
static void draw_glyph(cairo_t *cr, PangoFont *font, PangoGlyph glyph, double x, double y)
{
    PangoRectangle ink;
    pango_font_get_glyph_extents(font, glyph, &ink, NULL);
    pango_extents_to_pixels(&ink, NULL);
    if (ink.width <= 0 || ink.height <= 0)
        return;
    g_autofree char *key = g_strdup_printf("tessera-picture-%u", glyph);
    if (!g_object_get_data(G_OBJECT(font), key))
        g_object_set_data_full(G_OBJECT(font), key, new_picture(font, glyph, ink),
                               (GDestroyNotify)cairo_surface_destroy);
    cairo_save(cr);
    cairo_translate(cr, x + ink.x, y + ink.y);
    cairo_scale(cr, 1.0 / DOTS_PER_POINT, 1.0 / DOTS_PER_POINT);
    cairo_set_source_surface(cr, g_object_get_data(G_OBJECT(font), key), 0, 0);
    cairo_paint(cr);
    cairo_restore(cr);
}

/* A space that stands for the text, for whoever selects it or searches for it. */
static void draw_blank(cairo_t *cr, const char *text, int length, double x, double y)
{
    cairo_glyph_t *space = NULL;
    int count = 0;
    cairo_scaled_font_text_to_glyphs(cairo_get_scaled_font(cr), x, y, " ", 1, &space, &count, NULL,
                                     NULL, NULL);
    cairo_show_text_glyphs(cr, text, length, space, count, &(cairo_text_cluster_t){length, count},
                           1, 0);
    cairo_glyph_free(space);
}

void print_draw_emoji(cairo_t *cr, const char *text, const PangoGlyphItem *run, double x, double y)
{
    draw_blank(cr, text + run->item->offset, run->item->length, x, y);
    for (int i = 0; i < run->glyphs->num_glyphs; i++) {
        PangoGlyphGeometry place = run->glyphs->glyphs[i].geometry;
        draw_glyph(cr, run->item->analysis.font, run->glyphs->glyphs[i].glyph,
                   x + pango_units_to_double(place.x_offset),
                   y + pango_units_to_double(place.y_offset));
        x += pango_units_to_double(place.width);
    }
}
