/* Levels and their progress. What the store lacks is copied byte for byte. A level that differs
 * from the store's is staged, for the store's import to keep both. */
#ifndef TSR_BACKUP_LEVELS_H
#define TSR_BACKUP_LEVELS_H

#include "backup/merge.h"

bool tsr_merge_level(const TsrIncoming *incoming, TsrError *error);
bool tsr_merge_progress(const TsrIncoming *incoming, TsrError *error);

/* Imports what has been staged. */
bool tsr_merge_staged(TsrMerge *merge, TsrProgressFunc progress, void *data, TsrError *error);

#endif
