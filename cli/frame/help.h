#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "frame/command.h"

/* `path` is the command as typed, such as "tessera levels list". `options` holds CliOption. */
void cli_print_help(const CliCommand *command, const char *path, const GPtrArray *options);

#endif
