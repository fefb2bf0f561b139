/* Plain text that is set to fit a space. Lengths are in points. */
#ifndef PRINT_PRESS_TYPE_H
#define PRINT_PRESS_TYPE_H

#include <pango/pangocairo.h>
#include <tessera/base.h>

#define PRINT_MM (72 / 25.4)
#define PRINT_WORDS_FACE "Noto Sans,DejaVu Sans,Sans"

/* With fonts of its own, so that any thread may use it. The caller frees the result. */
PangoContext *print_type_context_new(void);

/* `font` is as for Pango: "Sans Bold 9". Lines break to stay within `width`, inside a word if they
 * must, and never gain a hyphen. The caller frees the result. */
PangoLayout *print_type_new(PangoContext *context, const char *font, double width,
                            const char *text);

/* 0 for no text. */
double print_type_height(PangoLayout *type);

/* Shrinks it until it fits, though not below the size `least`. False if that is not enough. Only
 * from the size `wraps_from` down may it take more than one line. */
bool print_type_fit(PangoLayout *type, double height, double wraps_from, double least);

/* Ends it in an ellipsis if it is higher than this, or with 0 if it has more than one line. */
void print_type_cut(PangoLayout *type, double height);

/* Fails if it has a character that would print as a box. `what` names the text: "the title". */
bool print_type_check(PangoLayout *type, const char *what, TsrError *error);

/* x,y is its top left. */
void print_type_draw(cairo_t *cr, PangoLayout *type, double x, double y);

#endif
