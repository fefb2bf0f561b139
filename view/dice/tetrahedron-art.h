/* A die with four sides, seen from above. */
#ifndef VIEW_DICE_TETRAHEDRON_ART_H
#define VIEW_DICE_TETRAHEDRON_ART_H

#include <tessera/dice.h>

#include "view/art/canvas.h"

/* Draws tips as tsr_dice_table_tips() gives them: painted for an Ur die, and otherwise numbered. */
void view_draw_tetrahedron(ViewCanvas *canvas, const TsrTip tips[4], bool painted, uint32_t stone);

#endif
