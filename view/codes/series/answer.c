#include "view/codes/series/answer.h"

#include "internal/shorten.h"
#include "view/codes/series/batch-wording.h"
#include "view/codes/series/expiry.h"

enum {
    MOST_DETAIL_BYTES = 200,
};

typedef struct {
    ViewVerdictTone tone;
    const char *heading;
} Look;

/* A repeat with the same reference succeeds, but at a till it must not look like a first use. */
static Look look_of(const TsrCodeVerdict *verdict, ViewCodeRequest request)
{
    TsrCodeStatus status = tsr_code_verdict_status(verdict);
    ViewVerdictTone tone = view_verdict_tone(verdict);
    bool changed = tsr_code_verdict_changed(verdict);
    if (status == TSR_CODE_STATUS_REDEEMED && !changed)
        return (Look){VIEW_VERDICT_SPENT, "Already Used, with This Reference"};
    if (request == VIEW_CODE_CANCEL && status == TSR_CODE_STATUS_ALREADY_REDEEMED)
        return (Look){VIEW_VERDICT_SPENT, "Already Used, So Not Cancelled"};
    if (request != VIEW_CODE_UNREDEEM || tsr_code_verdict_serial(verdict) == 0)
        return (Look){tone, view_verdict_heading(verdict)};
    if (!changed)
        return (Look){tone, "Nothing to Undo"};
    return (Look){status == TSR_CODE_STATUS_ISSUED ? VIEW_VERDICT_UNDONE : tone,
                  "Redemption Undone"};
}

static char *quoting(const char *noun, const char *text)
{
    g_autofree char *start = tsr_shortened(text, MOST_DETAIL_BYTES);
    return g_strdup_printf("%s “%s”", noun, start);
}

static char *details_of(const TsrCodeVerdict *verdict)
{
    if (!tsr_code_verdict_batch(verdict))
        return NULL;
    bool is_valid = tsr_code_verdict_status(verdict) == TSR_CODE_STATUS_ISSUED;
    g_autoptr(GPtrArray) lines = g_ptr_array_new_null_terminated(0, g_free, TRUE);
    g_ptr_array_add(lines, quoting("Batch", tsr_code_verdict_batch(verdict)));
    if (tsr_code_verdict_ref(verdict))
        g_ptr_array_add(lines, quoting("Reference", tsr_code_verdict_ref(verdict)));
    if (is_valid && tsr_code_verdict_expires(verdict))
        g_ptr_array_add(lines, view_expiry_words(tsr_code_verdict_expires(verdict)));
    /* The sentence on a valid code tells of that itself. */
    if (!is_valid && tsr_code_verdict_undone_at(verdict))
        g_ptr_array_add(lines,
                        view_dated("A redemption was undone", tsr_code_verdict_undone_at(verdict)));
    return g_strjoinv("\n", (char **)lines->pdata);
}

ViewCodeAnswer *view_code_answer_new(const TsrCodeVerdict *verdict, ViewCodeRequest request)
{
    Look look = look_of(verdict, request);
    ViewCodeAnswer *answer = g_new(ViewCodeAnswer, 1);
    *answer = (ViewCodeAnswer){tsr_code_verdict_status(verdict), look.tone, look.heading,
                               view_verdict_sentence(verdict), details_of(verdict)};
    answer->spoken = g_strjoin(". ", answer->heading, answer->sentence, answer->details, NULL);
    return answer;
}

void view_code_answer_free(ViewCodeAnswer *answer)
{
    if (!answer)
        return;
    g_free(answer->sentence);
    g_free(answer->details);
    g_free(answer->spoken);
    g_free(answer);
}

const char *view_code_request_failure(ViewCodeRequest request)
{
    static const char *const headings[] = {
        [VIEW_CODE_CHECK] = "Could Not Check the Code",
        [VIEW_CODE_REDEEM] = "Could Not Redeem the Code",
        [VIEW_CODE_UNREDEEM] = "Could Not Undo the Redemption",
        [VIEW_CODE_CANCEL] = "Could Not Cancel the Code",
    };
    return headings[request];
}
