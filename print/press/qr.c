#include "print/press/qr.h"

#include <glib.h>
#include <qrencode.h>

enum {
    ECI_UTF_8 = 26,
    /* 25 squares a side. With 21, zbar misses about one code in five in a picture of a sheet. */
    LEAST_VERSION = 2,
    /* In bytes. So short a code has room to mend more of what creases and dirt destroy. */
    SHORT_CODE = 32,
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QRcode, QRcode_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QRinput, QRinput_free)

/* Readers guess at bytes past ASCII unless a header names their encoding. Some hand scanners type
 * that header out, so ASCII goes without. */
static QRcode *encode(const char *text)
{
    QRecLevel level = strlen(text) <= SHORT_CODE ? QR_ECLEVEL_Q : QR_ECLEVEL_M;
    if (g_str_is_ascii(text))
        return QRcode_encodeString(text, LEAST_VERSION, level, QR_MODE_8, true);
    g_autoptr(QRinput) input = QRinput_new2(LEAST_VERSION, level);
    if (!input || QRinput_appendECIheader(input, ECI_UTF_8) != 0 ||
        QRinput_append(input, QR_MODE_8, (int)strlen(text), (const unsigned char *)text) != 0)
        return NULL;
    return QRcode_encodeInput(input);
}

static void add_row(cairo_t *cr, const QRcode *qr, int row)
{
    const unsigned char *squares = qr->data + row * qr->width;
    for (int from = 0, to = 0; from < qr->width; from = ++to) {
        while (to < qr->width && squares[to] & 1)
            to++;
        if (to > from) {
            cairo_move_to(cr, from, row + 0.5);
            cairo_line_to(cr, to, row + 0.5);
        }
    }
}

bool print_draw_qr(cairo_t *cr, const char *text, double x, double y, double side)
{
    g_autoptr(QRcode) qr = encode(text);
    if (!qr)
        return false;
    cairo_save(cr);
    cairo_translate(cr, x, y);
    cairo_scale(cr, side / qr->width, side / qr->width);
    for (int row = 0; row < qr->width; row++)
        add_row(cr, qr, row);
    /* Lines make a far smaller file than rectangles do. As one path, they show no seams. */
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);
    cairo_restore(cr);
    return true;
}
