#include "view/codes/series/wording.h"

#include <string.h>

#include "view/codes/series/expiry.h"
#include "view/wording/numbers.h"
#include "view/wording/sentence.h"

static const struct {
    ViewVerdictTone tone;
    const char *heading;
} statuses[] = {
    [TSR_CODE_STATUS_MALFORMED] = {VIEW_VERDICT_BAD, "Not Valid"},
    [TSR_CODE_STATUS_NOT_ISSUED] = {VIEW_VERDICT_BAD, "Not Valid"},
    [TSR_CODE_STATUS_ISSUED] = {VIEW_VERDICT_VALID, "Valid, Not Redeemed Yet"},
    [TSR_CODE_STATUS_REDEEMED] = {VIEW_VERDICT_REDEEMED, "Redeemed Now"},
    [TSR_CODE_STATUS_ALREADY_REDEEMED] = {VIEW_VERDICT_SPENT, "Already Used"},
    [TSR_CODE_STATUS_CANCELLED] = {VIEW_VERDICT_CANCELLED, "Cancelled"},
    [TSR_CODE_STATUS_EXPIRED] = {VIEW_VERDICT_EXPIRED, "Expired"},
};

char *view_series_left(const TsrSeries *series, bool briefly)
{
    g_autofree char *left = view_grouped_count(tsr_series_remaining(series));
    if (!tsr_shape_has_filters(tsr_series_shape(series)))
        return g_steal_pointer(&left);
    return g_strdup_printf(briefly ? "up to %s" : "%s, before filters", left);
}

char *view_series_guess_odds(TsrSeries *series, TsrError *error)
{
    bool exact = false;
    g_autofree char *odds = tsr_series_guess_odds(series, &exact, error);
    if (!odds)
        return NULL;
    g_autofree char *figure = strchr(odds, '.') ? g_strdup(odds) : view_grouped_digits(odds);
    return g_strdup_printf("%s1 guess in %s hits an issued code", exact ? "" : "about ", figure);
}

char *view_batch_standing(const TsrBatch *batch)
{
    TsrCodeStatus status = tsr_batch_status(batch);
    int64_t expires = tsr_batch_expires(batch);
    if (status == TSR_CODE_STATUS_ISSUED)
        return expires ? view_expiry_words(expires) : g_strdup("Valid");
    int64_t died = status == TSR_CODE_STATUS_EXPIRED ? expires : tsr_batch_cancelled_at(batch);
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(died);
    g_autofree char *when = time ? g_date_time_format(time, " %F %R %Z") : NULL;
    return g_strconcat(statuses[status].heading, when, NULL);
}

ViewVerdictTone view_verdict_tone(const TsrCodeVerdict *verdict)
{
    return statuses[tsr_code_verdict_status(verdict)].tone;
}

const char *view_verdict_heading(const TsrCodeVerdict *verdict)
{
    return statuses[tsr_code_verdict_status(verdict)].heading;
}

/* A message that starts with the code must keep the code's case. */
char *view_verdict_sentence(const TsrCodeVerdict *verdict)
{
    const char *message = tsr_code_verdict_message(verdict);
    return tsr_code_verdict_code(verdict) ? g_strdup(message) : view_sentence(message);
}

ViewQuestion view_new_series_question(const char *proposal)
{
    return (ViewQuestion){
        "New Series",
        proposal,
        {view_cancel(), {"create", "Create _Series", VIEW_SUGGESTED}},
    };
}

ViewQuestion view_ledger_question(void)
{
    return (ViewQuestion){
        "Use Another Ledger",
        "Give a file’s path or a postgresql:// address, or nothing for this computer’s own ledger. "
        "An address with a password is forgotten when you quit.",
        {view_cancel(), {"use", "_Use", VIEW_SUGGESTED}},
    };
}
