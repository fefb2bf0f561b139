#ifndef TSR_SOLVER_TRACE_H
#define TSR_SOLVER_TRACE_H

#include "puzzle/solver/table.h"

/* Appends to `slides` (TsrSlide, of which only the cells are set) a way from the room's start,
 * through the entry at which the two sides met, to a win. */
void tsr_trace(const TsrRoom *room, TsrMetric metric, const TsrShard *table,
               const uint64_t *meeting, GArray *slides);

#endif
