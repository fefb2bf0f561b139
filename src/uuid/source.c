#include "uuid/source.h"

#include <openssl/evp.h>
#include <string.h>
#include <tessera/random.h>

#include "base/abort.h"
#include "base/error.h"
#include "base/machine.h"
#include "base/process.h"
#include "uuid/fields.h"

/* Version 7's counter has 42 bits, and starts each millisecond in the lower half of them. */
#define COUNTER_END (UINT64_C(1) << 42)

enum {
    SEQUENCES = 1 << 14,
    LEVEL_CHANCE_SIZE = 32,
};

struct TsrUuidSource {
    TsrUuidKind kind;
    TsrRandom *random;
    TsrClockFunc clock;
    unsigned generation; /* of the process that chose the node and the counter */
    uint64_t last_time;  /* in ticks, or for version 7 in milliseconds */
    uint64_t counter;
    unsigned sequence;
    uint8_t node[TSR_UUID_NODE_SIZE];
    EVP_MD *sha256;
};

static void draw_node_and_sequence(TsrUuidSource *source)
{
    source->sequence = (unsigned)tsr_random_below(source->random, SEQUENCES);
    tsr_random_bytes(source->random, source->node, sizeof source->node);
    source->node[0] |= TSR_UUID_RANDOM_NODE;
}

/* Takes a node, a clock sequence and a counter that no other source is likely to have. */
static void start_afresh(TsrUuidSource *source)
{
    source->generation = tsr_process_generation();
    source->counter = COUNTER_END;
    draw_node_and_sequence(source);
}

static bool set_up(TsrUuidSource *source, TsrError *error)
{
    if (source->kind == TSR_UUID_KIND_V3 || source->kind == TSR_UUID_KIND_V5)
        return TSR_FAIL(error, TSR_ERROR_INVALID, "versions 3 and 5 are made from a name");
    if ((unsigned)source->kind > TSR_UUID_KIND_V5)
        return TSR_FAIL(error, TSR_ERROR_INVALID, "%d is no kind of UUID", source->kind);
    source->random = tsr_random_new(NULL, error);
    if (!source->random)
        return false;
    start_afresh(source);
    if (source->kind == TSR_UUID_KIND_V1 || source->kind == TSR_UUID_KIND_LEVEL)
        tsr_machine_mac_address(source->node);
    if (source->kind != TSR_UUID_KIND_LEVEL)
        return true;
    source->sha256 = EVP_MD_fetch(NULL, "SHA256", NULL);
    return source->sha256 || TSR_FAIL(error, TSR_ERROR_SYSTEM, "libcrypto does not offer SHA-256");
}

TsrUuidSource *tsr_uuid_source_new(TsrUuidKind kind, TsrError *error)
{
    TsrUuidSource *source = g_new0(TsrUuidSource, 1);
    source->kind = kind;
    source->clock = g_get_real_time;
    if (!set_up(source, error))
        g_clear_pointer(&source, tsr_uuid_source_free);
    return source;
}

void tsr_uuid_source_free(TsrUuidSource *source)
{
    if (!source)
        return;
    tsr_random_free(source->random);
    EVP_MD_free(source->sha256);
    g_free(source);
}

void tsr_uuid_source_set_clock(TsrUuidSource *source, TsrClockFunc clock)
{
    source->clock = clock;
}

static TsrUuid next_level(TsrUuidSource *source, int64_t microseconds)
{
    uint8_t input[sizeof source->node + sizeof microseconds + LEVEL_CHANCE_SIZE];
    memcpy(input, source->node, sizeof source->node);
    memcpy(input + sizeof source->node, &microseconds, sizeof microseconds);
    tsr_random_bytes(source->random, input + sizeof input - LEVEL_CHANCE_SIZE, LEVEL_CHANCE_SIZE);
    unsigned char digest[EVP_MAX_MD_SIZE];
    if (EVP_Digest(input, sizeof input, digest, NULL, source->sha256, NULL) != 1)
        tsr_abort_broken_crypto();
    TsrUuid uuid;
    memcpy(uuid.bytes, digest, sizeof uuid.bytes);
    tsr_uuid_stamp(&uuid, 4);
    return uuid;
}

/* The time alone keeps a source's UUIDs apart and in order. So version 6 can draw the rest afresh,
 * as RFC 9562, section 5.6 advises, and nothing but the time links two of them. */
static TsrUuid next_gregorian(TsrUuidSource *source, int64_t microseconds)
{
    if (source->kind == TSR_UUID_KIND_V6)
        draw_node_and_sequence(source);
    uint64_t now = (uint64_t)(microseconds * 10 + TSR_UUID_TICKS_AT_1970);
    source->last_time = MAX(now, source->last_time + 1);
    return tsr_uuid_gregorian(source->kind == TSR_UUID_KIND_V1 ? 1 : 6, source->last_time,
                              source->sequence, source->node);
}

/* RFC 9562, section 6.2, method 1. */
static TsrUuid next_unix(TsrUuidSource *source, int64_t microseconds)
{
    uint64_t now = (uint64_t)MAX(microseconds, 0) / 1000;
    if (now > source->last_time || ++source->counter >= COUNTER_END) {
        source->last_time = MAX(now, source->last_time + 1);
        source->counter = tsr_random_below(source->random, COUNTER_END / 2);
    }
    uint32_t chance = (uint32_t)tsr_random_below(source->random, 0);
    return tsr_uuid_unix(source->last_time, source->counter, chance);
}

void tsr_uuid_source_next(TsrUuidSource *source, TsrUuid *uuids, size_t count)
{
    if (source->kind == TSR_UUID_KIND_V4) {
        tsr_random_bytes(source->random, uuids, count * sizeof *uuids);
        for (size_t i = 0; i < count; i++)
            tsr_uuid_stamp(&uuids[i], 4);
        return;
    }
    /* A child gives up even the MAC address: 14 bits of clock sequence are too few to keep it
     * apart from its parent. */
    if (source->generation != tsr_process_generation())
        start_afresh(source);
    int64_t now = source->clock();
    for (size_t i = 0; i < count; i++) {
        if (source->kind == TSR_UUID_KIND_V7)
            uuids[i] = next_unix(source, now);
        else if (source->kind == TSR_UUID_KIND_LEVEL)
            uuids[i] = next_level(source, now);
        else
            uuids[i] = next_gregorian(source, now);
    }
}

bool tsr_uuid_make(TsrUuidKind kind, TsrUuid *uuid, TsrError *error)
{
    TsrUuidSource *source = tsr_uuid_source_new(kind, error);
    if (!source)
        return false;
    tsr_uuid_source_next(source, uuid, 1);
    tsr_uuid_source_free(source);
    return true;
}
