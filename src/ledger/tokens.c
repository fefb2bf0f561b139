/* A secret has 256 random bits, so one round of SHA-256 keeps it as safe as any slow hash would. */
#include "internal/tokens.h"

#include "base/error.h"
#include "ledger/ledger.h"
#include "ledger/names.h"
#include "ledger/schema.h"
#include "ledger/secret.h"

#define SELECT_TOKENS "SELECT hash, name, series, rights, created, revoked FROM tessera_tokens "

enum {
    HASH,
    NAME,
    SERIES,
    RIGHTS,
    CREATED,
    REVOKED,
    CELLS,
};

enum {
    SECRET_BYTES = 32,
};

const char *const tsr_right_names[] = {"issue", "check", "redeem", NULL};

void tsr_token_free(TsrToken *token)
{
    if (!token)
        return;
    g_free(token->name);
    g_free(token->hash);
    g_strfreev(token->series);
    g_free(token);
}

static void free_token(void *token)
{
    tsr_token_free(token);
}

static char *hash_of(const char *secret)
{
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, secret, -1);
}

/* The series as they are stored: a line for each. */
static char *join_series(TsrLedger *ledger, const char *const *series, TsrError *error)
{
    g_autofree char **known = tsr_ledger_list(ledger, error);
    if (!known)
        return NULL;
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, g_free, true);
    for (; *series; series++) {
        g_autofree char *name = tsr_proper_name(*series, "series", error);
        if (!name)
            return NULL;
        if (!g_strv_contains((const char *const *)known, name)) {
            tsr_error_set(error, TSR_ERROR_NOT_FOUND, "%s has no series named '%s'",
                          tsr_ledger_title(ledger), name);
            return NULL;
        }
        if (!g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL))
            g_ptr_array_add(names, g_steal_pointer(&name));
    }
    return g_strjoinv("\n", (char **)names->pdata);
}

char *tsr_ledger_create_token(TsrLedger *ledger, const char *name, const char *const *series,
                              unsigned rights, TsrError *error)
{
    if (!*series || !rights) {
        tsr_error_set(error, TSR_ERROR_INVALID, "a token needs a series, and a right to it");
        return NULL;
    }
    g_autofree char *proper = tsr_proper_name(name, "token", error);
    g_autofree char *lines = proper ? join_series(ledger, series, error) : NULL;
    g_autofree char *digits = lines ? tsr_new_secret(SECRET_BYTES, error) : NULL;
    if (!digits || !tsr_ledger_upgrade(ledger, error))
        return NULL;
    g_autofree char *secret = g_strconcat("tsr_", digits, NULL);
    g_autofree char *hash = hash_of(secret);
    TsrDigits bits = tsr_digits(rights);
    bool added;
    TsrStatement insert = {
        "INSERT INTO tessera_tokens SELECT $1, $2, $3, CAST($4 AS BIGINT), {now}, 0 "
        "WHERE NOT EXISTS (SELECT 1 FROM tessera_tokens WHERE name = $2 AND revoked = 0)",
        TSR_VALUES(hash, proper, lines, bits.text), &added};
    TsrExchange exchange = {TSR_ACCESS_ALONE, .changes = &insert, .change_count = 1};
    g_autoptr(GPtrArray) none = tsr_ledger_exchange(ledger, &exchange, error);
    if (none && !added)
        tsr_error_set(error, TSR_ERROR_CONFLICT,
                      "there is a token named '%s' already; revoke it, or choose another name",
                      proper);
    return none && added ? g_steal_pointer(&secret) : NULL;
}

static TsrToken *token_from_cells(const TsrLedger *ledger, const GPtrArray *cells, unsigned at,
                                  TsrError *error)
{
    TsrToken token;
    uint64_t rights;
    if (!tsr_ledger_number(ledger, cells, at + RIGHTS, &rights, error) ||
        !tsr_ledger_time(ledger, cells, at + CREATED, &token.created, error) ||
        !tsr_ledger_time(ledger, cells, at + REVOKED, &token.revoked, error))
        return NULL;
    token.rights = (unsigned)rights;
    token.hash = g_strdup(cells->pdata[at + HASH]);
    token.name = g_strdup(cells->pdata[at + NAME]);
    token.series = g_strsplit(cells->pdata[at + SERIES], "\n", -1);
    return g_memdup2(&token, sizeof token);
}

GPtrArray *tsr_ledger_list_tokens(TsrLedger *ledger, TsrError *error)
{
    g_autoptr(GPtrArray) cells = tsr_ledger_read(
        ledger, NULL, SELECT_TOKENS "ORDER BY created, name, revoked = 0, hash", NULL, error);
    if (!cells)
        return NULL;
    g_autoptr(GPtrArray) tokens = g_ptr_array_new_with_free_func(free_token);
    for (unsigned at = 0; at < cells->len; at += CELLS) {
        TsrToken *token = token_from_cells(ledger, cells, at, error);
        if (!token)
            return NULL;
        g_ptr_array_add(tokens, token);
    }
    return g_steal_pointer(&tokens);
}

bool tsr_ledger_revoke_token(TsrLedger *ledger, const char *name, TsrError *error)
{
    g_autofree char *proper = tsr_proper_name(name, "token", error);
    if (!proper || !tsr_ledger_upgrade(ledger, error))
        return false;
    TsrStatement update = {
        "UPDATE tessera_tokens SET revoked = {now} WHERE name = $1 AND revoked = 0",
        TSR_VALUES(proper)};
    TsrStatement query = {"SELECT hash, revoked FROM tessera_tokens WHERE name = $1 ORDER BY hash",
                          TSR_VALUES(proper)};
    TsrExchange exchange = {TSR_ACCESS_ALONE, NULL, &update, 1, &query, 1};
    g_autoptr(GPtrArray) cells = tsr_ledger_exchange(ledger, &exchange, error);
    /* The name is not repeated, since it may be a secret that was given in its place. */
    return cells &&
           (cells->len > 0 || TSR_FAIL(error, TSR_ERROR_NOT_FOUND, "%s has no token of that name",
                                       tsr_ledger_title(ledger)));
}

bool tsr_ledger_find_token(TsrLedger *ledger, const char *secret, TsrToken **token, TsrError *error)
{
    *token = NULL;
    g_autofree char *hash = hash_of(secret);
    g_autoptr(GPtrArray) cells = tsr_ledger_read(
        ledger, NULL, SELECT_TOKENS "WHERE hash = $1 AND revoked = 0", TSR_VALUES(hash), error);
    if (!cells || cells->len == 0)
        return cells != NULL;
    *token = token_from_cells(ledger, cells, 0, error);
    return *token != NULL;
}

static const char *find_series(const TsrToken *token, const char *name)
{
    char **held = token->series;
    while (*held && g_strcmp0(*held, name) != 0)
        held++;
    return *held;
}

const char *tsr_token_allows(const TsrToken *token, const char *series, TsrRights right)
{
    if (!(token->rights & right))
        return NULL;
    const char *held = find_series(token, series);
    g_autofree char *proper = held ? NULL : tsr_proper_name(series, "series", NULL);
    return held ? held : find_series(token, proper);
}
