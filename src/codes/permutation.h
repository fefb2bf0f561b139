/* A permutation at work. */
#ifndef TSR_CODES_PERMUTATION_H
#define TSR_CODES_PERMUTATION_H

#include "codes/batch.h"

TsrPermutation *tsr_permutation_ref(const TsrPermutation *permutation);
const TsrShape *tsr_permutation_shape(const TsrPermutation *permutation);

/* What one thread needs to turn counters into text. */
typedef struct TsrPress TsrPress;

/* For chunks of up to `most` codes. The permutation must outlive it. */
TsrPress *tsr_press_new(const TsrPermutation *permutation, size_t most);
void tsr_press_free(TsrPress *press);

/* Replaces a chunk's text with the codes of `count` counters from `first` on. */
void tsr_press_print(TsrPress *press, uint64_t first, size_t count, TsrChunk *chunk);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrPress, tsr_press_free)

#endif
