/* The service's tokens, which a ledger keeps as hashes. Not in the browser, and not promised. */
#ifndef TSR_INTERNAL_TOKENS_H
#define TSR_INTERNAL_TOKENS_H

#include <glib.h>
#include <tessera/ledger.h>

typedef enum {
    TSR_MAY_ISSUE = 1 << 0,
    TSR_MAY_CHECK = 1 << 1,
    TSR_MAY_REDEEM = 1 << 2,
} TsrRights;

/* "issue", "check" and "redeem", in the order of their bits, and then NULL. */
extern const char *const tsr_right_names[];

typedef struct {
    char *name;
    char *hash;    /* which tells it from an earlier token of its name */
    char **series; /* ends in NULL */
    unsigned rights;
    int64_t created;
    int64_t revoked; /* or 0 */
} TsrToken;

void tsr_token_free(TsrToken *token);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrToken, tsr_token_free)

/* Returns the secret, which the caller frees: "tsr_" and 64 hex digits. It is stored nowhere. Names
 * are as those of series. Fails with TSR_ERROR_CONFLICT if a token of that name is not revoked, and
 * with TSR_ERROR_NOT_FOUND if a series is not in the ledger. `series` ends in NULL. */
char *tsr_ledger_create_token(TsrLedger *ledger, const char *name, const char *const *series,
                              unsigned rights, TsrError *error);

/* Every TsrToken, revoked or not, oldest first. The caller frees the result. */
GPtrArray *tsr_ledger_list_tokens(TsrLedger *ledger, TsrError *error);

/* Revoking again changes nothing. Fails with TSR_ERROR_NOT_FOUND if no token ever had the name. */
bool tsr_ledger_revoke_token(TsrLedger *ledger, const char *name, TsrError *error);

/* Asks the ledger afresh. Sets `*token`, which the caller frees, or to NULL if the secret is
 * unknown or revoked. False means that the ledger failed. */
bool tsr_ledger_find_token(TsrLedger *ledger, const char *secret, TsrToken **token,
                           TsrError *error);

/* The series' name as the token holds it, or NULL unless it has `right` to that series. `series`
 * may be any bytes, and is read as tsr_series_open() reads it. */
const char *tsr_token_allows(const TsrToken *token, const char *series, TsrRights right);

#endif
