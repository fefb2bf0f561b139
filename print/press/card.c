#include "print/press/card.h"

#include <errno.h>
#include <inttypes.h>

#include "print/press/qr.h"
#include "view/wording/sentence.h"

/* Its zero is dotted, and its 1, l and I all differ. */
#define CODE_FACE "DejaVu Sans Mono,Liberation Mono,Monospace"

/* From the top down: the heading beside the QR code, the code in a frame, and the foot. */
#define FRAME_HEIGHT (11.5 * PRINT_MM)
#define FRAME_INSET (2 * PRINT_MM)
#define CODE_HEIGHT (FRAME_HEIGHT - 1 * PRINT_MM)
#define FOOT_HEIGHT (4 * PRINT_MM)
#define FOOT_GAP (1.2 * PRINT_MM)
#define NOTE_HEIGHT (9 * PRINT_MM)
#define HEADING_GAP (0.8 * PRINT_MM)

enum {
    TITLE,
    NOTE,
    EXPIRY,
    HEADING_PARTS,
};

struct PrintDesign {
    double margin; /* the QR code's, on every side of it and around the card */
    double width;  /* within the margins */
    double qr_side;
    PangoLayout *heading[HEADING_PARTS];
    PangoLayout *code, *batch, *serial;
};

static double heading_height(const PrintDesign *design)
{
    double height = print_type_height(design->heading[TITLE]);
    for (int part = NOTE; part < HEADING_PARTS; part++) {
        double own = print_type_height(design->heading[part]);
        height += own > 0 ? HEADING_GAP + own : 0;
    }
    return height;
}

/* It shrinks before a word is broken, and again before it is cut short. */
static void set_title(PangoLayout *title, const char *text, double room)
{
    pango_layout_set_text(title, text, -1);
    pango_layout_set_wrap(title, PANGO_WRAP_WORD);
    print_type_fit(title, room, 14, 9);
    pango_layout_set_wrap(title, PANGO_WRAP_WORD_CHAR);
    if (!print_type_fit(title, room, 14, 6))
        print_type_cut(title, room);
}

/* The title takes what room the others leave. */
static bool set_heading(PrintDesign *design, const PrintDeck *deck, PangoContext *context,
                        TsrError *error)
{
    double width = design->width - design->qr_side - design->margin;
    PangoLayout *title = print_type_new(context, PRINT_WORDS_FACE " Bold 17", width, "");
    PangoLayout *note = print_type_new(context, PRINT_WORDS_FACE " 7.5", width, deck->note);
    PangoLayout *expiry =
        print_type_new(context, PRINT_WORDS_FACE " Bold 7.5", width, deck->expiry);
    design->heading[TITLE] = title;
    design->heading[NOTE] = note;
    design->heading[EXPIRY] = expiry;
    print_type_fit(expiry, NOTE_HEIGHT, 6, 6);
    if (!print_type_fit(note, NOTE_HEIGHT, G_MAXDOUBLE, 5))
        return view_fail(error, TSR_ERROR_INVALID,
                         "the note is too long for a card, which has room for about 150 letters");
    double room = design->qr_side + design->margin / 2 - heading_height(design);
    set_title(title, deck->title, room);
    return print_type_check(title, "the title", error) && print_type_check(note, "the note", error);
}

/* Every code gets the size that the widest needs. */
static bool set_codes(PrintDesign *design, const PrintDeck *deck, PangoContext *context,
                      TsrError *error)
{
    design->code =
        print_type_new(context, CODE_FACE " Bold 18", design->width - 2 * FRAME_INSET, "");
    pango_layout_set_alignment(design->code, PANGO_ALIGN_CENTER);
    for (size_t i = 0; i < deck->count; i++) {
        if (deck->progress && !deck->progress(0, deck->count, deck->data))
            return view_fail(error, TSR_ERROR_CANCELLED, "cancelled");
        pango_layout_set_text(design->code, deck->cards[i].code, -1);
        if (!print_type_check(design->code, "a code", error))
            return false;
        if (!print_type_fit(design->code, CODE_HEIGHT, 9, 4))
            return view_fail(error, TSR_ERROR_INVALID,
                             "the code with serial number %" PRIu64 " is too wide for a card",
                             deck->cards[i].serial);
    }
    return true;
}

