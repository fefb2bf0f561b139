/* The method `permute`: the codes of a permutation, in the order of their counters. */
#ifndef TSR_CODES_METHODS_PERMUTE_H
#define TSR_CODES_METHODS_PERMUTE_H

#include "codes/methods/maker.h"
#include "codes/methods/permutation.h"

/* For the counters from `first` up to, but not including, `end`. `count` is how many codes the run
 * is for. It keeps its own hold on the permutation. */
TsrMaker *tsr_permute_maker(const TsrPermutation *permutation, uint64_t first, uint64_t end,
                            uint64_t count);

#endif
