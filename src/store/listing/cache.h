/* The entries of the last listing, for the next to use again where their files are the same. */
#ifndef TSR_STORE_LISTING_CACHE_H
#define TSR_STORE_LISTING_CACHE_H

#include "store/listing/entry.h"

/* A listing begins, gets each entry, and ends by forgetting those that it did not ask for. One that
 * is cancelled need not end. */
void tsr_level_cache_begin(TsrLevelCache *cache, const TsrStore *store);
TsrLevelEntry *tsr_level_cache_entry(TsrLevelCache *cache, TsrLevelFiles *files,
                                     const TsrUuid *uuid);
void tsr_level_cache_end(TsrLevelCache *cache);

#endif
