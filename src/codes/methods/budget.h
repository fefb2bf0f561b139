/* The memory that shuffle and draw may take. */
#ifndef TSR_CODES_METHODS_BUDGET_H
#define TSR_CODES_METHODS_BUDGET_H

#include <tessera/base.h>

/* Zeroed memory within a budget, of which `held` bytes are in use. `method` is for the message. */
void *tsr_budget_allocate(__uint128_t bytes, uint64_t held, uint64_t budget, const char *method,
                          TsrError *error);

#endif
