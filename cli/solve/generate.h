#ifndef CLI_SOLVE_GENERATE_H
#define CLI_SOLVE_GENERATE_H

#include "frame/call.h"

/* `tessera levels generate`. */
extern const CliCommand cli_generate_command;

#endif
