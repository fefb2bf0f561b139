/* The one source of chance: an AES-256-CTR stream.
 *
 * Threads: a generator belongs to one thread at a time. */
#ifndef TESSERA_RANDOM_H
#define TESSERA_RANDOM_H

#include <tessera/base.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct TsrRandom TsrRandom;

/* With a NULL seed the operating system keys the generator, and keys it again in the child after
 * a fork. With a seed it gives the same stream on every platform and in every release.
 * The caller frees the result. */
TSR_API TsrRandom *tsr_random_new(const char *seed, TsrError *error);
TSR_API void tsr_random_free(TsrRandom *random);

/* The next `size` bytes of the stream. */
TSR_API void tsr_random_bytes(TsrRandom *random, void *bytes, size_t size);

/* A whole number from 0 to bound - 1, each equally likely. A bound of 0 stands for 2^64. */
TSR_API uint64_t tsr_random_below(TsrRandom *random, uint64_t bound);

/* A multiple of 2^-53 that is at least 0 and less than 1, each equally likely. */
TSR_API double tsr_random_fraction(TsrRandom *random);

#ifdef __cplusplus
}
#endif

#endif
