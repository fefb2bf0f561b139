/* The commands under `tessera wheels` that use a wheel's record. */
#ifndef CLI_SPINNER_WHEELS_COMMANDS_H
#define CLI_SPINNER_WHEELS_COMMANDS_H

#include "frame/command.h"

extern const CliCommand cli_wheels_absent_command;
extern const CliCommand cli_wheels_history_command;
extern const CliCommand cli_wheels_reset_command;
extern const CliCommand cli_wheels_show_command;

#endif
