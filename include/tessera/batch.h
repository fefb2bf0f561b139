/* A campaign's codes after they are made: batches, expiry, cancelling, undoing and reports.
 *
 * Each issue of a series is a batch, which takes one row of the ledger whatever its size. Codes
 * that were reserved between two issues, by leases or by release 1.0, are a batch too.
 *
 * Times are in seconds since the start of 1970, and go by the ledger's clock: the database
 * server's for PostgreSQL, and else this machine's.
 *
 * From its first cancellation or expiry on, a ledger is closed to release 1.0, which would honour
 * dead codes. Even a program of that release that has it open can then check or redeem none.
 *
 * Threads: as in ledger.h. A batch is a copy, which needs no series and never changes. */
#ifndef TESSERA_BATCH_H
#define TESSERA_BATCH_H

#include <tessera/base.h>
#include <tessera/codes.h>
#include <tessera/ledger.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct TsrBatch TsrBatch;

/* As tsr_series_issue(), for at least one code. A `label` is one line of up to 1,000 bytes, and
 * fails with TSR_ERROR_CONFLICT if the series has it already. With NULL, the batch is labelled with
 * its number, as "1", "2" and so on. The codes are dead from the second `expires` on, which must
 * lie ahead, or never if it is 0. Unless `batch` is NULL, it is given the new batch, or NULL where
 * only the tables of release 1.0 can be used: the codes then join those reserved between two
 * issues. The caller frees both. */
TSR_API TsrCodes *tsr_series_issue_batch(TsrSeries *series, uint64_t count, const char *label,
                                         int64_t expires, TsrBatch **batch,
                                         TsrProgressFunc progress, void *data, TsrError *error);

/* Whatever takes a label fails with TSR_ERROR_NOT_FOUND if the series has no such batch. The caller
 * frees the result. */
TSR_API TsrBatch *tsr_series_batch(TsrSeries *series, const char *label, TsrError *error);
TSR_API void tsr_batch_free(TsrBatch *batch);

/* Borrows the batch for the call. Returns false if it has had enough, which is no failure. */
typedef bool (*TsrBatchFunc)(const TsrBatch *batch, void *data);

/* Goes through the batches in constant memory, in the order of issue or against it. */
TSR_API bool tsr_series_list_batches(TsrSeries *series, bool newest_first, TsrBatchFunc each,
                                     void *data, TsrError *error);

TSR_API const char *tsr_batch_label(const TsrBatch *batch);

/* Its codes' serial numbers lie from the first to the last. Filters leave gaps among them. */
TSR_API uint64_t tsr_batch_count(const TsrBatch *batch);
TSR_API uint64_t tsr_batch_first_serial(const TsrBatch *batch);
TSR_API uint64_t tsr_batch_last_serial(const TsrBatch *batch);
TSR_API uint64_t tsr_batch_redeemed(const TsrBatch *batch);

/* When it was issued, or 0 for a batch of what was reserved between two issues. */
TSR_API int64_t tsr_batch_created(const TsrBatch *batch);

/* 0 for never. */
TSR_API int64_t tsr_batch_expires(const TsrBatch *batch);
TSR_API int64_t tsr_batch_cancelled_at(const TsrBatch *batch);

/* What held for its unredeemed codes when it was read: TSR_CODE_STATUS_ISSUED, _CANCELLED or
 * _EXPIRED. */
TSR_API TsrCodeStatus tsr_batch_status(const TsrBatch *batch);

/* The codes of a batch again, dead or not, as they were first given out. The caller frees them. */
TSR_API TsrCodes *tsr_series_reprint(TsrSeries *series, const char *label, TsrError *error);

/* Cancels a batch for good, and returns it. Its redemptions stand, and no more are made once this
 * returns. Cancelling it again changes nothing. The caller frees the result. */
TSR_API TsrBatch *tsr_series_cancel_batch(TsrSeries *series, const char *label, TsrError *error);

/* Cancels one code for good, unless it is redeemed. The verdict is on the code as it is afterwards.
 * The caller frees it. */
TSR_API TsrCodeVerdict *tsr_series_cancel(TsrSeries *series, const char *typed, TsrError *error);

/* Undoes a code's redemption, and keeps a trace of it. The verdict is on the code as it is
 * afterwards, and tsr_code_verdict_changed() says whether there was one. The caller frees it. */
TSR_API TsrCodeVerdict *tsr_series_unredeem(TsrSeries *series, const char *typed, TsrError *error);

typedef enum {
    TSR_CODE_REPORT_ALL,      /* every code, as ISSUED, REDEEMED, CANCELLED or EXPIRED */
    TSR_CODE_REPORT_REDEEMED, /* only those; its time does not depend on the batches' sizes */
    /* Each redemption that was undone, as REDEEMED, with its own time, ref and time of undoing. */
    TSR_CODE_REPORT_UNDONE,
} TsrCodeReport;

/* Borrows the verdict for the call. Returns false if it has had enough, which is no failure. */
typedef bool (*TsrCodeVerdictFunc)(const TsrCodeVerdict *verdict, void *data);

/* Reports on one batch, or with NULL on them all, by serial number and in constant memory. It holds
 * no lock while `each` runs, so what changes meanwhile may or may not show. These verdicts' message
 * is empty, and only a report of undone redemptions gives them a time of undoing. */
TSR_API bool tsr_series_report(TsrSeries *series, const char *label, TsrCodeReport which,
                               TsrCodeVerdictFunc each, void *data, TsrError *error);

#ifdef __cplusplus
}
#endif

#endif
