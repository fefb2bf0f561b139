#include "commands.h"
#include "levels/subcommands.h"

static const CliCommand *const commands[] = {
    &cli_levels_list_command,      &cli_levels_show_command,      &cli_levels_import_command,
    &cli_levels_export_command,    &cli_levels_pack_command,      &cli_levels_rename_command,
    &cli_levels_duplicate_command, &cli_levels_place_command,     &cli_levels_unplace_command,
    &cli_levels_title_command,     &cli_levels_move_page_command, &cli_levels_remove_command,
    &cli_levels_restore_command,   &cli_levels_check_command,     &cli_levels_generate_command,
    &cli_levels_git_setup_command, &cli_levels_git_merge_command, NULL,
};

const CliCommand cli_levels_command = {
    .name = "levels",
    .summary = "Keep, order and share the puzzle's levels",
    .details = "A store is a folder of levels, with their order on pages of 16 and your progress. "
               "Your own store starts with the starter levels; a folder named with --store starts "
               "empty.\n" CLI_LEVEL_HELP,
    .examples = "tessera levels list\n"
                "tessera levels show 1\n"
                "tessera levels import blockade --store old-game",
    .options = {cli_store_options},
    .commands = commands,
};
