/* Kept raffles as files that travel. Only a drawn one may, since the others' secrets are secret. */
#ifndef TSR_RAFFLE_KEPT_H
#define TSR_RAFFLE_KEPT_H

#include <tessera/import.h>

#define TSR_RAFFLE_EXTENSION ".raffle"

/* False too for a file that cannot be read. */
bool tsr_raffle_file_is_drawn(const char *path);

/* Adds a drawn raffle's file from elsewhere, whose path there is `source`. If it is undrawn here,
 * it takes that result and is MERGED; otherwise it is ADDED or PRESENT. Another result here is a
 * TSR_ERROR_CONFLICT. */
bool tsr_raffle_take_in(const char *folder, const void *bytes, size_t size, const char *source,
                        TsrOutcome *outcome, TsrError *error);

#endif
