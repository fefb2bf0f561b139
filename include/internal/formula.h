#ifndef TSR_INTERNAL_FORMULA_H
#define TSR_INTERNAL_FORMULA_H

#include <stdbool.h>

/* Whether a spreadsheet runs a cell that starts with this byte as a formula. */
static inline bool tsr_starts_formula(char first)
{
    return first == '=' || first == '+' || first == '-' || first == '@';
}

#endif
