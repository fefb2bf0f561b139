#include "view/codes/series/batch-wording.h"

#include <string.h>

#include "internal/shorten.h"
#include "view/codes/series/expiry.h"
#include "view/codes/series/place.h"
#include "view/codes/series/wording.h"
#include "view/codes/wording.h"
#include "view/wording/numbers.h"

enum {
    MOST_QUOTED_BYTES = 120,
};

/* The no-break space keeps the number with its noun. */
#define OLD_RELEASE "Tessera\u00a01.0 can then no longer use this ledger."

char *view_dated(const char *event, int64_t seconds)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(seconds);
    g_autofree char *when = time ? g_date_time_format(time, " on %F at %R %Z") : NULL;
    return g_strconcat(event, when, NULL);
}

char *view_batch_title(const char *label)
{
    bool is_number = label[strspn(label, "0123456789")] == '\0';
    return g_strconcat(is_number ? "Batch " : "", label, NULL);
}

char *view_batch_counts(const TsrBatch *batch)
{
    g_autofree char *codes = view_count_of_codes(tsr_batch_count(batch));
    g_autofree char *redeemed = view_grouped_count(tsr_batch_redeemed(batch));
    return g_strdup_printf("%s · %s redeemed", codes, redeemed);
}

char *view_batch_origin(const TsrBatch *batch)
{
    if (tsr_batch_created(batch) == 0)
        return g_strdup("No date of issue was kept");
    return view_dated("Issued", tsr_batch_created(batch));
}

static char *heading(const char *verb, const char *link, const char *series, const TsrBatch *batch)
{
    g_autofree char *codes = view_count_of_codes(tsr_batch_count(batch));
    g_autofree char *label = tsr_shortened(tsr_batch_label(batch), MOST_QUOTED_BYTES);
    bool is_plain = tsr_batch_expires(batch) == 0 && tsr_batch_cancelled_at(batch) == 0;
    g_autofree char *state = is_plain ? NULL : view_batch_standing(batch);
    return g_strdup_printf("%s %s from “%s” %s batch “%s”%s%s", verb, codes, series, link, label,
                           state ? "\n" : "", state ? state : "");
}

char *view_issued_batch_heading(const char *series, const TsrBatch *batch)
{
    return heading("Issued", "as", series, batch);
}

char *view_reprinted_batch_heading(const char *series, const TsrBatch *batch)
{
    return heading("The", "in", series, batch);
}

char *view_expiry_consequence(int64_t expires, const char *location)
{
    if (expires == 0)
        return g_strdup("A date lasts through that whole day. Add a time, as in 18:00, to end "
                        "sooner.");
    g_autofree char *words = view_expiry_words(expires);
    return g_strdup_printf("%s, by %s clock. " OLD_RELEASE, words,
                           view_ledger_is_on_server(location) ? "the database server’s"
                                                              : "this computer’s");
}

char *view_cancel_batch_warning(const TsrBatch *batch)
{
    g_autofree char *label = tsr_shortened(tsr_batch_label(batch), MOST_QUOTED_BYTES);
    g_autofree char *codes = view_count_of_codes(tsr_batch_count(batch));
    return g_strdup_printf("Batch “%s” has %s. Those that are not redeemed yet will never be "
                           "accepted. This can’t be undone.\n\n" OLD_RELEASE,
                           label, codes);
}

char *view_cancel_code_warning(const char *typed)
{
    g_autofree char *code = tsr_shortened(typed, MOST_QUOTED_BYTES);
    return g_strdup_printf("“%s” will never be accepted. This can’t be undone.\n\n" OLD_RELEASE,
                           g_strstrip(code));
}

ViewQuestion view_cancel_batch_question(const char *warning)
{
    return (ViewQuestion){
        "Cancel This Batch for Good?",
        warning,
        {{"keep", "_Keep It"}, {"withdraw", "Cancel _Batch", VIEW_DESTRUCTIVE}},
    };
}

ViewQuestion view_cancel_code_question(const char *warning)
{
    return (ViewQuestion){
        "Cancel This Code for Good?",
        warning,
        {{"keep", "_Keep It"}, {"withdraw", "Cancel C_ode", VIEW_DESTRUCTIVE}},
    };
}

ViewQuestion view_reference_question(void)
{
    return (ViewQuestion){
        "Redeem with a Reference",
        "The reference, such as an order’s number, is kept with the redemption and shown in "
        "reports.",
        {view_cancel(), {"redeem", "_Redeem", VIEW_SUGGESTED}},
    };
}

ViewQuestion view_report_question(const char *subject)
{
    return (ViewQuestion){
        "Save a Report", subject, {view_cancel(), {"save", "_Save…", VIEW_SUGGESTED}}};
}

char *view_cards_proposal(const char *subject, uint64_t most)
{
    if (most == 0)
        return g_strdup(subject);
    g_autofree char *cards = view_counted(most, "card");
    return g_strdup_printf("%s. A file holds %s, so choose a run of serial numbers.", subject,
                           cards);
}

ViewQuestion view_cards_question(const char *proposal)
{
    return (ViewQuestion){
        "Save Cards", proposal, {view_cancel(), {"save", "_Save…", VIEW_SUGGESTED}}};
}
