/* Numbers for people. The caller frees each result. */
#ifndef VIEW_WORDING_NUMBERS_H
#define VIEW_WORDING_NUMBERS_H

#include <stdint.h>

/* Decimal digits with commas between the thousands. */
char *view_grouped_digits(const char *digits);
char *view_grouped_count(uint64_t count);

#endif
