/* What the game, the solver and the generator share. */
#ifndef TSR_PUZZLE_RULES_H
#define TSR_PUZZLE_RULES_H

#include <glib.h>
#include <tessera/puzzle.h>

#include "internal/autoptr.h"

enum {
    TSR_DIRECTIONS = 4
};

static inline TsrCell tsr_cell_step(TsrCell cell, TsrDirection direction)
{
    cell.x += (direction == TSR_RIGHT) - (direction == TSR_LEFT);
    cell.y += (direction == TSR_DOWN) - (direction == TSR_UP);
    return cell;
}

static inline TsrDirection tsr_direction_opposite(TsrDirection direction)
{
    return direction ^ 1U;
}

static inline int tsr_slide_length(TsrSlide slide)
{
    return ABS(slide.to.x - slide.from.x) + ABS(slide.to.y - slide.from.y);
}

/* How a slide is written, on a board with these bounds. */
static inline TsrMove tsr_slide_move(TsrSlide slide, TsrBounds bounds)
{
    TsrDirection vertical = slide.to.y < slide.from.y ? TSR_UP : TSR_DOWN;
    TsrDirection horizontal = slide.to.x < slide.from.x ? TSR_LEFT : TSR_RIGHT;
    return (TsrMove){slide.from.x - bounds.x, slide.from.y - bounds.y,
                     slide.from.x == slide.to.x ? vertical : horizontal};
}

#endif
