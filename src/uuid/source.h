#ifndef TSR_UUID_SOURCE_H
#define TSR_UUID_SOURCE_H

#include <tessera/uuid.h>

/* Microseconds since the start of 1970, as from g_get_real_time(). */
typedef int64_t (*TsrClockFunc)(void);

/* Replaces the system's clock, so that a test can stop it or turn it back. */
void tsr_uuid_source_set_clock(TsrUuidSource *source, TsrClockFunc clock);

#endif
