#ifndef TSR_BASE_ERROR_H
#define TSR_BASE_ERROR_H

#include <glib.h>
#include <tessera/base.h>

/* Fills in `error`, which may be NULL. A message starts in lower case, or with the name of what is
 * at fault, and has no full stop. The arguments may point into error->message. */
void tsr_error_set(TsrError *error, TsrErrorCode code, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* As tsr_error_set(), and is false, for `return TSR_FAIL(...)`. */
#define TSR_FAIL(...) (tsr_error_set(__VA_ARGS__), false)

/* Reports a failed system call as "cannot ACTION PATH: reason". */
void tsr_error_set_errno(TsrError *error, int number, const char *action, const char *path);

/* Puts "CONTEXT: " before the message of an error that is already set. */
void tsr_error_prefix(TsrError *error, const char *format, ...) G_GNUC_PRINTF(2, 3);

#endif
