/* Tells a row that names the columns from a row of entries. */
#ifndef TSR_TABLE_BODY_HEADER_H
#define TSR_TABLE_BODY_HEADER_H

#include "table/table.h"

/* The further down a row is, the more it takes, since a false header loses the people round it. */
typedef enum {
    TSR_PLACE_TOP,      /* no row of several cells is above it, but for titles */
    TSR_PLACE_PREAMBLE, /* near the top, and no table of people has begun */
    TSR_PLACE_BODY,
} TsrHeaderPlace;

/* For a row of several cells. */
bool tsr_is_header(const TsrGrid *grid, size_t row, TsrHeaderPlace place);

/* For a row of one cell. At the top, it has nothing but titles above it. */
bool tsr_is_lone_header(const TsrGrid *grid, size_t row, bool at_top);

bool tsr_row_has_value(const TsrGrid *grid, size_t row);

/* Does the row hold a heading that the user has chosen? */
bool tsr_header_is_chosen(const TsrGrid *grid, size_t row, const TsrTableChoices *choices);

/* The column whose heading says that it holds people, or TSR_NONE. */
size_t tsr_header_find_people(const TsrGrid *grid, size_t row);

bool tsr_header_is_repeated(const TsrGrid *grid, size_t header, size_t row);

#endif
