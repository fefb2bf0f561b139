/* Codes on their way to standard output, for `codes` and `series issue`. */
#ifndef CLI_CODES_STREAM_H
#define CLI_CODES_STREAM_H

#include <tessera/codes.h>

#include "frame/call.h"
#include "internal/autoptr.h"

/* --format and --threads. */
extern const CliOption cli_stream_options[];

/* False, after a message, if those options disagree with --json. Ask before reserving codes. */
bool cli_stream_check(const CliCall *call);

/* Prints a whole run and shows its progress. After Ctrl-C or a failure the output still ends with a
 * whole line, and JSON is still closed. JSON also names the `batch`, unless that is NULL. Returns
 * the exit status, after any message. */
int cli_stream_codes(const CliCall *call, TsrCodes *codes, const char *batch);

#endif
