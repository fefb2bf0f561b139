#include "tokens/print-tokens.h"

#include "frame/output.h"
#include "frame/terminal.h"
#include "internal/tokens.h"
#include "view/codes/series/json.h"

enum {
    WIDEST_NAME = 32,
};

static char **right_names(const TsrToken *token)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (unsigned i = 0; tsr_right_names[i]; i++)
        if (token->rights & 1U << i)
            g_strv_builder_add(names, tsr_right_names[i]);
    return g_strv_builder_end(names);
}

static char *describe_rights(const TsrToken *token)
{
    g_auto(GStrv) names = right_names(token);
    return g_strjoinv(",", names);
}

static json_t *json_texts(char **texts)
{
    json_t *list = json_array();
    for (; *texts; texts++)
        json_array_append_new(list, cli_json_text(*texts));
    return list;
}

static void print_json(const GPtrArray *tokens)
{
    json_t *list = json_array();
    for (guint i = 0; i < tokens->len; i++) {
        const TsrToken *token = tokens->pdata[i];
        g_auto(GStrv) rights = right_names(token);
        json_array_append_new(list, json_pack("{so so so so so}", "name",
                                              cli_json_text(token->name), "series",
                                              json_texts(token->series), "may", json_texts(rights),
                                              "created", view_time_json(token->created),
                                              "revoked-at", view_time_json(token->revoked)));
    }
    cli_print_json(json_pack("{so}", "tokens", list));
}

/* Ends a line with them. */
static void print_series(const TsrToken *token, const char *between)
{
    for (char **name = token->series; *name; name++) {
        g_autofree char *visible = cli_visible(*name);
        cli_print("%s%s", name > token->series ? between : "", visible);
    }
    cli_print("\n");
}

static void print_lines(const GPtrArray *tokens)
{
    for (guint i = 0; i < tokens->len; i++) {
        const TsrToken *token = tokens->pdata[i];
        g_autofree char *name = cli_visible(token->name);
        g_autofree char *rights = describe_rights(token);
        cli_print("%s\t%s\t%s\t", name, token->revoked ? "revoked" : "active", rights);
        print_series(token, "\t");
    }
}

static void print_row(const TsrToken *token, int name_width)
{
    g_autofree char *name = cli_fit(token->name, name_width);
    g_autofree char *rights = describe_rights(token);
    g_autoptr(GDateTime) created = g_date_time_new_from_unix_local(token->created);
    g_autofree char *day = created ? g_date_time_format(created, "%F") : g_strdup("");
    cli_print("%s  %s%-7s%s  %-10s  %-18s  ", name, cli_style(token->revoked ? CLI_RED : CLI_PLAIN),
              token->revoked ? "Revoked" : "Active", cli_style(CLI_PLAIN), day, rights);
    print_series(token, ", ");
}

static void print_table(const GPtrArray *tokens)
{
    int width = cli_text_width("Token");
    for (guint i = 0; i < tokens->len; i++) {
        g_autofree char *name = cli_visible(((const TsrToken *)tokens->pdata[i])->name);
        width = CLAMP(cli_text_width(name), width, WIDEST_NAME);
    }
    cli_print("%s%-*s  %-7s  %-10s  %-18s  Series%s\n", cli_style(CLI_DIM), width, "Token",
              "Status", "Created", "May", cli_style(CLI_PLAIN));
    for (guint i = 0; i < tokens->len; i++)
        print_row(tokens->pdata[i], width);
}

void cli_print_tokens(const GPtrArray *tokens, bool as_json)
{
    if (as_json)
        print_json(tokens);
    else if (!cli_is_terminal())
        print_lines(tokens);
    else if (tokens->len > 0)
        print_table(tokens);
    else
        cli_note("no token yet; see 'tessera tokens create --help'");
}
