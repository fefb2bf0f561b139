/* The face of a card: where its words and its QR code go, and how large. */
#ifndef PRINT_PRESS_CARD_H
#define PRINT_PRESS_CARD_H

#include "print/press/deck.h"
#include "print/press/type.h"

typedef struct PrintDesign PrintDesign;

/* One design that suits every card of the deck. Fails for text that a card cannot show. */
PrintDesign *print_design_new(const PrintDeck *deck, PangoContext *context, double width,
                              double height, TsrError *error);
void print_design_free(PrintDesign *design);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PrintDesign, print_design_free)

/* Draws a card whose top left is at 0,0. */
bool print_draw_card(cairo_t *cr, PrintDesign *design, const PrintCard *card, TsrError *error);

#endif
