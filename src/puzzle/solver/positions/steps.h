/* The moves out of a position, and the moves into it. */
#ifndef TSR_SOLVER_POSITIONS_STEPS_H
#define TSR_SOLVER_POSITIONS_STEPS_H

#include "puzzle/solver/positions/entry.h"

typedef struct {
    uint16_t block;
    uint16_t length;
    TsrTile to;
} TsrStep;

/* Scratch space for one thread. */
typedef struct {
    const TsrRoom *room;
    uint64_t *stops[TSR_DIRECTIONS]; /* as TsrTrack.ends, with the places before blocks */
    TsrStep *steps;
    unsigned most; /* of them */
} TsrStepper;

void tsr_stepper_init(TsrStepper *stepper, const TsrRoom *room);
void tsr_stepper_clear(TsrStepper *stepper);

/* No position has more steps on this side. */
unsigned tsr_most_steps(const TsrRoom *room, TsrSide side);

/* Fills stepper->steps and returns how many there are. From the start they are
 * slides; from the goal, each takes a block back to where it could have slid from. */
unsigned tsr_stepper_list(TsrStepper *stepper, const TsrTile *position, TsrSide side);

/* The key of the position after a step. The position is left as it was. */
void tsr_entry_after(const TsrRoom *room, TsrLayout layout, TsrTile *position, TsrStep step,
                     uint64_t *key);

static inline TsrMetric tsr_other_metric(TsrMetric metric)
{
    return metric == TSR_METRIC_MOVES ? TSR_METRIC_DISTANCE : TSR_METRIC_MOVES;
}

static inline unsigned tsr_step_cost(TsrStep step, TsrMetric metric)
{
    return metric == TSR_METRIC_DISTANCE ? step.length : 1;
}

#endif
