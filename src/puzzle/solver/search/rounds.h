/* What a search stores, and the rounds in which threads work on it.
 *
 * A round has two phases. First some of one side's cheapest entries are cut into slices. Each is
 * expanded, and what the shards plainly have already is dropped. Then each shard takes what is left
 * for it. No two threads share a slice, or a shard that is changing, so nothing is locked, and the
 * result is the same however many there are. */
#ifndef TSR_SOLVER_SEARCH_ROUNDS_H
#define TSR_SOLVER_SEARCH_ROUNDS_H

#include "base/pool.h"
#include "puzzle/solver/search/absorb.h"
#include "puzzle/solver/search/plan.h"
#include "puzzle/solver/search/queue.h"
#include "puzzle/solver/search/slice.h"

enum {
    TSR_MOST_SLICES = 16,
};

typedef struct {
    const TsrRoom *room;
    const TsrSearchPlan *plan;
    TsrKeys keys;
    unsigned words;
    size_t round_words; /* the most that the keys of one round can take */
    TsrShard shards[TSR_SHARDS];
    TsrMeeting meetings[TSR_SHARDS];
    TsrQueue queues[2]; /* by side */
    bool has_goals;     /* all of them; until then, wins are spotted from the start's side */
    TsrPool *pool;
    TsrSlice *slices[TSR_MOST_SLICES];

    /* This round. */
    const uint64_t *input;
    size_t input_count;
    unsigned slice_count;
    TsrExpansion expansion;
    size_t lines[TSR_SHARDS];
    unsigned meeting_cost; /* 0 until meetings are all that is sought */
} TsrRounds;

void tsr_rounds_init(TsrRounds *rounds, const TsrRoom *room, const TsrSearchPlan *plan);
void tsr_rounds_clear(TsrRounds *rounds);

/* Whether the budget has room for this many bytes beside what the rounds hold. */
bool tsr_rounds_leave_room(const TsrRounds *rounds, uint64_t bytes);

/* Adds a position by hand. It is stored by the next tsr_rounds_store(). */
void tsr_rounds_put(TsrRounds *rounds, const TsrTile *position, uint64_t label);

/* Each of the rest is false if there is no memory. */
bool tsr_rounds_store(TsrRounds *rounds);

/* Takes some entries from the side's queue, and stores and queues what is new one move on. */
bool tsr_rounds_expand(TsrRounds *rounds, TsrSide side);

/* Takes some entries from the side's queue, and stores nothing. Appends to `meetings` those at
 * which the two sides meet for `cost` in all, or with `look_ahead` such entries one move on,
 * unless they are in the queue themselves. */
bool tsr_rounds_find_meetings(TsrRounds *rounds, TsrSide side, bool look_ahead, unsigned cost,
                              TsrEntries *meetings);

#endif
