/* Where each version keeps its fields. */
#ifndef TSR_UUID_FIELDS_H
#define TSR_UUID_FIELDS_H

#include <tessera/uuid.h>

/* Versions 1 and 6 count ticks of 100 ns from 15 October 1582. */
#define TSR_UUID_TICKS_AT_1970 INT64_C(122192928000000000)

enum {
    TSR_UUID_TICKS_PER_SECOND = 10000000,
    TSR_UUID_TICKS_PER_MS = 10000,
    TSR_UUID_RANDOM_NODE = 0x01, /* the multicast bit, which no interface's own address has */
};

/* Overwrites the six bits that give the version and the variant. */
static inline void tsr_uuid_stamp(TsrUuid *uuid, unsigned version)
{
    uuid->bytes[6] = (uint8_t)((uuid->bytes[6] & 0x0F) | version << 4);
    uuid->bytes[8] = (uint8_t)((uuid->bytes[8] & 0x3F) | 0x80);
}

/* Version 1 or 6, from 60 bits of ticks and a clock sequence of 14. */
TsrUuid tsr_uuid_gregorian(unsigned version, uint64_t ticks, unsigned sequence,
                           const uint8_t node[TSR_UUID_NODE_SIZE]);

/* Version 7, from 48 bits of time, then 42 bits of counter and 32 of chance. */
TsrUuid tsr_uuid_unix(uint64_t milliseconds, uint64_t counter, uint32_t chance);

#endif
