#ifndef CLI_LEVELS_SUBCOMMANDS_H
#define CLI_LEVELS_SUBCOMMANDS_H

#include <tessera/import.h>

#include "internal/autoptr.h"
#include "levels/open.h"

extern const CliCommand cli_levels_check_command;
extern const CliCommand cli_levels_duplicate_command;
extern const CliCommand cli_levels_export_command;
extern const CliCommand cli_levels_generate_command;
extern const CliCommand cli_levels_git_merge_command;
extern const CliCommand cli_levels_git_setup_command;
extern const CliCommand cli_levels_import_command;
extern const CliCommand cli_levels_list_command;
extern const CliCommand cli_levels_move_page_command;
extern const CliCommand cli_levels_pack_command;
extern const CliCommand cli_levels_place_command;
extern const CliCommand cli_levels_remove_command;
extern const CliCommand cli_levels_rename_command;
extern const CliCommand cli_levels_restore_command;
extern const CliCommand cli_levels_show_command;
extern const CliCommand cli_levels_title_command;
extern const CliCommand cli_levels_unplace_command;

#endif
