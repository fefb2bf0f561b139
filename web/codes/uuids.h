/* UUIDs: a run of them, in a worker of its own, and what one gives away. */
#ifndef WEB_CODES_UUIDS_H
#define WEB_CODES_UUIDS_H

#include "web/bridge/bridge.h"

/* These two need no run, and take no time. */
WEB_EXPORT WEB_JSON(UuidKinds) web_codes_uuid_kinds(void);
WEB_EXPORT WEB_JSON(Findings) web_codes_inspect_uuid(const char *text);

/* `place` is among those kinds. */
WEB_EXPORT WEB_JSON(Figures)
    web_codes_make_uuids(size_t place, unsigned count, const char *name_space, const char *name);

/* As those of run.h. */
WEB_EXPORT char *web_codes_copy_uuids(const char *ranges);
WEB_EXPORT char *web_codes_export_uuids(const char *suffix);

#endif
