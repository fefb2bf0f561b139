#ifndef CLI_UUID_INSPECT_H
#define CLI_UUID_INSPECT_H

#include <stdbool.h>

/* Prints what a UUID gives away, and returns the exit status. */
int cli_uuid_inspect(const char *text, bool as_json);

#endif
