/* What a series needs: a shape that can be stored, and its codes under a key that is kept. */
#ifndef TSR_CODES_KEYED_H
#define TSR_CODES_KEYED_H

#include <glib.h>
#include <tessera/codes.h>

#include "internal/autoptr.h"

enum {
    TSR_CODE_KEY_SIZE = 16,
};

/* The whole shape as one line of JSON with a format number. It names no preset, file or Unicode
 * table, so it gives the same codes in every later release. The caller frees it. */
char *tsr_shape_serialize(const TsrShape *shape);

/* Fails with TSR_ERROR_TOO_NEW for a later format, and TSR_ERROR_INVALID for damage. */
TsrShape *tsr_shape_deserialize(const char *text, TsrError *error);

/* Another hold on a shape, to be given up with tsr_shape_free(). */
TsrShape *tsr_shape_ref(const TsrShape *shape);

/* Counters run from 0 to one less than this. It is the size of the space, unless that is over
 * 2^53; it is never more than UINT64_MAX. */
uint64_t tsr_shape_capacity(const TsrShape *shape);

/* Fails if libcrypto, as it is configured, lacks something that codes are made with. Call it before
 * making a permutation, whose functions take those things for granted. */
bool tsr_codes_check_ciphers(TsrError *error);

/* Gives each counter a code of its own. A counter whose code a filter leaves out gives none.
 * It never changes, so threads may share it. */
typedef struct TsrPermutation TsrPermutation;

/* Keeps its own hold on the shape. Takes up to 10 ms and 4 MiB for a space near 2^20. */
TsrPermutation *tsr_permutation_new(const TsrShape *shape, const uint8_t key[TSR_CODE_KEY_SIZE]);
void tsr_permutation_free(TsrPermutation *permutation);

/* Finds the least `*end` such that the counters from `first` up to, but not including, `*end` give
 * `count` codes. Without filters that is first + count, at once; with them, it makes the codes and
 * counts. Fails with TSR_ERROR_EXHAUSTED, saying how many are left, if that is too few. */
bool tsr_permutation_span(const TsrPermutation *permutation, uint64_t first, uint64_t count,
                          uint64_t *end, TsrProgressFunc progress, void *data, TsrError *error);

/* A run of the first `count` codes, or TSR_CODES_ALL, of the counters from `first` up to, but not
 * including, `end`. It keeps its own hold on the permutation. */
TsrCodes *tsr_permutation_codes(const TsrPermutation *permutation, uint64_t first, uint64_t end,
                                uint64_t count);

/* Reads a code as tsr_shape_read_code() does, sets its counter, and returns its proper spelling,
 * which the caller frees. Fails with TSR_ERROR_INVALID if the text does not fit the shape or its
 * check character, and with TSR_ERROR_NOT_FOUND if it fits but no counter gives it. */
char *tsr_permutation_find(const TsrPermutation *permutation, const char *typed, uint64_t *counter,
                           TsrError *error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrPermutation, tsr_permutation_free)

#endif
