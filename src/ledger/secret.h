#ifndef TSR_LEDGER_SECRET_H
#define TSR_LEDGER_SECRET_H

#include <tessera/base.h>

/* `size` bytes of the system's randomness, in hex. The caller frees the result. */
char *tsr_new_secret(size_t size, TsrError *error);

#endif
