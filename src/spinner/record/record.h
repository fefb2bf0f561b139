#ifndef TSR_SPINNER_RECORD_RECORD_H
#define TSR_SPINNER_RECORD_RECORD_H

#include <tessera/record.h>

#include "internal/autoptr.h"
#include "spinner/record/time.h"

enum {
    TSR_RECORD_MAX_ROUND = 1000000000,
};

typedef struct {
    char *label;
    char *time; /* or NULL */
    size_t round;
} TsrWin;

struct TsrRecord {
    size_t round;
    GPtrArray *out;               /* labels */
    GPtrArray *absent;            /* labels, each once */
    char day[TSR_DAY_LENGTH + 1]; /* of the absences */
    GArray *wins;                 /* of TsrWin */
};

TsrWin *tsr_record_win(const TsrRecord *record, size_t win);

#endif
