#include "commands.h"

const CliCommand cli_teams_command = {
    .name = "teams",
    .summary = "Split a list into teams",
};
