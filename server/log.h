/* The operator's log. Nothing that a client sent may go into it: not a path, a header or a body,
 * since any of them may hold a token or a code. Any thread may call these. */
#ifndef SERVER_LOG_H
#define SERVER_LOG_H

#include <glib.h>
#include <tessera/base.h>

void server_log_to(void (*write)(const char *line));
void server_log(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* For what a client can cause at will. Past 60 such lines in a minute, they are only counted. */
void server_log_sparingly(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Fills `error` for the operator, and returns false. */
bool server_fail(TsrError *error, const char *format, ...) G_GNUC_PRINTF(2, 3);

#endif
