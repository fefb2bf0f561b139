#include "commands.h"

const CliCommand cli_raffle_command = {
    .name = "raffle",
    .summary = "Hold a draw that anyone can check",
};
