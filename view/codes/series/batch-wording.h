/* Batches, as a screen words them. The caller frees each text. */
#ifndef VIEW_CODES_SERIES_BATCH_WORDING_H
#define VIEW_CODES_SERIES_BATCH_WORDING_H

#include <tessera/batch.h>

#include "view/question.h"

/* "Issued on 2027-03-06 at 14:02 CET", in this machine's time zone. */
char *view_dated(const char *event, int64_t seconds);

/* "Batch 7" for a label that is a number, and else the label. */
char *view_batch_title(const char *label);

/* "500 codes · 12 redeemed". */
char *view_batch_counts(const TsrBatch *batch);

/* When it was issued, or what stands for that. */
char *view_batch_origin(const TsrBatch *batch);

/* What stands over the list of its codes. */
char *view_issued_batch_heading(const char *series, const TsrBatch *batch);
char *view_reprinted_batch_heading(const char *series, const TsrBatch *batch);

/* What an expiry will mean in that ledger, or the lack of one. */
char *view_expiry_consequence(int64_t expires, const char *location);

/* The bodies of the two questions below. */
char *view_cancel_batch_warning(const TsrBatch *batch);
char *view_cancel_code_warning(const char *typed);

/* The answer that agrees is "withdraw". */
ViewQuestion view_cancel_batch_question(const char *warning);
ViewQuestion view_cancel_code_question(const char *warning);

/* The body of the question for cards. `most` is 0, or what a file holds if the batch has more. */
char *view_cards_proposal(const char *subject, uint64_t most);

/* Each of these has fields to fill in. */
ViewQuestion view_reference_question(void);
ViewQuestion view_report_question(const char *subject);
ViewQuestion view_cards_question(const char *proposal);

#endif
