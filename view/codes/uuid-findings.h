/* What a UUID gives away. */
#ifndef VIEW_CODES_UUID_FINDINGS_H
#define VIEW_CODES_UUID_FINDINGS_H

#include <tessera/uuid.h>

typedef struct {
    char uuid[TSR_UUID_TEXT_SIZE];
    TsrUuidVariant variant;
    const char *variant_key; /* for programs */
    int version;             /* below 0 where it has none */
    char time[40];           /* empty where it holds none */
    char node[18];           /* likewise */
    bool is_mac;
} ViewUuidFindings;

ViewUuidFindings view_examine_uuid(const TsrUuid *uuid);

/* `more` follows the value directly, and may be empty. */
typedef void (*ViewUuidRowFunc)(void *data, const char *label, const char *value, const char *more);

/* Puts the findings in words, a row at a time. */
void view_list_uuid_findings(const ViewUuidFindings *found, ViewUuidRowFunc row, void *data);

#endif
