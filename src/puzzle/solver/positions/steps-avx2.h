/* The kernel of tsr_stepper_list(), for rooms whose tiles can be numbered in a byte. */
#ifndef TSR_SOLVER_POSITIONS_STEPS_AVX2_H
#define TSR_SOLVER_POSITIONS_STEPS_AVX2_H

#include "puzzle/solver/positions/room.h"

typedef struct TsrLanes TsrLanes;

/* NULL if the room is too large. Free it with g_free(). */
TsrLanes *tsr_lanes_new(const TsrRoom *room);

unsigned tsr_lanes_list(const TsrLanes *lanes, const TsrTile *position, TsrSide side,
                        TsrStep *steps);

#endif