static void set_serial(PrintDesign *design, uint64_t serial)
{
    g_autofree char *text = g_strdup_printf("No. %" PRIu64, serial);
    pango_layout_set_text(design->serial, text, -1);
}

static void set_foot(PrintDesign *design, const PrintDeck *deck, PangoContext *context)
{
    design->serial = print_type_new(context, PRINT_WORDS_FACE " 6", design->width, "");
    pango_layout_set_alignment(design->serial, PANGO_ALIGN_RIGHT);
    set_serial(design, deck->cards[deck->count - 1].serial);
    int widest;
    pango_layout_get_pixel_size(design->serial, &widest, NULL);
    g_autofree char *batch = g_strconcat("Batch ", deck->batch, NULL);
    design->batch = print_type_new(context, PRINT_WORDS_FACE " 6",
                                   design->width - widest - design->margin, batch);
    print_type_cut(design->batch, 0);
}

PrintDesign *print_design_new(const PrintDeck *deck, PangoContext *context, double width,
                              double height, TsrError *error)
{
    g_autoptr(PrintDesign) design = g_new0(PrintDesign, 1);
    design->qr_side = (height - FRAME_HEIGHT - FOOT_HEIGHT) / (1 + 3 * PRINT_QR_MARGIN);
    design->margin = design->qr_side * PRINT_QR_MARGIN;
    design->width = width - 2 * design->margin;
    set_foot(design, deck, context);
    if (!set_heading(design, deck, context, error) || !set_codes(design, deck, context, error))
        return NULL;
    return g_steal_pointer(&design);
}

void print_design_free(PrintDesign *design)
{
    for (int part = 0; part < HEADING_PARTS; part++)
        g_clear_object(&design->heading[part]);
    g_clear_object(&design->code);
    g_clear_object(&design->batch);
    g_clear_object(&design->serial);
    g_free(design);
}

static void draw_heading(cairo_t *cr, const PrintDesign *design)
{
    double y = design->margin + (design->qr_side - heading_height(design)) / 2;
    for (int part = 0; part < HEADING_PARTS; part++) {
        double height = print_type_height(design->heading[part]);
        if (height == 0)
            continue;
        print_type_draw(cr, design->heading[part], design->margin, y);
        y += height + HEADING_GAP;
    }
}

static void draw_frame(cairo_t *cr, double left, double top, double width)
{
    double line = 0.75, radius = 1.8 * PRINT_MM, inset = radius + line / 2;
    double right = left + width, bottom = top + FRAME_HEIGHT;
    cairo_arc(cr, right - inset, top + inset, radius, -G_PI_2, 0);
    cairo_arc(cr, right - inset, bottom - inset, radius, 0, G_PI_2);
    cairo_arc(cr, left + inset, bottom - inset, radius, G_PI_2, G_PI);
    cairo_arc(cr, left + inset, top + inset, radius, G_PI, 3 * G_PI_2);
    cairo_close_path(cr);
    cairo_set_line_width(cr, line);
    cairo_stroke(cr);
}

bool print_draw_card(cairo_t *cr, PrintDesign *design, const PrintCard *card, TsrError *error)
{
    double left = design->margin, frame_top = 2 * design->margin + design->qr_side;
    draw_heading(cr, design);
    draw_frame(cr, left, frame_top, design->width);
    pango_layout_set_text(design->code, card->code, -1);
    print_type_draw(cr, design->code, left + FRAME_INSET,
                    frame_top + (FRAME_HEIGHT - print_type_height(design->code)) / 2);
    set_serial(design, card->serial);
    print_type_draw(cr, design->batch, left, frame_top + FRAME_HEIGHT + FOOT_GAP);
    print_type_draw(cr, design->serial, left, frame_top + FRAME_HEIGHT + FOOT_GAP);
    return print_draw_qr(cr, card->code, left + design->width - design->qr_side, design->margin,
                         design->qr_side) ||
           view_fail(error, TSR_ERROR_SYSTEM, "cannot make a QR code: %s", g_strerror(errno));
}
