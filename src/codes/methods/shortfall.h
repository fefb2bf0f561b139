/* When there are fewer codes than were asked for. */
#ifndef TSR_CODES_METHODS_SHORTFALL_H
#define TSR_CODES_METHODS_SHORTFALL_H

#include "codes/text/chunk.h"

/* How many codes in a row the filters may leave out before the search for more is given up. A small
 * space is searched to its end. */
uint64_t tsr_shape_patience(const TsrShape *shape);

/* The codes in a row that the filters have left out. */
typedef struct {
    bool follows_a_code; /* so that some are known to pass */
    uint64_t tried;
    uint64_t spelled;
} TsrDrought;

void tsr_drought_note(TsrDrought *drought, const TsrChunk *chunk);

/* Whether to give up: once patience runs out, or sooner if codes are long and none has ever passed.
 */
bool tsr_drought_is_hopeless(TsrDrought drought, const TsrShape *shape);

/* Each sets TSR_ERROR_EXHAUSTED, says how many codes there were, and is false. */
bool tsr_fail_small_space(uint64_t size, uint64_t wanted, TsrError *error);
bool tsr_fail_too_few_pass(uint64_t passed, uint64_t wanted, TsrError *error);
bool tsr_fail_too_few_left(uint64_t left, uint64_t wanted, TsrError *error);
bool tsr_fail_at_most_left(uint64_t left, uint64_t wanted, TsrError *error);
bool tsr_fail_drought(uint64_t passed, uint64_t drought, TsrError *error);

#endif
