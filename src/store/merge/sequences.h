#ifndef TSR_STORE_MERGE_SEQUENCES_H
#define TSR_STORE_MERGE_SEQUENCES_H

#include "store/merge/account.h"

/* The text of the merged sequence.json. */
char *tsr_merge_sequences(TsrAccount *account, TsrSequence *const sequences[TSR_SIDES],
                          TsrError *error);

#endif
