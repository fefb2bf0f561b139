/* What a verdict holds and says. judge.c reaches it. */
#include "ledger/verdict.h"

#include "ledger/connection.h"

static void append_time(GString *text, const char *before, int64_t seconds)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(seconds);
    g_autofree char *when = time ? g_date_time_format(time, " on %F at %R %Z") : NULL;
    g_string_append(g_string_append(text, before), when ? when : "");
}

static void append_state(GString *text, const TsrCodeVerdict *verdict, TsrDeed deed)
{
    switch (verdict->status) {
    case TSR_CODE_STATUS_REDEEMED:
        if (verdict->changed)
            g_string_append(text, "is now redeemed");
        else
            append_time(text, "was redeemed with this same ref", verdict->redeemed_at);
        break;
    case TSR_CODE_STATUS_ALREADY_REDEEMED:
        append_time(text, "was already redeemed", verdict->redeemed_at);
        if (deed == TSR_DEED_CANCEL)
            g_string_append(text, ", so it is not cancelled");
        break;
    case TSR_CODE_STATUS_CANCELLED:
        if (deed == TSR_DEED_CANCEL && verdict->changed)
            g_string_append(text, "is now cancelled");
        else
            append_time(text, "was cancelled", verdict->cancelled_at);
        break;
    case TSR_CODE_STATUS_EXPIRED:
        append_time(text, "expired", verdict->expires);
        break;
    default:
        g_string_append(text, "can be redeemed");
    }
}

static void append_issued(GString *text, const TsrCodeVerdict *verdict, TsrDeed deed)
{
    TsrDigits serial = tsr_digits(verdict->serial);
    if (verdict->status == TSR_CODE_STATUS_ISSUED && deed == TSR_DEED_CHECK) {
        g_string_append(g_string_append(text, " was issued with serial number "), serial.text);
        if (verdict->undone_at)
            append_time(text, ", and its redemption was undone", verdict->undone_at);
        else
            g_string_append(text, ", and has not been redeemed");
        return;
    }
    g_string_append_printf(text, ", serial number %s, ", serial.text);
    if (deed == TSR_DEED_UNREDEEM)
        g_string_append(text, verdict->changed ? "is no longer redeemed, and "
                                               : "has no redemption to undo, and ");
    append_state(text, verdict, deed);
}

void tsr_code_verdict_word(TsrCodeVerdict *verdict, TsrDeed deed)
{
    if (verdict->message)
        return;
    GString *text = g_string_new(verdict->code);
    if (verdict->status == TSR_CODE_STATUS_NOT_ISSUED)
        g_string_append(text, " was not issued by this series");
    else
        append_issued(text, verdict, deed);
    verdict->message = g_string_free(text, false);
}

void tsr_code_verdict_free(TsrCodeVerdict *verdict)
{
    if (!verdict)
        return;
    g_free(verdict->message);
    g_free(verdict->code);
    g_free(verdict->batch);
    g_free(verdict->ref);
    g_free(verdict);
}

TsrCodeStatus tsr_code_verdict_status(const TsrCodeVerdict *verdict)
{
    return verdict->status;
}

const char *tsr_code_verdict_message(const TsrCodeVerdict *verdict)
{
    return verdict->message;
}

const char *tsr_code_verdict_code(const TsrCodeVerdict *verdict)
{
    return verdict->code;
}

uint64_t tsr_code_verdict_serial(const TsrCodeVerdict *verdict)
{
    return verdict->serial;
}

int64_t tsr_code_verdict_redeemed_at(const TsrCodeVerdict *verdict)
{
    return verdict->redeemed_at;
}

const char *tsr_code_verdict_ref(const TsrCodeVerdict *verdict)
{
    return verdict->ref;
}

const char *tsr_code_verdict_batch(const TsrCodeVerdict *verdict)
{
    return verdict->batch;
}

int64_t tsr_code_verdict_expires(const TsrCodeVerdict *verdict)
{
    return verdict->expires;
}

int64_t tsr_code_verdict_cancelled_at(const TsrCodeVerdict *verdict)
{
    return verdict->cancelled_at;
}

int64_t tsr_code_verdict_undone_at(const TsrCodeVerdict *verdict)
{
    return verdict->undone_at;
}

bool tsr_code_verdict_changed(const TsrCodeVerdict *verdict)
{
    return verdict->changed;
}
