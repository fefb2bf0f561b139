/* The stamp on a level that a pack brought. By it a later edition knows whether the player has
 * changed the level. It is in the level's own file, so that the two are written in one step. */
#ifndef TSR_STORE_PACK_STAMP_H
#define TSR_STORE_PACK_STAMP_H

#include "store/format/level.h"

void tsr_level_stamp(TsrLevel *level, int64_t made);

/* Of a level in the store and a stamped one from a pack: did the first arrive as the second is? */
bool tsr_level_arrived_as(const TsrLevel *stored, const TsrLevel *level);

/* Is the first from a later edition than the second? */
bool tsr_level_is_later(const TsrLevel *level, const TsrLevel *other);

/* Is it as a pack brought it? */
bool tsr_level_is_as_stamped(const TsrLevel *stored);

#endif
