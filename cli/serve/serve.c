#include "commands.h"
#include "frame/interrupt.h"
#include "frame/output.h"
#include "series/ledger.h"
#include "server/service.h"

#ifdef WITH_SERVICE
static void note(const char *line)
{
    cli_note("%s", line);
}

static int serve(const CliCall *call)
{
    const ServerOptions options = {
        .ledger = cli_text(call, "ledger"),
        .listen = cli_given(call, "listen") ? cli_text(call, "listen") : SERVER_USUAL_ADDRESS,
        .certificate = cli_text(call, "cert"),
        .key = cli_text(call, "key"),
        .site = cli_text(call, "site"),
        .guesses = (unsigned)cli_count(call, "guesses", SERVER_USUAL_GUESSES),
        .timeout = (unsigned)cli_count(call, "timeout", SERVER_USUAL_TIMEOUT),
        .log = note,
    };
    cli_fill_closed_streams();
    TsrError error;
    g_autoptr(ServerService) service = server_service_new(&options, &error);
    if (!service)
        return cli_report(&error);
    cli_catch_interrupt();
    if (cli_given(call, "json"))
        cli_print_json(json_pack("{ss}", "address", server_service_address(service)));
    else
        cli_print("%s\n", server_service_address(service));
    cli_flush();
    server_service_run(service, cli_interrupted);
    return CLI_DONE;
}
#else
static int serve(const CliCall *call)
{
    return cli_fail("this Tessera was built without libmicrohttpd, so it cannot serve");
}
#endif

static const CliOption options[] = {
    {"listen", CLI_TEXT, "HOST:PORT",
     "Where to listen (default " SERVER_USUAL_ADDRESS "); port 0 picks a free one"},
    {"cert", CLI_PATH, "FILE", "A certificate and its chain, as PEM, to serve HTTPS"},
    {"key", CLI_PATH, "FILE", "The certificate's private key, as PEM"},
    {"site", CLI_PATH, "FOLDER", "The web app's files, if not those that came with Tessera"},
    {"guesses", CLI_COUNT, "N",
     "Wrong codes that a token may send in a minute (default " G_STRINGIFY(
         SERVER_USUAL_GUESSES) ")",
     1, 1000000000},
    {"timeout", CLI_COUNT, "SECONDS",
     "How long to wait for a client, or for the ledger (default " G_STRINGIFY(
         SERVER_USUAL_TIMEOUT) ")",
     1, 3600},
    {NULL},
};

const CliCommand cli_serve_command = {
    .name = "serve",
    .summary = "Issue, check and redeem codes over HTTP",
    .details = "Prints its address, and serves until Ctrl-C or SIGTERM, when it finishes the "
               "requests in hand and exits with 0. A client needs a token from 'tessera tokens "
               "create'. /openapi.json describes the routes, and /door/ is a page that redeems "
               "codes on a phone.",
    .examples = "tessera serve\n"
                "tessera serve --listen 127.0.0.1:9000 --ledger postgresql://shop@localhost/shop",
    .options = {options, cli_ledger_options},
    .run = serve,
};
