/* Codes and their shapes, in figures for people. The caller frees each result. */
#ifndef VIEW_CODES_WORDING_H
#define VIEW_CODES_WORDING_H

#include <tessera/shape.h>

/* "1 code" or "2,500 codes". */
char *view_count_of_codes(uint64_t count);
char *view_counted(uint64_t count, const char *noun);

/* The number of a row, padded to the width of the last. */
char *view_row_number(unsigned index, uint64_t rows);

/* "code" or "codes", to follow the size of the shape's space. Borrowed. */
const char *view_space_noun(const TsrShape *shape);

/* "62 elements in 11 slots". */
char *view_shape_makeup(const TsrShape *shape);

/* "1 in 3,844", for one guess once `count` codes are out. Vast odds get a power of ten. */
char *view_guess_odds(const TsrShape *shape, uint64_t count);

#endif
