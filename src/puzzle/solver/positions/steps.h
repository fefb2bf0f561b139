/* The moves out of a position, and the moves into it. */
#ifndef TSR_SOLVER_POSITIONS_STEPS_H
#define TSR_SOLVER_POSITIONS_STEPS_H

#include "puzzle/solver/positions/steps-avx2.h"

/* Scratch space for one thread. */
typedef struct {
    const TsrRoom *room;
    TsrLanes *lanes;                 /* NULL unless the kernel is used */
    uint64_t *stops[TSR_DIRECTIONS]; /* as TsrTrack.ends, with the places before blocks */
    unsigned most;                   /* steps from any position */
    TsrStep *steps;                  /* room for them, for a caller with none of its own */
} TsrStepper;

void tsr_stepper_init(TsrStepper *stepper, const TsrRoom *room);
void tsr_stepper_clear(TsrStepper *stepper);

/* No position has more steps on this side. */
unsigned tsr_most_steps(const TsrRoom *room, TsrSide side);

/* Lists a position's steps by block, direction and length, and returns how many there are. From the
 * start they are slides; from the goal, each takes a block back to where it could have slid from.
 * It may scribble on TSR_OVERRUN steps after them. */
unsigned tsr_stepper_list(TsrStepper *stepper, const TsrTile *position, TsrSide side,
                          TsrStep *steps);

/* A step that leaves the position as it is. */
static inline TsrStep tsr_step_nowhere(const TsrTile *position)
{
    return (TsrStep){.to = position[0]};
}

static inline TsrMetric tsr_other_metric(TsrMetric metric)
{
    return metric == TSR_METRIC_MOVES ? TSR_METRIC_DISTANCE : TSR_METRIC_MOVES;
}

static inline unsigned tsr_step_cost(TsrStep step, TsrMetric metric)
{
    return metric == TSR_METRIC_DISTANCE ? step.length : 1;
}

#endif
