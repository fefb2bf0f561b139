/* The commands for the raffles that the data folder keeps. */
#ifndef CLI_RAFFLE_KEPT_H
#define CLI_RAFFLE_KEPT_H

#include "frame/command.h"

/* Help's examples each start from this one. */
#define CLI_SEAL_EXAMPLE "tessera raffle seal Ada Ben Cleo Dev --count 2 --output prize.json\n"

extern const CliCommand cli_raffle_list_command;
extern const CliCommand cli_raffle_export_command;
extern const CliCommand cli_raffle_discard_command;

#endif
