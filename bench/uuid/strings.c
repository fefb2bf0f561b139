/* Prints the processor time, in nanoseconds, that one version 4 UUID takes as a string: first from
 * Tessera, then from libuuid. Both are asked for one at a time. */
#include <stdio.h>
#include <tessera/uuid.h>
#include <time.h>
#include <uuid.h>

enum {
    ROUNDS = 5,
    OUR_COUNT = 5000000,
    THEIR_COUNT = 100000,
};

static double nanoseconds_each(clock_t start, int count)
{
    return (double)(clock() - start) * 1e9 / CLOCKS_PER_SEC / count;
}

static double time_tessera(TsrUuidSource *source, char *text)
{
    clock_t start = clock();
    for (int i = 0; i < OUR_COUNT; i++) {
        TsrUuid uuid;
        tsr_uuid_source_next(source, &uuid, 1);
        tsr_uuid_format(&uuid, text);
    }
    return nanoseconds_each(start, OUR_COUNT);
}

static double time_libuuid(char *text)
{
    clock_t start = clock();
    for (int i = 0; i < THEIR_COUNT; i++) {
        uuid_t uuid;
        uuid_generate_random(uuid);
        uuid_unparse_lower(uuid, text);
    }
    return nanoseconds_each(start, THEIR_COUNT);
}

int main(void)
{
    TsrUuidSource *source = tsr_uuid_source_new(TSR_UUID_KIND_V4, NULL);
    if (!source)
        return 1;
    char text[TSR_UUID_TEXT_SIZE];
    for (int round = 0; round < ROUNDS; round++) {
        double ours = time_tessera(source, text);
        printf("%f %f\n", ours, time_libuuid(text));
    }
    tsr_uuid_source_free(source);
    return 0;
}
