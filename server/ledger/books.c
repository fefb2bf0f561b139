#include "server/ledger/books.h"

#include <string.h>

#include "internal/series-groups.h"
#include "server/log.h"

#define HOW_TO_MAKE_A_TOKEN "'tessera tokens create NAME --series NAME --may check,redeem'"

enum {
    LEASE_SIZE = 10000,
};

struct ServerBooks {
    char *location;
    unsigned guess_limit;
    TsrLedger *ledger; /* NULL until it has been opened */
    bool failing;
    GHashTable *series;  /* of ServerSeries, by name */
    GHashTable *guesses; /* of ServerGuesses, by a token's hash */
};

static void free_series(void *data)
{
    ServerSeries *open = data;
    tsr_lease_free(open->lease);
    tsr_series_free(open->series);
    g_free(open);
}

/* True too if there is no ledger yet. */
static bool reach(ServerBooks *books, TsrError *error)
{
    if (books->ledger)
        return true;
    books->ledger = tsr_ledger_open(books->location, TSR_LEDGER_ON_DEMAND, error);
    if (books->ledger && tsr_ledger_warning(books->ledger))
        server_log("warning: %s", tsr_ledger_warning(books->ledger));
    return books->ledger || error->code == TSR_ERROR_NOT_FOUND;
}

static bool note_outcome(ServerBooks *books, bool answered, const TsrError *error)
{
    if (answered && books->failing)
        server_log("the ledger answers again");
    if (!answered && !books->failing)
        server_log("answering 503 until the ledger is back: %s", error->message);
    books->failing = !answered;
    return answered;
}

static bool lacks_tokens(TsrLedger *ledger)
{
    g_autoptr(GPtrArray) tokens = tsr_ledger_list_tokens(ledger, NULL);
    for (unsigned i = 0; tokens && i < tokens->len; i++) {
        if (!((const TsrToken *)tokens->pdata[i])->revoked)
            return false;
    }
    return tokens != NULL;
}

ServerBooks *server_books_open(const ServerOptions *options, TsrError *error)
{
    ServerBooks *books = g_new(ServerBooks, 1);
    *books = (ServerBooks){
        .location = g_strdup(options->ledger),
        .guess_limit = options->guesses,
        .series = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_series),
        .guesses = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
    };
    bool reached = reach(books, error);
    bool is_server = options->ledger && strstr(options->ledger, "://");
    if (!reached && !(is_server && error->code == TSR_ERROR_SYSTEM)) {
        server_books_free(books);
        return NULL;
    }
    if (!note_outcome(books, reached, error))
        return books;
    if (!books->ledger)
        server_log("%s yet. 'tessera series create NAME' starts one, and " HOW_TO_MAKE_A_TOKEN
                   " lets a client in. Neither needs a restart.",
                   error->message);
    else if (lacks_tokens(books->ledger))
        server_log("no client can get in yet. " HOW_TO_MAKE_A_TOKEN
                   " makes a token, and needs no restart.");
    return books;
}

void server_books_free(ServerBooks *books)
{
    g_hash_table_unref(books->series);
    g_hash_table_unref(books->guesses);
    tsr_ledger_free(books->ledger);
    g_free(books->location);
    g_free(books);
}

bool server_books_are_well(const ServerBooks *books)
{
    return !books->failing;
}

void server_books_probe(ServerBooks *books)
{
    TsrError error;
    bool answered =
        reach(books, &error) && (!books->ledger || tsr_ledger_probe(books->ledger, &error));
    note_outcome(books, answered, &error);
}

bool server_books_find_token(ServerBooks *books, const char *secret, TsrToken **token)
{
    *token = NULL;
    TsrError error;
    bool answered = reach(books, &error) &&
                    (!books->ledger || tsr_ledger_find_token(books->ledger, secret, token, &error));
    return note_outcome(books, answered, &error);
}

ServerGuesses *server_books_guesses(ServerBooks *books, const TsrToken *token)
{
    ServerGuesses *guesses = g_hash_table_lookup(books->guesses, token->hash);
    if (!guesses) {
        guesses = g_new(ServerGuesses, 1);
        *guesses = (ServerGuesses){books->guess_limit};
        g_hash_table_insert(books->guesses, g_strdup(token->hash), guesses);
    }
    return guesses;
}

ServerSeries *server_books_series(ServerBooks *books, const char *name, TsrError *error)
{
    ServerSeries *open = g_hash_table_lookup(books->series, name);
    if (open)
        return open;
    TsrSeries *series = tsr_series_open(books->ledger, name, error);
    if (!series)
        return NULL;
    open = g_new(ServerSeries, 1);
    *open = (ServerSeries){series, tsr_lease_new(series, LEASE_SIZE)};
    g_hash_table_insert(books->series, g_strdup(name), open);
    return open;
}
