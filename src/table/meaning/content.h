/* What a cell of a list holds. */
#ifndef TSR_TABLE_MEANING_CONTENT_H
#define TSR_TABLE_MEANING_CONTENT_H

#include <glib.h>
#include <tessera/base.h>

typedef enum {
    TSR_CONTENT_EMPTY,
    TSR_CONTENT_NUMBER,
    TSR_CONTENT_COLOR,
    TSR_CONTENT_EMAIL,
    TSR_CONTENT_DIGITS, /* a date, a time, a price, a phone number or an id */
    TSR_CONTENT_TEXT,
    TSR_CONTENT_KINDS,
} TsrContent;

TsrContent tsr_content_of(const char *cell);

/* Is it what stands below a heading, and never is one? */
static inline bool tsr_content_is_value(TsrContent content)
{
    return content != TSR_CONTENT_EMPTY && content != TSR_CONTENT_TEXT;
}

/* "Ada <ada@example.org>" becomes "Ada". A text of nothing but emails stays, and gives false. */
bool tsr_content_drop_addresses(GString *text);
/* Is there a run of digits too long for a year or a mark? */
bool tsr_content_has_id(const char *text);
/* "Ada (204401)" becomes "Ada". */
void tsr_content_drop_id(GString *text);

/* The number in a cell, spelled for tsr_wheel_add(), given that `mark` ('.' or ',') comes before
 * its decimals and anything else groups thousands. NULL if it can't be read so. The caller frees
 * the result. */
char *tsr_content_number(const char *cell, char mark);

#endif
