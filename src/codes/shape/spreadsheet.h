#ifndef TSR_CODES_SHAPE_SPREADSHEET_H
#define TSR_CODES_SHAPE_SPREADSHEET_H

#include <stdbool.h>

/* Whether a spreadsheet might take this text for a number, a date, a time or a formula. Stored
 * series depend on every answer, so a different rule needs a new flag. */
bool tsr_spreadsheet_would_change(const char *code);

#endif
