/* Checking, redeeming, cancelling and unredeeming codes. Each first reads how they stand, and
 * writes only if there is something to do. The write tests again all that could have changed. */
#include "internal/series-groups.h"
#include "ledger/batch.h"
#include "ledger/schema.h"
#include "ledger/standing.h"

#define THE_CODE "WHERE series = $1 AND serial = $2"

/* The table's primary key lets only one of any number of racers add the row. */
#define CLAIM(column, value)                                                                       \
    "INSERT INTO tessera_redemptions (series, serial, redeemed" column ") "                        \
    "SELECT $1, CAST($2 AS BIGINT), {now}" value " FROM (SELECT 1) AS one "                        \
    "LEFT JOIN " TSR_BATCH_OF_SERIAL " WHERE coalesce(batch.cancelled, 0) = 0 "                    \
    "AND (coalesce(batch.expires, 0) = 0 OR batch.expires > {now}) "                               \
    "AND NOT EXISTS (SELECT 1 FROM tessera_cancellations " THE_CODE ") ON CONFLICT DO NOTHING"

static const char claim_plainly[] = CLAIM("", "");
static const char claim_with_ref[] = CLAIM(", ref", ", $3");

/* Cases that are equal stay in the order of asking, which is that of their addresses. */
static int compare_cases(const void *left, const void *right)
{
    const TsrCase *a = *(TsrCase *const *)left;
    const TsrCase *b = *(TsrCase *const *)right;
    if (a->serial != b->serial)
        return a->serial < b->serial ? -1 : 1;
    return (a > b) - (a < b);
}

/* They go in the order of their serial numbers, so that two servers never wait for each other. */
static bool claim(TsrSeries *series, GPtrArray *open, TsrError *error)
{
    g_ptr_array_sort(open, compare_cases);
    TsrCase *const *cases = (TsrCase **)open->pdata;
    g_autofree TsrStatement *claims = g_new(TsrStatement, open->len);
    bool any_ref = false;
    for (unsigned i = 0; i < open->len; i++) {
        const TsrCase *each = cases[i];
        claims[i] = (TsrStatement){each->ref ? claim_with_ref : claim_plainly, each->with_ref,
                                   &each->verdict->changed};
        any_ref |= each->ref != NULL;
    }
    TsrExchange exchange = {TSR_ACCESS_WRITE, .changes = claims, .change_count = open->len,
                            .may_be_blind = true};
    if ((any_ref && !tsr_ledger_upgrade(series->ledger, error)) ||
        !tsr_cases_settle(series, cases, open->len, exchange, error))
        return false;
    for (unsigned i = 0; i < open->len; i++) {
        if (cases[i]->verdict->status == TSR_CODE_STATUS_ISSUED) /* yet a row stood in the way */
            return tsr_ledger_fail_damaged(series->ledger, series->name, error);
    }
    return true;
}

static bool look_up(TsrSeries *series, TsrCase *cases, size_t count, TsrError *error)
{
    g_autoptr(GPtrArray) fitting = g_ptr_array_sized_new((unsigned)count);
    for (size_t i = 0; i < count; i++) {
        if (cases[i].verdict->status != TSR_CODE_STATUS_MALFORMED)
            g_ptr_array_add(fitting, &cases[i]);
    }
    TsrExchange exchange = {TSR_ACCESS_READ, .may_be_blind = true};
    return fitting->len == 0 ||
           tsr_cases_settle(series, (TsrCase **)fitting->pdata, fitting->len, exchange, error);
}

static void conclude(const TsrCase *self, bool redeem)
{
    TsrCodeVerdict *verdict = self->verdict;
    bool repeated = self->ref && g_strcmp0(self->ref, verdict->ref) == 0;
    if (redeem && (verdict->changed || repeated))
        verdict->status = TSR_CODE_STATUS_REDEEMED;
    tsr_code_verdict_word(verdict, redeem ? TSR_DEED_REDEEM : TSR_DEED_CHECK);
}

