/* Emoji in colour. Left to Cairo, they would print at 72 dots an inch and could not be selected. */
#ifndef PRINT_PRESS_EMOJI_H
#define PRINT_PRESS_EMOJI_H

#include <pango/pangocairo.h>
#include <stdbool.h>

bool print_is_emoji(const PangoGlyphItem *run);

/* `text` is the whole layout's, and x,y is where the run starts on its baseline. */
void print_draw_emoji(cairo_t *cr, const char *text, const PangoGlyphItem *run, double x, double y);

#endif
