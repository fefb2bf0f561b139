#ifndef TSR_BACKUP_ORDER_H
#define TSR_BACKUP_ORDER_H

#include "backup/merge.h"

/* A store that nobody has arranged takes the backup's order. For any other it is staged, and the
 * import puts what is on no page yet after the last. */
bool tsr_merge_order(const TsrIncoming *incoming, TsrError *error);

#endif
