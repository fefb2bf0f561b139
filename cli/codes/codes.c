#include "codes/shape.h"
#include "codes/stream.h"
#include "commands.h"
#include "frame/output.h"
#include "frame/terminal.h"
#include "internal/autoptr.h"
#include "view/codes/wording.h"
#include "view/wording/numbers.h"

/* The methods are in the order of TsrCodeMethod. */
static const CliOption options[] = {
    {"count", CLI_COUNT, "N", "Make N codes (default 1)", 0, TSR_CODES_ALL - 1},
    {"all", CLI_FLAG, NULL, "Make every code of the shape"},
    {"space", CLI_FLAG, NULL, "Show how many codes the shape has, and make none"},
    {"method", CLI_CHOICE, "permute|shuffle|draw", "How to avoid repeats (default permute)"},
    {"memory", CLI_SIZE, "SIZE", "The memory budget of shuffle and draw (default 2G)"},
    {NULL},
};

static void print_odds(const TsrShape *shape, uint64_t count)
{
    g_autofree char *codes = view_grouped_count(count);
    g_autofree char *odds = view_guess_odds(shape, count);
    cli_print("  %13s %s  %s\n", codes, count == 1 ? "code " : "codes", odds);
}

static void print_space(const TsrShape *shape, uint64_t count)
{
    g_autofree char *space = view_grouped_digits(tsr_shape_space(shape));
    g_autofree char *makeup = view_shape_makeup(shape);
    cli_print("%s%s%s %s\n", cli_style(CLI_BOLD), space, cli_style(CLI_PLAIN),
              view_space_noun(shape));
    cli_print("%s%s%s\n", cli_style(CLI_DIM), makeup, cli_style(CLI_PLAIN));
    cli_print("\nThe chance that one guess hits a code, after you give out\n");
    if (count > 0) {
        print_odds(shape, count);
        return;
    }
    uint64_t size = g_ascii_strtoull(tsr_shape_space(shape), NULL, 10);
    uint64_t step = size > 1000000 ? 1000 : 10;
    for (count = 1; count <= MIN(size, 1000000000); count *= step)
        print_odds(shape, count);
}

static int show_space(const CliCall *call, const TsrShape *shape)
{
    uint64_t count = cli_count(call, "count", 0);
    if (cli_given(call, "json") || g_strcmp0(cli_text(call, "format"), "json") == 0) {
        g_autofree char *odds = tsr_shape_guess_odds(shape, count);
        cli_print_json(json_pack("{ss sI sI ss}", "space", tsr_shape_space(shape), "elements",
                                 (json_int_t)tsr_shape_element_count(shape), "slots",
                                 (json_int_t)tsr_shape_slot_count(shape), "guess-odds", odds));
    } else if (cli_is_terminal()) {
        print_space(shape, count);
    } else {
        cli_print("%s\n", tsr_shape_space(shape));
    }
    if (tsr_shape_has_filters(shape))
        cli_note("this counts the codes that the filters leave out too");
    return CLI_DONE;
}

static int make_codes(const CliCall *call, const TsrShape *shape)
{
    TsrError error;
    g_autoptr(TsrRandom) random = tsr_random_new(cli_text(call, "seed"), &error);
    if (!random)
        return cli_report(&error);
    TsrCodeMethod method = (TsrCodeMethod)cli_count(call, "method", TSR_CODE_METHOD_PERMUTE);
    uint64_t count = cli_given(call, "all") ? TSR_CODES_ALL : cli_count(call, "count", 1);
    g_autoptr(TsrCodes) codes =
        tsr_codes_new(shape, method, count, cli_count(call, "memory", 0), random, &error);
    if (!codes)
        return cli_report(&error);

    int status = cli_stream_codes(call, codes, NULL);
    if (method == TSR_CODE_METHOD_DRAW && cli_flush()) {
        g_autofree char *duplicates = view_grouped_count(tsr_codes_duplicates(codes));
        cli_note("threw out %s %s", duplicates,
                 tsr_codes_duplicates(codes) == 1 ? "duplicate" : "duplicates");
    }
    return status;
}

static int run(const CliCall *call)
{
    if (!cli_at_most_one(call, "count", "all", NULL) ||
        !cli_at_most_one(call, "all", "space", NULL) || !cli_stream_check(call))
        return CLI_FAILED;
    g_autoptr(TsrShape) shape = cli_shape(call);
    if (!shape)
        return CLI_FAILED;
    return cli_given(call, "space") ? show_space(call, shape) : make_codes(call, shape);
}

const CliCommand cli_codes_command = {
    .name = "codes",
    .summary = "Make codes that never repeat within one run",
    .details =
        "One run never repeats a code, under a key made for that run. Two runs may share codes. "
        "Only a series, whose key and counter are kept in a ledger, never repeats across runs: see "
        "'tessera series'.\n"
        "There are three methods:\n"
        "  permute  enciphers a counter; the fastest, in constant memory\n"
        "  shuffle  shuffles the whole space, which must fit in memory\n"
        "  draw     draws at random, and throws out and counts the duplicates\n"
        "With --space, --count N gives the chance that a guess hits one of N codes. Anyone who "
        "knows a --seed can make the same codes, so give none for codes of value.",
    .examples =
        "tessera codes --count 10\n"
        "tessera codes --preset crockford --pattern 'SALE-####-###' --check-char --count 5\n"
        "tessera codes --preset digits --length 6 --space\n"
        "tessera codes --alphabet ABC --length 2 --all --method draw",
    .options = {options, cli_shape_options, cli_stream_options, cli_seed_options},
    .run = run,
};
