#ifndef APP_TETRAHEDRON_ART_H
#define APP_TETRAHEDRON_ART_H

#include <cairo.h>
#include <tessera/dice.h>

/* The colour of marks, pips and numbers. */
#define DICE_SHELL 0xFFF8E6

/* Draws tips as tsr_dice_table_tips() gives them: painted for an Ur die, and otherwise numbered. */
void dice_draw_tetrahedron(cairo_t *cr, const TsrTip tips[4], bool painted, uint32_t stone);

#endif
