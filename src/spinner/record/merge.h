#ifndef TSR_SPINNER_RECORD_MERGE_H
#define TSR_SPINNER_RECORD_MERGE_H

#include <tessera/record.h>

/* Adds to `ours` what only `theirs` knows, and tells whether there was any. Doing it again adds
 * nothing. */
bool tsr_record_merge(TsrRecord *ours, const TsrRecord *theirs);

#endif
