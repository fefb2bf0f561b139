#ifndef TSR_SOLVER_SEARCH_TRACE_H
#define TSR_SOLVER_SEARCH_TRACE_H

#include "puzzle/solver/positions/keys.h"
#include "puzzle/solver/search/shard.h"

/* The keys of a way from the room's start, through the packed position at which the two sides met,
 * to a win. */
GArray *tsr_trace_keys(const TsrKeys *keys, TsrMetric metric, const TsrShard *shards,
                       const uint64_t *meeting);

/* The slides (TsrSlide, of which only the cells are set) that lead from the room's start, which is
 * the way's first key, through the rest. */
GArray *tsr_trace_slides(const TsrKeys *keys, const GArray *way);

#endif
