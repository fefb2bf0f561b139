/* What a cell would mean as the heading of a column. */
#ifndef TSR_TABLE_MEANING_HEADING_H
#define TSR_TABLE_MEANING_HEADING_H

#include <tessera/base.h>

typedef enum {
    TSR_HEADING_UNKNOWN,
    TSR_HEADING_NAME,
    TSR_HEADING_FIRST_NAME,
    TSR_HEADING_LAST_NAME,
    TSR_HEADING_PERSON, /* "Pupil": the labels, unless there are names too */
    TSR_HEADING_THING,  /* "Prize": the labels, unless there are people too */
    TSR_HEADING_WEIGHT,
    TSR_HEADING_COLOR,
    TSR_HEADING_DETAIL,
} TsrHeadingKind;

typedef enum {
    TSR_FIT_NONE,
    TSR_FIT_LOOSE, /* with words that may change its meaning: "Teacher's name" */
    TSR_FIT_PLAIN, /* with words that don't: "What is your name?" */
    TSR_FIT_EXACT,
} TsrHeadingFit;

typedef struct {
    TsrHeadingKind kind;
    TsrHeadingFit fit;
} TsrHeading;

TsrHeading tsr_heading_of(const char *cell);

static inline bool tsr_heading_is_sure(TsrHeading heading)
{
    return heading.fit >= TSR_FIT_PLAIN;
}

/* A name, or half of one. */
static inline bool tsr_heading_is_name(TsrHeading heading)
{
    return heading.kind >= TSR_HEADING_NAME && heading.kind <= TSR_HEADING_LAST_NAME;
}

static inline bool tsr_heading_is_of_people(TsrHeading heading)
{
    return tsr_heading_is_sure(heading) && heading.kind <= TSR_HEADING_PERSON;
}

#endif
