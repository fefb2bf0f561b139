#ifndef TSR_CODES_BUILDER_BLOCKED_H
#define TSR_CODES_BUILDER_BLOCKED_H

#include <glib.h>
#include <tessera/shape.h>

/* Gives a shape its block list, from each TsrInput in `lists` and, if its flags say so, from the
 * default words. Fails if the shape's fixed text holds a word from one of the lists. */
bool tsr_shape_block_lists(TsrShape *shape, const GPtrArray *lists, TsrError *error);

#endif
