#include "codes/shape.h"

#include "frame/output.h"
#include "internal/autoptr.h"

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

typedef bool (*Setter)(TsrShapeBuilder *builder, const char *value, TsrError *error);

static bool set_texts(const CliCall *call, TsrShapeBuilder *builder, TsrError *error)
{
    static const struct {
        const char *option;
        Setter set;
    } setters[] = {
        {"alphabet", tsr_shape_builder_set_alphabet},   {"preset", tsr_shape_builder_set_preset},
        {"elements", tsr_shape_builder_load_elements},  {"pattern", tsr_shape_builder_set_pattern},
        {"separator", tsr_shape_builder_set_separator},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(setters); i++) {
        const char *value = cli_text(call, setters[i].option);
        if (value && !setters[i].set(builder, value, error))
            return false;
    }
    return true;
}

static bool load_each(const char *const *paths, Setter load, TsrShapeBuilder *builder,
                      TsrError *error)
{
    for (; *paths; paths++)
        if (!load(builder, *paths, error))
            return false;
    return true;
}

static unsigned flags_of(const CliCall *call)
{
    return (cli_given(call, "ignore-case") ? TSR_SHAPE_IGNORE_CASE : 0) |
           (cli_given(call, "check-char") ? TSR_SHAPE_CHECK_CHAR : 0) |
           (cli_given(call, "spreadsheet-safe") ? TSR_SHAPE_SPREADSHEET_SAFE : 0) |
           (cli_given(call, "block-default") ? TSR_SHAPE_BLOCK_DEFAULT : 0);
}

static TsrShape *build(const CliCall *call, TsrError *error)
{
    g_autoptr(TsrShapeBuilder) builder = tsr_shape_builder_new();
    tsr_shape_builder_set_flags(builder, flags_of(call));
    tsr_shape_builder_set_reading(builder, cli_text(call, "encoding"), cli_text(call, "sheet"));
    size_t length = (size_t)MIN(cli_count(call, "length", 0), SIZE_MAX);
    if (cli_given(call, "length") && !tsr_shape_builder_set_length(builder, length, error))
        return NULL;
    if (!set_texts(call, builder, error) ||
        !load_each(cli_paths(call, "block"), tsr_shape_builder_load_blocked, builder, error) ||
        !load_each(cli_paths(call, "exclude"), tsr_shape_builder_load_excluded, builder, error))
        return NULL;
    return tsr_shape_new(builder, error);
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
