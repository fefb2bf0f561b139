#ifndef TSR_STORE_SWEEP_H
#define TSR_STORE_SWEEP_H

#include "store/store.h"

/* Deletes, as far as it can, the temporary files that killed writers left. Needs the lock. */
void tsr_store_sweep(const TsrStore *store);

#endif
