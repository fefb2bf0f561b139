/* The codes of a shape under a key that is kept, as a series needs them. */
#ifndef TSR_CODES_METHODS_PERMUTATION_H
#define TSR_CODES_METHODS_PERMUTATION_H

#include "codes/cipher/key.h"
#include "codes/text/chunk.h"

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

/* Reads a code as tsr_shape_read_code() does, sets its counter, and returns its proper spelling,
 * which the caller frees. Fails with TSR_ERROR_INVALID if the text does not fit the shape or its
 * check character, and with TSR_ERROR_NOT_FOUND if it fits but no counter gives it. */
char *tsr_permutation_find(const TsrPermutation *permutation, const char *typed, uint64_t *counter,
                           TsrError *error);

/* Another hold, to be given up with tsr_permutation_free(). */
TsrPermutation *tsr_permutation_ref(const TsrPermutation *permutation);
const TsrShape *tsr_permutation_shape(const TsrPermutation *permutation);

/* What one thread needs to turn counters into text. */
typedef struct TsrPress TsrPress;

/* For chunks of up to `most` codes. The permutation must outlive it. */
TsrPress *tsr_press_new(const TsrPermutation *permutation, size_t most);
void tsr_press_free(TsrPress *press);

/* Replaces a chunk's text with the codes of `count` counters from `first` on. */
void tsr_press_print(TsrPress *press, uint64_t first, size_t count, TsrChunk *chunk);

/* As tsr_permutation_find(), and much quicker for many codes. */
char *tsr_press_find(TsrPress *press, const char *typed, uint64_t *counter, TsrError *error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrPermutation, tsr_permutation_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrPress, tsr_press_free)

#endif
