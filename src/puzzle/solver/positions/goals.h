/* The positions that win. There are many where some blocks are not needed on plates. */
#ifndef TSR_SOLVER_POSITIONS_GOALS_H
#define TSR_SOLVER_POSITIONS_GOALS_H

#include "puzzle/solver/positions/room.h"

/* Returns false to stop. */
typedef bool (*TsrGoalFunc)(const TsrTile *position, void *data);

/* Calls `func`, which may be NULL, for each. Returns false if it was stopped, or had to try a
 * block on a tile more than `effort` times. */
bool tsr_room_visit_goals(const TsrRoom *room, uint64_t effort, TsrGoalFunc func, void *data);

#endif
