#ifndef TSR_STORE_MERGE_LEVELS_H
#define TSR_STORE_MERGE_LEVELS_H

#include "store/merge/account.h"

/* The text of the merged level. The base may be NULL. */
char *tsr_merge_levels(TsrAccount *account, TsrLevel *const levels[TSR_SIDES], TsrError *error);

#endif
