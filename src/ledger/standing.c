#include "ledger/standing.h"

#include "ledger/batch.h"
#include "ledger/exclusions.h"

#define OF_THE_CODE " WHERE series = $1 AND serial = asked.value)"
#define REDEMPTION " FROM tessera_redemptions" OF_THE_CODE
#define ITS_BATCH TSR_BATCH_OF("asked.value")

/* One row for each serial number, in any order. With joins in place of the subqueries, PostgreSQL
 * would read all the rows of a series that is newer than its statistics. */
static const char select_standing[] =
    "SELECT asked.key, (SELECT redeemed" REDEMPTION ", (SELECT {ref}" REDEMPTION ", "
    "coalesce((SELECT cancelled FROM tessera_cancellations" OF_THE_CODE ", "
    "nullif(batch.cancelled, 0)), nullif(batch.expires, 0), "
    "coalesce(batch.label, " TSR_NEXT_LABEL "), "
    "(SELECT max(undone) FROM tessera_undone" OF_THE_CODE " "
    "FROM {list} AS asked LEFT JOIN " ITS_BATCH;

enum {
    KEY,
    REDEEMED,
    REF,
    CANCELLED,
    EXPIRES,
    LABEL,
    UNDONE,
    CELLS,
};

void tsr_case_open(TsrCase *self, const TsrSeries *series, const char *typed, const char *ref)
{
    TsrCodeVerdict *verdict = g_new0(TsrCodeVerdict, 1);
    TsrError reason;
    uint64_t counter;
    verdict->code = tsr_press_find(series->press, typed, &counter, NULL);
    uint64_t serial = verdict->code && counter < series->limit ? counter + 1 : 0;
    if (!verdict->code)
        verdict->code = tsr_shape_read_code(series->shape, typed, &reason);
    verdict->status = verdict->code ? TSR_CODE_STATUS_NOT_ISSUED : TSR_CODE_STATUS_MALFORMED;
    verdict->message = verdict->code ? NULL : g_strdup(reason.message);
    ref = ref && *ref ? ref : NULL;
    *self = (TsrCase){verdict,
                      ref,
                      serial,
                      tsr_digits(serial),
                      {series->name, self->digits.text},
                      {series->name, self->digits.text, ref}};
}

/* Takes a cell's text, or NULL if it is empty. */
static void take_text(char **text, GPtrArray *cells, unsigned index)
{
    g_free(*text);
    *text = *(char *)cells->pdata[index] ? g_steal_pointer(&cells->pdata[index]) : NULL;
}

static bool take_standing(const TsrLedger *ledger, TsrCodeVerdict *verdict, GPtrArray *cells,
                          unsigned at, int64_t now, TsrError *error)
{
    if (!tsr_ledger_time(ledger, cells, at + REDEEMED, &verdict->redeemed_at, error) ||
        !tsr_ledger_time(ledger, cells, at + CANCELLED, &verdict->cancelled_at, error) ||
        !tsr_ledger_time(ledger, cells, at + EXPIRES, &verdict->expires, error) ||
        !tsr_ledger_time(ledger, cells, at + UNDONE, &verdict->undone_at, error))
        return false;
    take_text(&verdict->ref, cells, at + REF);
    if (ledger->schema.stage != TSR_STAGE_HIDDEN)
        take_text(&verdict->batch, cells, at + LABEL);
    bool redeemed = *(char *)cells->pdata[at + REDEEMED];
    verdict->status = redeemed
                          ? TSR_CODE_STATUS_ALREADY_REDEEMED
                          : tsr_unredeemed_status(verdict->cancelled_at, verdict->expires, now);
    return true;
}

/* Gives the verdict its serial number, if the series has given the code out. */
static bool find_issued(const TsrSeries *series, TsrCase *self, TsrError *error)
{
    if (self->verdict->serial || !self->serial || self->serial > series->seen.counter)
        return true;
    bool excluded = false;
    if (series->outline_id && !tsr_exclusions_hold(series->ledger, series->outline_id,
                                                   self->verdict->code, &excluded, error))
        return false;
    self->verdict->serial = excluded ? 0 : self->serial;
    return true;
}

static char *list_serials(TsrCase *const *cases, size_t count)
{
    GString *list = g_string_new("[");
    for (size_t i = 0; i < count; i++)
        g_string_append(i ? g_string_append_c(list, ',') : list, cases[i]->digits.text);
    return g_string_free(g_string_append_c(list, ']'), false);
}

bool tsr_cases_settle(TsrSeries *series, TsrCase *const *cases, size_t count, TsrExchange exchange,
                      TsrError *error)
{
    g_autofree char *serials = list_serials(cases, count);
    const TsrStatement queries[] = {{TSR_SELECT_MARK, TSR_VALUES(series->name)},
                                    {select_standing, TSR_VALUES(series->name, serials)}};
    int64_t now;
    exchange.series = series->name;
    exchange.queries = queries;
    exchange.query_count = G_N_ELEMENTS(queries);
    exchange.now = &now;
    g_autoptr(GPtrArray) cells = tsr_ledger_exchange(series->ledger, &exchange, error);
    if (!cells)
        return false;
    if (cells->len != TSR_MARK_CELLS + count * CELLS)
        return tsr_ledger_fail_damaged(series->ledger, series->name, error);
    if (!tsr_series_observe(series, cells, error))
        return false;
    for (unsigned at = TSR_MARK_CELLS; at < cells->len; at += CELLS) {
        uint64_t key;
        if (!tsr_ledger_number(series->ledger, cells, at + KEY, &key, error))
            return false;
        TsrCodeVerdict *verdict = cases[key]->verdict;
        if (!find_issued(series, cases[key], error) ||
            (verdict->serial && !take_standing(series->ledger, verdict, cells, at, now, error)))
            return false;
    }
    return true;
}