bool tsr_series_judge(TsrSeries *series, TsrCodeQuestion *questions, size_t count, TsrError *error)
{
    g_autofree TsrCase *cases = g_new(TsrCase, count);
    for (size_t i = 0; i < count; i++)
        tsr_case_open(&cases[i], series, questions[i].typed, questions[i].ref);
    bool judged = look_up(series, cases, count, error);
    g_autoptr(GPtrArray) open = g_ptr_array_new();
    for (size_t i = 0; judged && i < count; i++) {
        if (questions[i].redeem && cases[i].verdict->status == TSR_CODE_STATUS_ISSUED)
            g_ptr_array_add(open, &cases[i]);
    }
    judged = judged && (open->len == 0 || claim(series, open, error));
    for (size_t i = 0; i < count; i++) {
        if (judged)
            conclude(&cases[i], questions[i].redeem);
        else
            g_clear_pointer(&cases[i].verdict, tsr_code_verdict_free);
        questions[i].verdict = cases[i].verdict;
    }
    return judged;
}

TsrCodeVerdict *tsr_series_check(TsrSeries *series, const char *typed, TsrError *error)
{
    TsrCodeQuestion question = {typed};
    return tsr_series_judge(series, &question, 1, error) ? question.verdict : NULL;
}

TsrCodeVerdict *tsr_series_redeem_ref(TsrSeries *series, const char *typed, const char *ref,
                                      TsrError *error)
{
    TsrCodeQuestion question = {typed, true, ref};
    return tsr_check_ref(ref, error) && tsr_series_judge(series, &question, 1, error)
               ? question.verdict
               : NULL;
}

TsrCodeVerdict *tsr_series_redeem(TsrSeries *series, const char *typed, TsrError *error)
{
    return tsr_series_redeem_ref(series, typed, NULL, error);
}

/* Cancelling and undoing are done alone, so no redemption is under way meanwhile. */
static bool cancel(TsrSeries *series, TsrCase *self, TsrError *error)
{
    TsrCodeStatus status = self->verdict->status;
    if (status != TSR_CODE_STATUS_ISSUED && status != TSR_CODE_STATUS_EXPIRED)
        return true;
    static const char insert[] =
        "INSERT INTO tessera_cancellations SELECT $1, CAST($2 AS BIGINT), {now} "
        "WHERE NOT EXISTS (SELECT 1 FROM tessera_redemptions " THE_CODE ") ON CONFLICT DO NOTHING";
    TsrStatement change = {insert, self->key, &self->verdict->changed};
    TsrExchange exchange = {TSR_ACCESS_ALONE, .changes = &change, .change_count = 1};
    return tsr_ledger_close_to_1_0(series->ledger, error) &&
           tsr_cases_settle(series, &self, 1, exchange, error);
}

static bool unredeem(TsrSeries *series, TsrCase *self, TsrError *error)
{
    if (self->verdict->status != TSR_CODE_STATUS_ALREADY_REDEEMED)
        return true;
    if (!tsr_ledger_upgrade(series->ledger, error))
        return false;
    /* No trigger deletes from the copy, so that a row deleted by hand shows as damage. */
    const TsrStatement changes[] = {
        {"INSERT INTO tessera_undone SELECT series, serial, "
         "(SELECT count(*) + 1 FROM tessera_undone " THE_CODE "), redeemed, ref, {now} "
         "FROM tessera_redemptions " THE_CODE,
         self->key, &self->verdict->changed},
        {"DELETE FROM tessera_redemptions " THE_CODE, self->key},
        {"DELETE FROM tessera_copy_redemptions " THE_CODE, self->key},
    };
    TsrExchange exchange = {TSR_ACCESS_ALONE, .changes = changes,
                            .change_count =
                                G_N_ELEMENTS(changes) - !series->ledger->schema.has_copies};
    return tsr_cases_settle(series, &self, 1, exchange, error);
}

static TsrCodeVerdict *amend(TsrSeries *series, const char *typed, TsrDeed deed, TsrError *error)
{
    TsrCase only;
    tsr_case_open(&only, series, typed, NULL);
    g_autoptr(TsrCodeVerdict) verdict = only.verdict;
    if (!look_up(series, &only, 1, error) ||
        !(deed == TSR_DEED_CANCEL ? cancel : unredeem)(series, &only, error))
        return NULL;
    tsr_code_verdict_word(verdict, deed);
    return g_steal_pointer(&verdict);
}

TsrCodeVerdict *tsr_series_cancel(TsrSeries *series, const char *typed, TsrError *error)
{
    return amend(series, typed, TSR_DEED_CANCEL, error);
}

TsrCodeVerdict *tsr_series_unredeem(TsrSeries *series, const char *typed, TsrError *error)
{
    return amend(series, typed, TSR_DEED_UNREDEEM, error);
}
