/* Long work: a status line on standard error, and Ctrl-C. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <glib.h>
#include <tessera/base.h>

/* From now on Ctrl-C and SIGTERM only set a flag, so that the command can stop cleanly. A second
 * one, over a second later, ends the process. */
void cli_catch_interrupt(void);
bool cli_interrupted(void);

/* Rewrites the status line, if standard error is a terminal. It stays away for the first half
 * second, and changes at most ten times a second. Returns false after Ctrl-C. */
bool cli_status(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* A TsrProgressFunc that shows a bar through cli_status(). Its data names what is counted, as in
 * "codes". */
bool cli_progress(uint64_t done, uint64_t total, void *unit);

/* A TsrWaitFunc that says, once and after half a second, what is being waited for, and gives up at
 * Ctrl-C. */
bool cli_wait(const char *path, double seconds, void *unused);

/* Wipes the status line. Printing does this by itself. */
void cli_progress_clear(void);

#endif
