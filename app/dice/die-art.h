#ifndef APP_DIE_ART_H
#define APP_DIE_ART_H

#include <cairo.h>
#include <tessera/dice.h>

typedef struct {
    const TsrDice *dice;
    const TsrThrow *thrown;
    const TsrDiceTable *table;
} DiceScene;

/* A die's shadow reaches this share of its size beyond its square. */
#define DICE_SHADOW_REACH 0.1

void dice_draw_die(cairo_t *cr, const DiceScene *scene, size_t index, TsrSquare square);

#endif
