/* One thread's share of a round's first phase, in which the shards are only read. */
#ifndef TSR_SOLVER_SEARCH_SLICE_H
#define TSR_SOLVER_SEARCH_SLICE_H

#include "puzzle/solver/positions/fan.h"
#include "puzzle/solver/search/shard.h"

typedef struct {
    const TsrShard *shards;
    TsrStepper stepper;
    /* One fan is made while the other's lines come from memory. */
    TsrFan fans[2];
    const uint64_t **lines[2];
    uint32_t *kept; /* of a fan's entries, by index */

    TsrEntries out[TSR_SHARDS]; /* pairs, as tsr_absorb() takes them */
    bool out_of_memory;
} TsrSlice;

TsrSlice *tsr_slice_new(const TsrKeys *keys, TsrMetric metric, const TsrShard *shards);
void tsr_slice_free(TsrSlice *slice);

/* How many words its arrays of entries take. */
size_t tsr_slice_words(const TsrSlice *slice);

/* Puts one position among the output. */
void tsr_slice_put(TsrSlice *slice, const TsrTile *position, uint64_t label);

/* Expands `count` packed positions with the same label, and puts the results among the output.
 * After a move, it leaves out most of those that their side has at no more than their cost, and
 * with `only_known` most that neither side has. */
void tsr_slice_expand(TsrSlice *slice, const uint64_t *input, size_t count, TsrExpansion expansion,
                      bool only_known);

#endif
