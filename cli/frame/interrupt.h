/* Ctrl-C. */
#ifndef CLI_INTERRUPT_H
#define CLI_INTERRUPT_H

#include <stdbool.h>

/* From now on Ctrl-C and SIGTERM only set a flag, so that the command can stop cleanly. A second
 * one, over a second later, ends the process. */
void cli_catch_interrupt(void);
bool cli_interrupted(void);

#endif
