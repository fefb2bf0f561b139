/* A shape as a ledger stores it: whole, or with the excluded codes kept apart. */
#ifndef TSR_CODES_BUILDER_STORED_H
#define TSR_CODES_BUILDER_STORED_H

#include <tessera/shape.h>

/* The whole shape as one line of JSON with a format number. It names no preset, file or Unicode
 * table, so it gives the same codes in every later release. The caller frees it. */
char *tsr_shape_serialize(const TsrShape *shape);

/* Fails with TSR_ERROR_TOO_NEW for a later format, and TSR_ERROR_INVALID for damage. */
TsrShape *tsr_shape_deserialize(const char *text, TsrError *error);

/* As tsr_shape_serialize(), but any list of excluded codes is left empty. */
char *tsr_shape_serialize_outline(const TsrShape *shape);

/* The excluded codes in no order, and then NULL. The caller frees only the array. */
const char **tsr_shape_list_excluded(const TsrShape *shape, unsigned *count);

#endif
