/* The words that people put above and below a list. */
#ifndef TSR_SPINNER_HEADING_H
#define TSR_SPINNER_HEADING_H

#include <tessera/base.h>

typedef enum {
    TSR_HEADING_UNKNOWN,
    TSR_HEADING_NAME,
    TSR_HEADING_FIRST_NAME,
    TSR_HEADING_LAST_NAME,
    TSR_HEADING_THING, /* "Prize", "Team": the labels, unless there are names too */
    TSR_HEADING_WEIGHT,
    TSR_HEADING_COLOR,
    TSR_HEADING_OTHER, /* "ID", "Email": surely a heading, and of nothing that a wheel uses */
} TsrHeading;

TsrHeading tsr_heading_of(const char *cell);

/* Are the two the same but for case, accents, spaces and punctuation? */
bool tsr_heading_matches(const char *cell, const char *wanted);

/* Does the cell read like the title of a list, or like the line that sums one up? */
bool tsr_heading_is_title(const char *cell);
bool tsr_heading_is_total(const char *cell);

#endif
