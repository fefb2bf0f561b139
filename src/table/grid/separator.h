/* Finds what separates the cells of a text, if anything does. */
#ifndef TSR_TABLE_GRID_SEPARATOR_H
#define TSR_TABLE_GRID_SEPARATOR_H

#include "table/grid/csv.h"

typedef struct {
    int separator;       /* or TSR_ONE_COLUMN */
    bool is_export;      /* it has headings that we know, and no spaces after its commas */
    bool is_one_row;     /* of entries, as "Ada, Ben, Cleo" is */
    bool is_punctuation; /* there is none, but some labels hold one, as "Moss, Ada" does */
} TsrSeparation;

/* With `columns_wanted`, the user has chosen a column, so there are likely to be some. */
TsrSeparation tsr_separation_of(const char *text, bool columns_wanted);

#endif
