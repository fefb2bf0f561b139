/* The named scores of another game, as a progress file keeps them under one fingerprint. */
#ifndef TSR_STORE_FORMAT_BESTS_H
#define TSR_STORE_FORMAT_BESTS_H

#include <tessera/other-game.h>

#include "base/json.h"

struct TsrBest {
    const char *name;
    double value;
    TsrScoreOrder order;
    const char *replay; /* may be NULL */
};

/* In each of these, `kept` is what the file has under a fingerprint. */

bool tsr_bests_check(const json_t *kept, TsrError *error);

/* Of TsrBest, whose text is borrowed from `kept`, which may be NULL. */
GArray *tsr_bests_read(const json_t *kept);

typedef enum {
    TSR_BEST_OTHER_ORDER, /* the two can't be compared */
    TSR_BEST_NO_BETTER,
    TSR_BEST_ADDS_REPLAY,
    TSR_BEST_NEW,
} TsrBestStanding;

TsrBestStanding tsr_bests_compare(const json_t *kept, const TsrBest *score);

/* Keeps the score if it is new or adds a replay, and returns whether it did. */
bool tsr_bests_offer(json_t *kept, const TsrBest *score);

#endif
