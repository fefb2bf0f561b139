#ifndef TSR_CODES_BUILDER_EXCLUDE_H
#define TSR_CODES_BUILDER_EXCLUDE_H

#include <tessera/shape.h>

#include "table/lines.h"

/* Leaves out each code of the list that fits the shape, and adds a note on the lines that don't. */
void tsr_shape_exclude_list(TsrShape *shape, const TsrInput *list);

#endif
