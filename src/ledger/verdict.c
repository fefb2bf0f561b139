/* Checking and redeeming a code. */
#include "base/error.h"
#include "internal/autoptr.h"
#include "ledger/exclusions.h"
#include "ledger/series.h"

struct TsrCodeVerdict {
    TsrCodeStatus status;
    char *message;
    char *code;
    uint64_t serial;
    uint64_t redeemed_at;
};

/* Decides between malformed, not issued and issued. */
static bool decipher(TsrSeries *series, const char *typed, TsrCodeVerdict *verdict, TsrError *error)
{
    TsrError reason;
    verdict->code = tsr_shape_read_code(series->shape, typed, &reason);
    if (!verdict->code) {
        verdict->status = TSR_CODE_STATUS_MALFORMED;
        verdict->message = g_strdup(reason.message);
        return true;
    }
    if (!tsr_series_refresh(series, error))
        return false;
    uint64_t counter;
    g_autofree char *found = tsr_permutation_find(series->permutation, typed, &counter, NULL);
    bool reserved = found && counter < series->seen.counter;
    bool excluded = false;
    if (reserved && series->outline_id &&
        !tsr_exclusions_hold(series->ledger, series->outline_id, found, &excluded, error))
        return false;
    bool issued = reserved && !excluded;
    verdict->status = issued ? TSR_CODE_STATUS_ISSUED : TSR_CODE_STATUS_NOT_ISSUED;
    verdict->serial = issued ? counter + 1 : 0;
    return true;
}

/* `cells` holds the time of a redemption or nothing, or is NULL after a failure. */
static bool note_redemption(const TsrSeries *series, const GPtrArray *cells, TsrCodeStatus status,
                            TsrCodeVerdict *verdict, TsrError *error)
{
    if (!cells || cells->len == 0)
        return cells != NULL;
    verdict->status = status;
    return tsr_ledger_number(series->ledger, cells, 0, &verdict->redeemed_at, error);
}

/* The table's primary key lets only one of any number of racers add the row. */
static bool claim(TsrSeries *series, TsrCodeVerdict *verdict, TsrError *error)
{
    uint64_t now = (uint64_t)g_get_real_time() / G_USEC_PER_SEC;
    g_autoptr(GPtrArray) cells = tsr_ledger_run(
        series->ledger,
        "INSERT INTO tessera_redemptions (series, serial, redeemed) VALUES ($1, $2, $3) "
        "ON CONFLICT DO NOTHING RETURNING redeemed",
        TSR_VALUES(series->name, tsr_digits(verdict->serial).text, tsr_digits(now).text), error);
    return note_redemption(series, cells, TSR_CODE_STATUS_REDEEMED, verdict, error);
}

static bool look_up(TsrSeries *series, TsrCodeVerdict *verdict, TsrError *error)
{
    g_autoptr(GPtrArray) cells = tsr_ledger_read(
        series->ledger, series->name,
        "SELECT redeemed FROM tessera_redemptions WHERE series = $1 AND serial = $2",
        TSR_VALUES(series->name, tsr_digits(verdict->serial).text), error);
    return note_redemption(series, cells, TSR_CODE_STATUS_ALREADY_REDEEMED, verdict, error);
}

static char *describe(const TsrCodeVerdict *verdict)
{
    TsrDigits serial = tsr_digits(verdict->serial);
    if (verdict->status == TSR_CODE_STATUS_NOT_ISSUED)
        return g_strdup_printf("%s was not issued by this series", verdict->code);
    if (verdict->status == TSR_CODE_STATUS_ISSUED)
        return g_strdup_printf("%s was issued with serial number %s, and has not been redeemed",
                               verdict->code, serial.text);
    if (verdict->status == TSR_CODE_STATUS_REDEEMED)
        return g_strdup_printf("%s, serial number %s, is now redeemed", verdict->code, serial.text);
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local((gint64)verdict->redeemed_at);
    g_autofree char *when = time ? g_date_time_format(time, " on %F at %R %Z") : NULL;
    return g_strdup_printf("%s, serial number %s, was already redeemed%s", verdict->code,
                           serial.text, when ? when : "");
}

static TsrCodeVerdict *judge(TsrSeries *series, const char *typed, bool redeem, TsrError *error)
{
    g_autoptr(TsrCodeVerdict) verdict = g_new0(TsrCodeVerdict, 1);
    if (!decipher(series, typed, verdict, error))
        return NULL;
    if (verdict->status == TSR_CODE_STATUS_ISSUED && redeem && !claim(series, verdict, error))
        return NULL;
    if (verdict->status == TSR_CODE_STATUS_ISSUED && !look_up(series, verdict, error))
        return NULL;
    if (verdict->status == TSR_CODE_STATUS_ISSUED && redeem) {
        /* The row that stood in the way cannot be found. */
        tsr_ledger_fail_damaged(series->ledger, series->name, error);
        return NULL;
    }
    if (!verdict->message)
        verdict->message = describe(verdict);
    return g_steal_pointer(&verdict);
}

TsrCodeVerdict *tsr_series_check(TsrSeries *series, const char *typed, TsrError *error)
{
    return judge(series, typed, false, error);
}

TsrCodeVerdict *tsr_series_redeem(TsrSeries *series, const char *typed, TsrError *error)
{
    return judge(series, typed, true, error);
}

void tsr_code_verdict_free(TsrCodeVerdict *verdict)
{
    if (!verdict)
        return;
    g_free(verdict->message);
    g_free(verdict->code);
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
    return (int64_t)verdict->redeemed_at;
}
