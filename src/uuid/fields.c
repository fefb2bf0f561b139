#include "uuid/fields.h"

#include <glib.h>
#include <string.h>

enum {
    NODE_OFFSET = 10,
};

static void put_half(TsrUuid *uuid, size_t offset, uint64_t half)
{
    half = GUINT64_TO_BE(half);
    memcpy(uuid->bytes + offset, &half, sizeof half);
}

static uint64_t half_at(const TsrUuid *uuid, size_t offset)
{
    uint64_t half;
    memcpy(&half, uuid->bytes + offset, sizeof half);
    return GUINT64_FROM_BE(half);
}

TsrUuid tsr_uuid_gregorian(unsigned version, uint64_t ticks, unsigned sequence,
                           const uint8_t node[TSR_UUID_NODE_SIZE])
{
    TsrUuid uuid;
    if (version == 1)
        put_half(&uuid, 0, ticks << 32 | (ticks >> 32 & 0xFFFF) << 16 | (ticks >> 48 & 0xFFF));
    else
        put_half(&uuid, 0, ticks >> 12 << 16 | (ticks & 0xFFF));
    put_half(&uuid, 8, (uint64_t)sequence << 48);
    memcpy(uuid.bytes + NODE_OFFSET, node, TSR_UUID_NODE_SIZE);
    tsr_uuid_stamp(&uuid, version);
    return uuid;
}

TsrUuid tsr_uuid_unix(uint64_t milliseconds, uint64_t counter, uint32_t chance)
{
    TsrUuid uuid;
    put_half(&uuid, 0, milliseconds << 16 | (counter >> 30 & 0xFFF));
    put_half(&uuid, 8, counter << 32 | chance);
    tsr_uuid_stamp(&uuid, 7);
    return uuid;
}

TsrUuidVariant tsr_uuid_variant(const TsrUuid *uuid)
{
    uint64_t high = half_at(uuid, 0);
    uint64_t low = half_at(uuid, 8);
    if ((high | low) == 0)
        return TSR_UUID_VARIANT_NIL;
    if ((high & low) == UINT64_MAX)
        return TSR_UUID_VARIANT_MAX;
    if (uuid->bytes[8] < 0x80)
        return TSR_UUID_VARIANT_NCS;
    if (uuid->bytes[8] < 0xC0)
        return TSR_UUID_VARIANT_RFC;
    return uuid->bytes[8] < 0xE0 ? TSR_UUID_VARIANT_MICROSOFT : TSR_UUID_VARIANT_RESERVED;
}

int tsr_uuid_version(const TsrUuid *uuid)
{
    return tsr_uuid_variant(uuid) == TSR_UUID_VARIANT_RFC ? uuid->bytes[6] >> 4 : -1;
}

bool tsr_uuid_time(const TsrUuid *uuid, int64_t *seconds, uint32_t *nanoseconds)
{
    uint64_t high = half_at(uuid, 0);
    uint64_t ticks;
    switch (tsr_uuid_version(uuid)) {
    case 1:
        ticks = (high & 0xFFF) << 48 | (high >> 16 & 0xFFFF) << 32 | high >> 32;
        break;
    case 6:
        ticks = high >> 16 << 12 | (high & 0xFFF);
        break;
    case 7:
        ticks = (high >> 16) * TSR_UUID_TICKS_PER_MS + TSR_UUID_TICKS_AT_1970;
        break;
    default:
        return false;
    }
    *seconds = (int64_t)(ticks / TSR_UUID_TICKS_PER_SECOND) -
               TSR_UUID_TICKS_AT_1970 / TSR_UUID_TICKS_PER_SECOND;
    *nanoseconds = (uint32_t)(ticks % TSR_UUID_TICKS_PER_SECOND * 100);
    return true;
}

bool tsr_uuid_node(const TsrUuid *uuid, uint8_t node[TSR_UUID_NODE_SIZE], bool *is_mac)
{
    int version = tsr_uuid_version(uuid);
    if (version != 1 && version != 2 && version != 6)
        return false;
    memcpy(node, uuid->bytes + NODE_OFFSET, TSR_UUID_NODE_SIZE);
    *is_mac = !(node[0] & TSR_UUID_RANDOM_NODE);
    return true;
}
