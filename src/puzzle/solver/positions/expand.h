/* Turns entries into the entries one move away, sorted by shard. */
#ifndef TSR_SOLVER_POSITIONS_EXPAND_H
#define TSR_SOLVER_POSITIONS_EXPAND_H

#include "puzzle/solver/positions/fields.h"
#include "puzzle/solver/positions/steps.h"

/* It belongs to one thread at a time. */
typedef struct {
    const TsrRoom *room;
    TsrLayout layout;
    TsrMetric metric;
    TsrStepper stepper;

    /* Where keys are one word. */
    TsrFields fields;
    TsrSpan groups[64], groups_so_far[64]; /* by block: its group, and that as far as the block */
    TsrPair *spread;                       /* by pair of symmetries, then tile */
    uint64_t *keys;                        /* by step */

    TsrEntries out[TSR_SHARDS];
    bool out_of_memory;
} TsrExpander;

TsrExpander *tsr_expander_new(const TsrRoom *room, TsrMetric metric);
void tsr_expander_free(TsrExpander *expander);

/* Puts one position among the output. */
void tsr_expander_put(TsrExpander *expander, const TsrTile *position, uint64_t label);

/* Puts an entry among the output as it is. */
void tsr_expander_put_entry(TsrExpander *expander, const uint64_t *entry);

/* Puts the entry's neighbours among the output. With `spot_wins`, one that wins is put there a
 * second time, as a goal. */
void tsr_expander_expand(TsrExpander *expander, const uint64_t *entry, bool spot_wins);

#endif
