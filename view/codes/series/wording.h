/* A series' state and a code's verdict, for people. The caller frees each text that isn't const. */
#ifndef VIEW_CODES_SERIES_WORDING_H
#define VIEW_CODES_SERIES_WORDING_H

#include <tessera/batch.h>

#include "view/question.h"

/* How many codes it can still issue. With filters that is "900, before filters" or, where room is
 * short, "up to 900". */
char *view_series_left(const TsrSeries *series, bool briefly);

/* "1 guess in 3,844 hits an issued code". It may have to ask the ledger. */
char *view_series_guess_odds(TsrSeries *series, TsrError *error);

/* What holds for a batch's unredeemed codes: "Valid", "Valid through 2027-03-31 (CEST)",
 * "Cancelled 2027-03-06 14:02 CET" or "Expired 2027-04-01 00:00 CEST". */
char *view_batch_standing(const TsrBatch *batch);

typedef enum {
    VIEW_VERDICT_BAD,
    VIEW_VERDICT_VALID, /* and not redeemed, which must not look as if it were */
    VIEW_VERDICT_REDEEMED,
    VIEW_VERDICT_SPENT,
    VIEW_VERDICT_CANCELLED,
    VIEW_VERDICT_EXPIRED,
    VIEW_VERDICT_UNDONE, /* and so valid again; only an answer to an undoing has it */
} ViewVerdictTone;

ViewVerdictTone view_verdict_tone(const TsrCodeVerdict *verdict);
const char *view_verdict_heading(const TsrCodeVerdict *verdict);
char *view_verdict_sentence(const TsrCodeVerdict *verdict);

/* Each of these has a field to fill in. */
ViewQuestion view_new_series_question(const char *proposal);
ViewQuestion view_ledger_question(void);

#endif
