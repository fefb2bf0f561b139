/* What a screen shows of a verdict, which depends on what was asked. */
#ifndef VIEW_CODES_SERIES_ANSWER_H
#define VIEW_CODES_SERIES_ANSWER_H

#include "view/codes/series/wording.h"

typedef enum {
    VIEW_CODE_CHECK,
    VIEW_CODE_REDEEM,
    VIEW_CODE_UNREDEEM,
    VIEW_CODE_CANCEL,
} ViewCodeRequest;

typedef struct {
    TsrCodeStatus status;
    ViewVerdictTone tone;
    const char *heading;
    char *sentence;
    char *details; /* its batch, reference and the like, one to a line; NULL if it has none */
    char *spoken;  /* all three */
} ViewCodeAnswer;

ViewCodeAnswer *view_code_answer_new(const TsrCodeVerdict *verdict, ViewCodeRequest request);
void view_code_answer_free(ViewCodeAnswer *answer);

/* The heading of an alert, for when the ledger gave no verdict. */
const char *view_code_request_failure(ViewCodeRequest request);

#endif
