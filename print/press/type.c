#include "print/press/type.h"

#include "print/press/emoji.h"
#include "view/wording/sentence.h"

PangoContext *print_type_context_new(void)
{
    g_autoptr(PangoFontMap) fonts = pango_cairo_font_map_new();
    PangoContext *context = pango_font_map_create_context(fonts);
    pango_cairo_context_set_resolution(context, 72);
    pango_context_set_round_glyph_positions(context, false);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    return context;
}

PangoLayout *print_type_new(PangoContext *context, const char *font, double width, const char *text)
{
    PangoLayout *type = pango_layout_new(context);
    g_autoptr(PangoFontDescription) description = pango_font_description_from_string(font);
    pango_layout_set_font_description(type, description);
    pango_layout_set_width(type, pango_units_from_double(width));
    pango_layout_set_wrap(type, PANGO_WRAP_WORD_CHAR);
    g_autoptr(PangoAttrList) plain = pango_attr_list_new();
    pango_attr_list_insert(plain, pango_attr_insert_hyphens_new(false));
    pango_attr_list_insert(plain, pango_attr_font_features_new("liga 0"));
    pango_layout_set_attributes(type, plain);
    pango_layout_set_text(type, text, -1);
    return type;
}

double print_type_height(PangoLayout *type)
{
    int height = 0;
    if (pango_layout_get_character_count(type) > 0)
        pango_layout_get_size(type, NULL, &height);
    return pango_units_to_double(height);
}

static double size_of(PangoLayout *type)
{
    const PangoFontDescription *font = pango_layout_get_font_description(type);
    return pango_units_to_double(pango_font_description_get_size(font));
}

static void resize(PangoLayout *type, double size)
{
    g_autoptr(PangoFontDescription) font =
        pango_font_description_copy(pango_layout_get_font_description(type));
    pango_font_description_set_size(font, pango_units_from_double(size));
    pango_layout_set_font_description(type, font);
}

static bool fits(PangoLayout *type, double height, double wraps_from)
{
    int width;
    pango_layout_get_size(type, &width, NULL);
    return width <= pango_layout_get_width(type) && print_type_height(type) <= height &&
           (size_of(type) <= wraps_from || pango_layout_get_line_count(type) == 1);
}

bool print_type_fit(PangoLayout *type, double height, double wraps_from, double least)
{
    while (!fits(type, height, wraps_from)) {
        double size = size_of(type);
        if (size <= least)
            return false;
        resize(type, size - (size > 10 ? 1 : 0.5));
    }
    return true;
}

void print_type_cut(PangoLayout *type, double height)
{
    pango_layout_set_ellipsize(type, PANGO_ELLIPSIZE_END);
    pango_layout_set_height(type, pango_units_from_double(height));
}

/* 0 if every one has a glyph. */
static gunichar first_without_glyph(PangoLayout *type)
{
    for (GSList *line = pango_layout_get_lines_readonly(type); line; line = line->next)
        for (GSList *run = ((PangoLayoutLine *)line->data)->runs; run; run = run->next) {
            const PangoGlyphString *glyphs = ((PangoGlyphItem *)run->data)->glyphs;
            for (int i = 0; i < glyphs->num_glyphs; i++)
                if (glyphs->glyphs[i].glyph & PANGO_GLYPH_UNKNOWN_FLAG)
                    return glyphs->glyphs[i].glyph & ~PANGO_GLYPH_UNKNOWN_FLAG;
        }
    return 0;
}

bool print_type_check(PangoLayout *type, const char *what, TsrError *error)
{
    gunichar lacking = first_without_glyph(type);
    return !lacking || view_fail(error, TSR_ERROR_INVALID,
                                 "%s has the character U+%04X, which no installed font can print",
                                 what, lacking);
}

void print_type_draw(cairo_t *cr, PangoLayout *type, double x, double y)
{
    const char *text = pango_layout_get_text(type);
    g_autoptr(PangoLayoutIter) at = pango_layout_get_iter(type);
    do {
        PangoGlyphItem *run = pango_layout_iter_get_run_readonly(at);
        if (!run)
            continue;
        PangoRectangle place;
        pango_layout_iter_get_run_extents(at, NULL, &place);
        double left = x + pango_units_to_double(place.x);
        double baseline = y + pango_units_to_double(pango_layout_iter_get_baseline(at));
        cairo_move_to(cr, left, baseline);
        if (print_is_emoji(run))
            print_draw_emoji(cr, text, run, left, baseline);
        else
            pango_cairo_show_glyph_item(cr, text, run);
    } while (pango_layout_iter_next_run(at));
    cairo_new_path(cr);
}
