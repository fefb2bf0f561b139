#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "frame/call.h"

extern const CliCommand cli_spin_command;
extern const CliCommand cli_wheels_command;
extern const CliCommand cli_teams_command;
extern const CliCommand cli_raffle_command;
extern const CliCommand cli_roll_command;
extern const CliCommand cli_odds_command;
extern const CliCommand cli_codes_command;
extern const CliCommand cli_series_command;
extern const CliCommand cli_tokens_command;
extern const CliCommand cli_serve_command;
extern const CliCommand cli_uuid_command;
extern const CliCommand cli_levels_command;
extern const CliCommand cli_play_command;
extern const CliCommand cli_solve_command;
extern const CliCommand cli_backup_command;

#endif
