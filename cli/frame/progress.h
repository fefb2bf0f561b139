/* What the library calls back during long work, and while it waits. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <tessera/base.h>

#include "frame/interrupt.h"
#include "frame/status-line.h"

/* A TsrProgressFunc that shows a bar through cli_status(). Its data names what is counted, as in
 * "codes". */
bool cli_progress(uint64_t done, uint64_t total, void *unit);

/* A TsrWaitFunc that says, once and after half a second, what is being waited for, and gives up at
 * Ctrl-C. */
bool cli_wait(const char *path, double seconds, void *unused);

#endif
