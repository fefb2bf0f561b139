#include <string.h>

#include "frame/output.h"
#include "levels/print/entry.h"
#include "levels/subcommands.h"

static const CliOption options[] = {
    {"output", CLI_PATH, "FILE", "Write to this file, or into this folder under the level's name"},
    {NULL},
};

static int print_level(const TsrLevel *level)
{
    TsrError error;
    char *text = tsr_level_format(level, &error);
    if (!text)
        return cli_report(&error);
    cli_write(text, strlen(text));
    tsr_free(text);
    return CLI_DONE;
}

static char *choose_path(const TsrLevel *level, const char *output)
{
    if (!g_file_test(output, G_FILE_TEST_IS_DIR))
        return g_strdup(output);
    char *name = tsr_level_file_name(level);
    char *path = g_build_filename(output, name, NULL);
    tsr_free(name);
    return path;
}

static int run(const CliCall *call)
{
    g_autoptr(TsrLevel) level = cli_read_level(call, cli_argument(call, 0));
    if (!level)
        return CLI_FAILED;
    const char *output = cli_text(call, "output");
    if (!output || g_str_equal(output, "-"))
        return print_level(level);

    TsrError error;
    g_autofree char *path = choose_path(level, output);
    /* The user did not pick this name, so it must not cost them a file. */
    if (!g_str_equal(path, output) && g_file_test(path, G_FILE_TEST_EXISTS))
        return cli_fail("%s exists already; name it with --output to replace it", path);
    if (!tsr_level_export(level, path, &error))
        return cli_report(&error);
    char uuid[TSR_UUID_TEXT_SIZE];
    g_autofree char *name = cli_name_text(tsr_level_name(level));
    if (cli_given(call, "json"))
        cli_print_json(json_pack("{ssssso}", "uuid", tsr_uuid_format(tsr_level_uuid(level), uuid),
                                 "name", tsr_level_name(level), "path", cli_json_text(path)));
    else
        cli_note("wrote '%s' to %s", name, path);
    return CLI_DONE;
}

const CliCommand cli_levels_export_command = {
    .name = "export",
    .arguments = "LEVEL",
    .least_arguments = 1,
    .most_arguments = 1,
    .takes_paths = true,
    .summary = "Write a level to a file that can be sent to someone",
    .details = "The file has the level's UUID, and none of your progress. Without --output it goes "
               "to standard output. A name that ends in .blevel opens in the app on a "
               "double-click.\n" CLI_LEVEL_HELP,
    .examples = "tessera levels export 3 --output third.blevel\n"
                "tessera levels export 3 --output .",
    .options = {options},
    .run = run,
};
