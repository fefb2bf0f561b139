#include "codes/stream.h"

#include "frame/output.h"
#include "frame/progress.h"
#include "frame/terminal.h"
#include "internal/autoptr.h"
#include "view/wording/numbers.h"

enum {
    TERMINAL_LINES = 256, /* a terminal is slow, and Ctrl-C is seen between writes */
};

/* The formats are in the order of TsrCodeFormat. */
const CliOption cli_stream_options[] = {
    {"format", CLI_CHOICE, "lines|csv|json", "How to print the codes (default lines)"},
    {"threads", CLI_COUNT, "N", "Use N threads; the codes are the same (default: up to 4)", 1,
     TSR_CODES_MAX_THREADS},
    {NULL},
};

static TsrCodeFormat format_of(const CliCall *call)
{
    TsrCodeFormat usual = cli_given(call, "json") ? TSR_CODE_FORMAT_JSON : TSR_CODE_FORMAT_LINES;
    return (TsrCodeFormat)cli_count(call, "format", usual);
}

bool cli_stream_check(const CliCall *call)
{
    return format_of(call) == TSR_CODE_FORMAT_JSON || cli_at_most_one(call, "format", "json", NULL);
}

/* `data` points to the label that JSON has yet to name, which goes in after its opening brace. */
static bool write_out(const void *bytes, size_t size, void *data)
{
    const char *batch = g_steal_pointer((const char **)data);
    if (!batch)
        return cli_write(bytes, size);
    g_autofree char *quoted = cli_json_quote(batch);
    return cli_print("{\"batch\": %s, ", quoted) && cli_write((const char *)bytes + 1, size - 1);
}

static int report_stop(const TsrCodes *codes)
{
    g_autofree char *done = view_grouped_count(tsr_codes_done(codes));
    cli_note("stopped after %s codes", done);
    return CLI_INTERRUPTED;
}

int cli_stream_codes(const CliCall *call, TsrCodes *codes, const char *batch)
{
    const char *unnamed = format_of(call) == TSR_CODE_FORMAT_JSON ? batch : NULL;
    g_autoptr(TsrCodeWriter) writer =
        tsr_code_writer_new(tsr_codes_shape(codes), format_of(call), write_out, &unnamed);
    tsr_codes_set_threads(codes, (unsigned)cli_count(call, "threads", 0));
    size_t most = cli_is_terminal() ? TERMINAL_LINES : SIZE_MAX;
    cli_catch_interrupt();

    TsrError error = {TSR_OK};
    while (!tsr_codes_finished(codes) &&
           cli_progress(tsr_codes_done(codes), tsr_codes_total(codes), (char *)"codes")) {
        size_t size = 0;
        const char *lines = tsr_codes_next(codes, most, &size, &error);
        if (!lines)
            break;
        if (!tsr_code_writer_add(writer, lines, size))
            return CLI_DONE;
    }
    if (!tsr_code_writer_finish(writer))
        return CLI_DONE;

    if (tsr_code_writer_escaped(writer) > 0) {
        g_autofree char *escaped = view_grouped_count(tsr_code_writer_escaped(writer));
        cli_note("%s of the codes would be formulas in a spreadsheet, so each has a ' before it in "
                 "the CSV; --spreadsheet-safe makes none such",
                 escaped);
    }
    if (error.code != TSR_OK)
        return cli_report(&error);
    return tsr_codes_finished(codes) ? CLI_DONE : report_stop(codes);
}
