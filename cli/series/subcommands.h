#ifndef CLI_SERIES_SUBCOMMANDS_H
#define CLI_SERIES_SUBCOMMANDS_H

#include "frame/command.h"

extern const CliCommand cli_series_issue_command;
extern const CliCommand cli_series_reprint_command;
extern const CliCommand cli_series_cards_command;
extern const CliCommand cli_series_check_command;
extern const CliCommand cli_series_redeem_command;
extern const CliCommand cli_series_unredeem_command;
extern const CliCommand cli_series_batches_command;
extern const CliCommand cli_series_cancel_command;
extern const CliCommand cli_series_report_command;
extern const CliCommand cli_series_advance_command;
extern const CliCommand cli_series_backup_command;

#endif
