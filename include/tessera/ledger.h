/* Series of codes that never repeat, across runs or machines. A series is a shape, a secret key and
 * a counter. A ledger keeps them in an SQLite file or in PostgreSQL, with no list of issued codes.
 *
 * A call that changes the ledger returns only once the change is durable. One that meets another
 * writer waits for up to a minute. One whose server is silent for 30 seconds fails. After a lost
 * connection, the next call connects again. A call that meets damage fails with TSR_ERROR_INVALID.
 *
 * Threads: a ledger, with its series and their leases, belongs to one thread at a time. Any number
 * of threads, processes and machines may each open the same location. Both sides of a fork may go
 * on using a ledger, a series or a lease. A fork waits for other threads' transactions on SQLite
 * to end. */
#ifndef TESSERA_LEDGER_H
#define TESSERA_LEDGER_H

#include <tessera/base.h>
#include <tessera/codes.h>
#include <tessera/shape.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct TsrLedger TsrLedger;
typedef struct TsrSeries TsrSeries;
typedef struct TsrLease TsrLease;
typedef struct TsrCodeVerdict TsrCodeVerdict;

typedef enum {
    /* Starts a ledger if there is none. A new file can be read only by its owner. */
    TSR_LEDGER_CREATE = 1 << 0,
    /* A series that excludes thousands of codes looks them up in the ledger until it needs them
     * all, so it opens, checks and redeems as quickly as any other. tsr_series_shape() may then
     * lack them: it will describe and read codes, but must not be used to make any. */
    TSR_LEDGER_ON_DEMAND = 1 << 1,
} TsrLedgerFlags;

/* `location` is a file, a postgresql:// address, or NULL for ledger.sqlite in tsr_home(). Fails
 * with TSR_ERROR_NOT_FOUND if no ledger is there, and with TSR_ERROR_UNSUPPORTED for PostgreSQL in
 * a build without it. No message holds a password or a key. The caller frees the result. */
TSR_API TsrLedger *tsr_ledger_open(const char *location, unsigned flags, TsrError *error);
TSR_API void tsr_ledger_free(TsrLedger *ledger);

/* Words for people if, when the ledger was opened, other users could read its file. Else NULL. */
TSR_API const char *tsr_ledger_warning(const TsrLedger *ledger);

/* Copies a ledger of either kind, even while it is in use, to a new SQLite file that only its owner
 * can read. The copy holds all that was done before the call, and appears whole or not at all.
 * Fails with TSR_ERROR_CONFLICT if `path` is taken, and with TSR_ERROR_INVALID for any damage. */
TSR_API bool tsr_ledger_backup(TsrLedger *ledger, const char *path, TsrError *error);

/* The names of its series, sorted and then NULL. One tsr_free() frees the array and the names. */
TSR_API char **tsr_ledger_list(TsrLedger *ledger, TsrError *error);

/* Starts a series under a new key. A name is one line of up to 100 characters, in which case
 * counts. Fails with TSR_ERROR_CONFLICT if it is taken. The shape is copied, filters and all, and
 * can never be changed. The caller frees the result, before or after the ledger. */
TSR_API TsrSeries *tsr_series_create(TsrLedger *ledger, const char *name, const TsrShape *shape,
                                     TsrError *error);

/* Fails with TSR_ERROR_NOT_FOUND if the ledger has no series of that name. */
TSR_API TsrSeries *tsr_series_open(TsrLedger *ledger, const char *name, TsrError *error);
TSR_API void tsr_series_free(TsrSeries *series);

TSR_API const char *tsr_series_name(const TsrSeries *series);
TSR_API const TsrShape *tsr_series_shape(const TsrSeries *series);

/* In seconds since the start of 1970. */
TSR_API int64_t tsr_series_created(const TsrSeries *series);

/* How many codes have been reserved, and how many more can be; filters may leave fewer. Both are as
 * this object last saw the ledger: when it was opened, or last issued, checked or advanced. */
TSR_API uint64_t tsr_series_issued(const TsrSeries *series);
TSR_API uint64_t tsr_series_remaining(const TsrSeries *series);

/* Asks the ledger how many codes have been redeemed. */
TSR_API bool tsr_series_count_redeemed(TsrSeries *series, uint64_t *count, TsrError *error);

/* Of guesses that fit the shape and pass its filters, one in X hits an issued code. Returns X in
 * decimal digits: to a tenth below 10, as in "3.1", and otherwise whole. With no code issued, it is
 * as with one. Where the filters have too many codes left to try, X is estimated from a sample, and
 * `*exact` is false. The caller frees the result. */
TSR_API char *tsr_series_guess_odds(TsrSeries *series, bool *exact, TsrError *error);

/* Reserves exactly `count` codes in one transaction, and returns them as a run, which no longer
 * needs the series. They are a numbered batch, which batch.h can give again. If too few are left,
 * fails with TSR_ERROR_EXHAUSTED and reserves none. Only a shape with filters takes long enough to
 * report progress. The caller frees the result. */
