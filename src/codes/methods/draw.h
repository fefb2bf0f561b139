/* The method `draw`: codes at random, without those that have come up before. */
#ifndef TSR_CODES_METHODS_DRAW_H
#define TSR_CODES_METHODS_DRAW_H

#include "codes/methods/maker.h"

/* `count` is how many codes the run is for, and `memory` its budget. The shape must outlive it. */
TsrMaker *tsr_draw_maker(const TsrShape *shape, const uint8_t *key, uint64_t count, uint64_t memory,
                         TsrError *error);

#endif
