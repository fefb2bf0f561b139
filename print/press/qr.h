#ifndef PRINT_PRESS_QR_H
#define PRINT_PRESS_QR_H

#include <cairo.h>
#include <stdbool.h>

/* The blank margin around a QR code, as a share of its side. It needs 4 squares in 25. */
#define PRINT_QR_MARGIN 0.19

/* Fills a square, which does not include that margin. False, with errno, if it cannot be made. */
bool print_draw_qr(cairo_t *cr, const char *text, double x, double y, double side);

#endif