TSR_API TsrCodes *tsr_series_issue(TsrSeries *series, uint64_t count, TsrProgressFunc progress,
                                   void *data, TsrError *error);

/* A supply of single codes for a server, which reserves `size` at a time and so seldom waits for
 * the ledger. What is left of those when it is freed, or the process ends, is skipped for good.
 * The series must outlive the lease. The caller frees the result. */
TSR_API TsrLease *tsr_lease_new(TsrSeries *series, uint64_t size);
TSR_API void tsr_lease_free(TsrLease *lease);

/* The next code, borrowed until the next call. It is safe to try again after a failure. Codes in
 * hand are given out without asking the ledger, so after cancelling their batch, make a new lease.
 */
TSR_API const char *tsr_lease_next(TsrLease *lease, TsrError *error);

typedef enum {
    TSR_CODE_STATUS_MALFORMED,        /* does not fit the shape or its check character */
    TSR_CODE_STATUS_NOT_ISSUED,       /* fits, but the series has not given it out */
    TSR_CODE_STATUS_ISSUED,           /* and can be redeemed; never from tsr_series_redeem() */
    TSR_CODE_STATUS_REDEEMED,         /* by this very call, or by one with the same ref */
    TSR_CODE_STATUS_ALREADY_REDEEMED, /* by an earlier call */
    TSR_CODE_STATUS_CANCELLED,        /* itself or with its batch, and not redeemed */
    TSR_CODE_STATUS_EXPIRED,          /* and neither redeemed nor cancelled */
} TsrCodeStatus;

/* What the series knows of a code, read as forgivingly as by tsr_shape_read_code(). A bad code is a
 * verdict too: NULL means that the ledger failed. The caller frees the result. */
TSR_API TsrCodeVerdict *tsr_series_check(TsrSeries *series, const char *typed, TsrError *error);

/* As tsr_series_check(), and redeems the code if it can. However many race for one code, exactly
 * one of them is told TSR_CODE_STATUS_REDEEMED. */
TSR_API TsrCodeVerdict *tsr_series_redeem(TsrSeries *series, const char *typed, TsrError *error);

/* The same, and keeps `ref` with the redemption, such as an order's number: one line of up to 1,000
 * bytes, or NULL or "" for none. Sent again with the same ref, it is told TSR_CODE_STATUS_REDEEMED
 * again and changes nothing, so it is safe to retry after any failure. */
TSR_API TsrCodeVerdict *tsr_series_redeem_ref(TsrSeries *series, const char *typed, const char *ref,
                                              TsrError *error);

TSR_API void tsr_code_verdict_free(TsrCodeVerdict *verdict);
TSR_API TsrCodeStatus tsr_code_verdict_status(const TsrCodeVerdict *verdict);

/* The verdict in words, for people. */
TSR_API const char *tsr_code_verdict_message(const TsrCodeVerdict *verdict);

/* The proper spelling, or NULL for a malformed code. */
TSR_API const char *tsr_code_verdict_code(const TsrCodeVerdict *verdict);

/* Serial numbers rise from 1 in the order of issue, with gaps where a filter left a code out.
 * 0 for a code that was not issued. */
TSR_API uint64_t tsr_code_verdict_serial(const TsrCodeVerdict *verdict);

/* In seconds since the start of 1970, or 0 for a code that is not redeemed. */
TSR_API int64_t tsr_code_verdict_redeemed_at(const TsrCodeVerdict *verdict);

/* The redemption's ref, or NULL. */
TSR_API const char *tsr_code_verdict_ref(const TsrCodeVerdict *verdict);

/* The label of its batch, or NULL for a code that was not issued, and for a PostgreSQL role
 * that may not read the batches. */
TSR_API const char *tsr_code_verdict_batch(const TsrCodeVerdict *verdict);

/* When its batch expires, when it or its batch was cancelled, and when a redemption of it was last
 * undone. Each is 0 for never. */
TSR_API int64_t tsr_code_verdict_expires(const TsrCodeVerdict *verdict);
TSR_API int64_t tsr_code_verdict_cancelled_at(const TsrCodeVerdict *verdict);
TSR_API int64_t tsr_code_verdict_undone_at(const TsrCodeVerdict *verdict);

/* Whether the call that gave this verdict changed the ledger. */
TSR_API bool tsr_code_verdict_changed(const TsrCodeVerdict *verdict);

/* A ledger restored from a backup would repeat the codes issued since. These two move its counter
 * on, until `count` codes in all are issued, or until a given code is. Neither moves it back. */
TSR_API bool tsr_series_advance_to(TsrSeries *series, uint64_t count, TsrProgressFunc progress,
                                   void *data, TsrError *error);

/* A mistyped code may lie anywhere, and would use the series up. So unless `force` is set, a jump
 * over more than a thousandth of the series or a billion codes fails with TSR_ERROR_LIMIT. */
TSR_API bool tsr_series_advance_past(TsrSeries *series, const char *typed, bool force,
                                     TsrProgressFunc progress, void *data, TsrError *error);

#ifdef __cplusplus
}
#endif

#endif
