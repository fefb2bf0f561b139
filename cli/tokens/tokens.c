#include "internal/tokens.h"

#include "commands.h"
#include "frame/output.h"
#include "frame/terminal.h"
#include "series/ledger.h"
#include "tokens/print-tokens.h"

static unsigned right_named(const char *name)
{
    for (unsigned i = 0; tsr_right_names[i]; i++)
        if (g_ascii_strcasecmp(name, tsr_right_names[i]) == 0)
            return 1U << i;
    return 0;
}

/* 0 after a message. */
static unsigned read_rights(const char *list)
{
    g_auto(GStrv) names = g_strsplit(list, ",", -1);
    unsigned rights = 0;
    bool known = names[0];
    for (char **name = names; *name && known; name++) {
        unsigned right = right_named(g_strstrip(*name));
        known = right != 0;
        rights |= right;
    }
    if (!known)
        cli_fail("--may takes any of issue, check and redeem, with commas between, not '%s'", list);
    return known ? rights : 0;
}

/* A series' name may hold a comma, so splitting there could grant a right to the wrong series. */
static int report_refusal(const TsrError *error, const char *const *series)
{
    for (; error->code == TSR_ERROR_NOT_FOUND && *series; series++)
        if (strchr(*series, ','))
            return cli_fail("%s; for several, give --series once for each", error->message);
    return cli_report(error);
}

/* Even a closed pipe is a loss here, since nothing can print the secret again. */
static int print_secret(const CliCall *call, const char *secret)
{
    if (cli_given(call, "json"))
        cli_print_json(json_pack("{ss}", "token", secret));
    else
        cli_print("%s\n", secret);
    if (!cli_flush()) {
        g_autofree char *line =
            cli_ledger_command_line(call, "tokens revoke", (const char *const[]){NULL});
        cli_note("token '%s' was created, but its secret is lost", cli_argument(call, 0));
        return cli_fail("before you create it again, run: %s", line);
    }
    if (cli_is_terminal())
        cli_note("copy the token now; it cannot be shown again");
    return CLI_DONE;
}

static int create(const CliCall *call)
{
    if (!cli_given(call, "series") || !cli_given(call, "may"))
        return cli_fail("say what the token is for, as in --series spring --may check,redeem");
    unsigned rights = read_rights(cli_text(call, "may"));
    g_autoptr(TsrLedger) ledger = rights ? cli_open_existing_ledger(call) : NULL;
    if (!ledger)
        return CLI_FAILED;
    TsrError error;
    const char *const *series = cli_paths(call, "series");
    g_autofree char *secret =
        tsr_ledger_create_token(ledger, cli_argument(call, 0), series, rights, &error);
    return secret ? print_secret(call, secret) : report_refusal(&error, series);
}

static int list(const CliCall *call)
{
    TsrError error;
    g_autoptr(TsrLedger) ledger = cli_open_ledger(call, 0, &error);
    if (!ledger && (error.code != TSR_ERROR_NOT_FOUND || cli_given(call, "ledger")))
        return cli_report(&error);
    g_autoptr(GPtrArray) tokens =
        ledger ? tsr_ledger_list_tokens(ledger, &error) : g_ptr_array_new();
    if (!tokens)
        return cli_report(&error);
    cli_print_tokens(tokens, cli_given(call, "json"));
    return CLI_DONE;
}

static int revoke_token(const CliCall *call)
{
    g_autoptr(TsrLedger) ledger = cli_open_existing_ledger(call);
    if (!ledger)
        return CLI_FAILED;
    TsrError error;
    const char *name = cli_argument(call, 0);
    if (!tsr_ledger_revoke_token(ledger, name, &error))
        return cli_report(&error);
    g_autofree char *visible = cli_visible(name);
    if (cli_given(call, "json"))
        cli_print_json(json_pack("{so}", "revoked", cli_json_text(name)));
    else if (cli_is_terminal())
        cli_print("Token '%s' is revoked\n", visible);
    if (cli_output_was_lost())
        cli_note("token '%s' is revoked", name);
    return CLI_DONE;
}

static const CliOption create_options[] = {
    {"series", CLI_PATHS, "NAME", "A series that it may use; give this once for each"},
    {"may", CLI_TEXT, "RIGHTS", "Any of issue, check and redeem, with commas between"},
    {NULL},
};

static const CliCommand create_command = {
    .name = "create",
    .arguments = "NAME --series NAME --may RIGHTS",
    .least_arguments = 1,
    .most_arguments = 1,
    .summary = "Make a token, and print it this once",
    .details =
        "The name is for you, and for the service's log. The ledger keeps only a hash of the "
        "token, so it cannot be shown again. To change a token's rights, revoke it and "
        "create another.",
    .examples = "tessera tokens create door --series spring --may check,redeem\n"
                "tessera tokens create shop --series spring --series ids --may issue > shop.token",
    .options = {create_options},
    .run = create,
};

static const CliCommand list_command = {
    .name = "list",
    .summary = "List the tokens and their rights, but never their secrets",
    .details = "Piped, each line has the name, 'active' or 'revoked', the rights and then each "
               "series, with tabs between them.",
    .examples = "tessera tokens list",
    .run = list,
};

static const CliCommand revoke_command = {
    .name = "revoke",
    .arguments = "NAME",
    .least_arguments = 1,
    .most_arguments = 1,
    .summary = "End a token's rights, at once and for good",
    .details = "Running services need no restart. The name is then free for a new token.",
    .examples = "tessera tokens create door --series spring --may redeem\n"
                "tessera tokens revoke door",
    .run = revoke_token,
};

static const CliCommand *const commands[] = {&create_command, &list_command, &revoke_command, NULL};

const CliCommand cli_tokens_command = {
    .name = "tokens",
    .summary = "Say who may issue, check and redeem through the service",
    .details = "A token lets a shop or a phone at the door use named series through 'tessera "
               "serve', without holding their keys. Tokens are kept in the ledger.",
    .examples = "tessera tokens create door --series spring --may check,redeem\n"
                "tessera tokens list\n"
                "tessera tokens revoke door",
    .options = {cli_ledger_options},
    .commands = commands,
};
