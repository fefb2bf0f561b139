#include "print/press/sheets.h"

#include <cairo-pdf.h>

#include "print/press/card.h"
#include "view/wording/sentence.h"

/* From the block of cards. They end a quarter of an inch inside the paper, where printers reach. */
#define MARK_FROM (1 * PRINT_MM)
#define MARK_TO (4.6 * PRINT_MM)

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)

typedef struct {
    double width, height;
    double card_width, card_height; /* a business card where that paper is used */
} Sheet;

static const Sheet sheets[] = {
    [PRINT_PAPER_A4] = {210 * PRINT_MM, 297 * PRINT_MM, 85 * PRINT_MM, 55 * PRINT_MM},
    [PRINT_PAPER_LETTER] = {8.5 * 72, 11 * 72, 3.5 * 72, 2 * 72},
};

typedef struct {
    const PrintDeck *deck;
    const Sheet *sheet;
    PrintDesign *design;
    PangoLayout *caption;
    cairo_t *cr; /* 0,0 is the corner of the first card */
} Press;

static void add_line(cairo_t *cr, double x, double y, double across, double down)
{
    cairo_move_to(cr, x, y);
    cairo_rel_line_to(cr, across, down);
}

static void draw_cut_marks(cairo_t *cr, const Sheet *sheet)
{
    double right = PRINT_COLUMNS * sheet->card_width, bottom = PRINT_ROWS * sheet->card_height;
    double length = MARK_TO - MARK_FROM;
    for (int column = 0; column <= PRINT_COLUMNS; column++) {
        add_line(cr, column * sheet->card_width, -MARK_TO, 0, length);
        add_line(cr, column * sheet->card_width, bottom + MARK_FROM, 0, length);
    }
    for (int row = 0; row <= PRINT_ROWS; row++) {
        add_line(cr, -MARK_TO, row * sheet->card_height, length, 0);
        add_line(cr, right + MARK_FROM, row * sheet->card_height, length, 0);
    }
    cairo_set_line_width(cr, 0.4);
    cairo_stroke(cr);
}

static void draw_caption(const Press *press, size_t index)
{
    g_autofree char *text =
        g_strdup_printf("Sheet %zu of %zu · Print at actual size", index + 1, press->deck->sheets);
    pango_layout_set_text(press->caption, text, -1);
    print_type_draw(press->cr, press->caption, 0, -MARK_TO);
}

static bool check_drawing(cairo_status_t status, TsrError *error)
{
    return status == CAIRO_STATUS_SUCCESS ||
           view_fail(error, TSR_ERROR_SYSTEM, "cannot draw the cards: %s",
                     cairo_status_to_string(status));
}

static bool draw_sheet(const Press *press, size_t index, TsrError *error)
{
    const PrintDeck *deck = press->deck;
    cairo_t *cr = press->cr;
    size_t first = index * PRINT_CARDS_PER_SHEET;
    size_t count = MIN(PRINT_CARDS_PER_SHEET, deck->count - first);
    draw_cut_marks(cr, press->sheet);
    draw_caption(press, index);
    for (size_t i = 0; i < count; i++) {
        size_t column = i % PRINT_COLUMNS, row = i / PRINT_COLUMNS;
        cairo_save(cr);
        cairo_translate(cr, column * press->sheet->card_width, row * press->sheet->card_height);
        bool drawn = print_draw_card(cr, press->design, &deck->cards[first + i], error);
        cairo_restore(cr);
        if (!drawn)
            return false;
    }
    cairo_show_page(cr);
    if (deck->progress && !deck->progress(first + count, deck->count, deck->data))
        return view_fail(error, TSR_ERROR_CANCELLED, "cancelled");
    return check_drawing(cairo_status(cr), error);
}

typedef struct {
    TsrWriteFunc write;
    void *data;
} Output;

static cairo_status_t pass_on(void *data, const unsigned char *bytes, unsigned size)
{
    const Output *output = data;
    return output->write(bytes, size, output->data) ? CAIRO_STATUS_SUCCESS
                                                    : CAIRO_STATUS_WRITE_ERROR;
}

static bool draw_deck(const PrintDeck *deck, PangoContext *context, Output *output, TsrError *error)
{
    const Sheet *sheet = &sheets[deck->paper];
    g_autoptr(PrintDesign) design =
        print_design_new(deck, context, sheet->card_width, sheet->card_height, error);
    if (!design)
        return false;
    g_autoptr(PangoLayout) caption =
        print_type_new(context, PRINT_WORDS_FACE " 6", sheet->card_width, "");
    pango_layout_set_alignment(caption, PANGO_ALIGN_CENTER);

    g_autoptr(cairo_surface_t) pdf =
        cairo_pdf_surface_create_for_stream(pass_on, output, sheet->width, sheet->height);
    cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_TITLE, deck->title);
    cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_CREATOR, "Tessera");
    g_autoptr(cairo_t) cr = cairo_create(pdf);
    cairo_translate(cr, (sheet->width - PRINT_COLUMNS * sheet->card_width) / 2,
                    (sheet->height - PRINT_ROWS * sheet->card_height) / 2);
    Press press = {deck, sheet, design, caption, cr};
    for (size_t index = 0; index < deck->sheets; index++)
        if (!draw_sheet(&press, index, error))
            return false;
    cairo_surface_finish(pdf);
    return check_drawing(cairo_surface_status(pdf), error);
}

bool print_sheets(const PrintDeck *deck, TsrWriteFunc write, void *data, TsrError *error)
{
    PangoContext *context = print_type_context_new();
    bool drawn = draw_deck(deck, context, &(Output){write, data}, error);
    g_object_unref(context);
    return drawn;
}
