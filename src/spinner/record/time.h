/* Local times as RFC 3339 writes them. They are kept as text, so they need no zone's rules. */
#ifndef TSR_SPINNER_RECORD_TIME_H
#define TSR_SPINNER_RECORD_TIME_H

#include <tessera/base.h>

enum {
    TSR_DAY_LENGTH = sizeof "2026-03-02" - 1,
    TSR_CLOCK_LENGTH = sizeof "09:14:00" - 1,
};

/* Whether the text is a day, such as "2026-03-02", and no more. */
bool tsr_time_is_day(const char *text);

bool tsr_time_check(const char *time, TsrError *error);

/* Whole seconds since a fixed moment, by which checked times compare across zones. NULL gives 0,
 * which is before them all. */
int64_t tsr_time_instant(const char *time);

#endif
