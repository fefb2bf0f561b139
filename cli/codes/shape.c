#include "codes/shape.h"

#include "frame/output.h"
#include "view/codes/shape-spec.h"

const CliOption cli_shape_options[] = {
    {"alphabet", CLI_TEXT, "CHARS", "Fill each slot with one of these characters"},
    {"preset", CLI_TEXT, "NAME",
     "Use base62 (the default), crockford, digits, hex, letters or url-safe"},
    {"elements", CLI_PATH, "FILE", "Fill each slot with a line of this file, such as a word"},
    {"length", CLI_COUNT, "N", "The number of slots (default 11)"},
    {"pattern", CLI_TEXT, "TEXT", "Fixed text with a # for each slot, as in 'SALE-####-####'"},
    {"separator", CLI_TEXT, "TEXT", "Put this between neighbouring slots"},
    {"ignore-case", CLI_FLAG, NULL, "Count elements that differ only in case as one"},
    {"check-char", CLI_FLAG, NULL, "Add a last character that shows up typing mistakes"},
    {"block", CLI_PATHS, "FILE", "Leave out codes that contain a word from this file"},
    {"block-default", CLI_FLAG, NULL, "Leave out codes that contain an offensive English word"},
    {"exclude", CLI_PATHS, "FILE", "Leave out the codes in this file"},
    {"spreadsheet-safe", CLI_FLAG, NULL,
     "Leave out codes that a spreadsheet would take for a number, date or formula"},
    {"encoding", CLI_TEXT, "NAME", "The files' encoding, such as windows-1251, if not UTF-8"},
    {"sheet", CLI_TEXT, "SHEET", "The sheet of .xlsx files, by name or number"},
    {NULL},
};

static unsigned flags_of(const CliCall *call)
{
    return (cli_given(call, "ignore-case") ? TSR_SHAPE_IGNORE_CASE : 0) |
           (cli_given(call, "check-char") ? TSR_SHAPE_CHECK_CHAR : 0) |
           (cli_given(call, "spreadsheet-safe") ? TSR_SHAPE_SPREADSHEET_SAFE : 0) |
           (cli_given(call, "block-default") ? TSR_SHAPE_BLOCK_DEFAULT : 0);
}

static TsrShape *build(const CliCall *call, TsrError *error)
{
    g_autoptr(ViewShapeSpec) spec = view_shape_spec_new();
    *spec = (ViewShapeSpec){
        .preset = g_strdup(cli_text(call, "preset")),
        .alphabet = g_strdup(cli_text(call, "alphabet")),
        .elements_file = g_strdup(cli_text(call, "elements")),
        .has_length = cli_given(call, "length"),
        .length = (size_t)MIN(cli_count(call, "length", 0), SIZE_MAX),
        .pattern = g_strdup(cli_text(call, "pattern")),
        .separator = g_strdup(cli_text(call, "separator")),
        .flags = flags_of(call),
        .blocked_files = g_strdupv((char **)cli_paths(call, "block")),
        .excluded_files = g_strdupv((char **)cli_paths(call, "exclude")),
        .encoding = g_strdup(cli_text(call, "encoding")),
        .sheet = g_strdup(cli_text(call, "sheet")),
    };
    return view_shape_spec_build(spec, error);
}

TsrShape *cli_shape(const CliCall *call)
{
    if (!cli_at_most_one(call, "alphabet", "preset", "elements", NULL) ||
        !cli_at_most_one(call, "length", "pattern", NULL))
        return NULL;
    TsrError error;
    TsrShape *shape = build(call, &error);
    if (!shape) {
        cli_report(&error);
        return NULL;
    }
    for (size_t i = 0; tsr_shape_note(shape, i); i++)
        cli_note("%s", tsr_shape_note(shape, i));
    return shape;
}
