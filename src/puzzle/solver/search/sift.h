/* Most entries are repeats. A look at the home line alone finds nearly all of those, with no branch
 * to mispredict, and changes nothing, so any number of threads may sift at once. */
#ifndef TSR_SOLVER_SEARCH_SIFT_H
#define TSR_SOLVER_SEARCH_SIFT_H

#include "puzzle/solver/search/shard.h"

/* Finds each entry's home line, and starts to bring it from memory. */
void tsr_sift_fetch(const TsrShard *shards, const uint64_t *entries, size_t count,
                    const uint64_t **lines, unsigned words);

/* Lists the indexes of the entries that are not in their lines at no more than their cost, and
 * returns how many there are. */
size_t tsr_sift_repeats(const uint64_t *const *lines, const uint64_t *entries, size_t count,
                        uint32_t *kept, unsigned words);

/* Drops from `count` such indexes those whose line shows that neither side has reached them, and
 * returns how many are left. */
size_t tsr_sift_strangers(const uint64_t *const *lines, const uint64_t *entries, size_t count,
                          uint32_t *kept, unsigned words);

#endif
