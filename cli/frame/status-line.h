/* A line on standard error that says how long work is going. */
#ifndef CLI_STATUS_LINE_H
#define CLI_STATUS_LINE_H

#include <glib.h>
#include <stdbool.h>

enum {
    CLI_STATUS_DELAY_US = 500000,
};

/* Rewrites the status line, if standard error is a terminal. It stays away for the first half
 * second, and changes at most ten times a second. Returns false after Ctrl-C. */
bool cli_status(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Whether cli_status() would show anything now. */
bool cli_status_is_due(void);

/* Wipes the status line. Printing does this by itself. */
void cli_progress_clear(void);

#endif
