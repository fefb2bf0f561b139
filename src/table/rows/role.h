/* What a row below the header is. */
#ifndef TSR_TABLE_ROWS_ROLE_H
#define TSR_TABLE_ROWS_ROLE_H

#include <stdbool.h>

typedef enum {
    TSR_ROLE_ENTRY,
    TSR_ROLE_DOUBTFUL,    /* an entry, though it reads or adds up like a total */
    TSR_ROLE_AFTER_TOTAL, /* an entry, though it is below the last total */
    TSR_ROLE_NAMESAKE,    /* an entry, though "Max" and "Date" are a gradebook's words too */
    TSR_ROLE_TOTAL,
    TSR_ROLE_FIGURE,
    TSR_ROLE_CAPTION,
    TSR_ROLE_FOOTER,
    TSR_ROLE_REPEATED_HEADER,
    TSR_ROLE_PRIVATE, /* an email or an id among names, in a discreet reading */
    TSR_ROLE_UNLABELLED,
    TSR_ROLES,
} TsrRole;

static inline bool tsr_role_is_entry(TsrRole role)
{
    return role <= TSR_ROLE_NAMESAKE;
}

#endif
