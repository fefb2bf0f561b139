/* Puts a shape together, with its reader and its spelling, and keeps it while it is held. */
#ifndef TSR_CODES_BUILDER_ASSEMBLE_H
#define TSR_CODES_BUILDER_ASSEMBLE_H

#include "codes/shape/shape.h"

/* A shape without filters or notes, from valid parts. It takes over both arrays. */
TsrShape *tsr_shape_assemble(GPtrArray *elements, GPtrArray *gaps, unsigned flags);

/* Another hold on a shape, to be given up with tsr_shape_free(). */
TsrShape *tsr_shape_ref(const TsrShape *shape);

#endif
