#ifndef TSR_CODES_BUILDER_AMBIGUITY_H
#define TSR_CODES_BUILDER_AMBIGUITY_H

#include <tessera/shape.h>

/* Proves that two different choices of elements never spell the same code, or fails and names the
 * pair of elements where two spellings would part. */
bool tsr_shape_check_unambiguous(const TsrShape *shape, TsrError *error);

#endif
