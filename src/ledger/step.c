#include "ledger/step.h"

#include "base/error.h"
#include "ledger/schema.h"

static bool keeps_batches(const TsrLedger *ledger)
{
    return ledger->schema.stage >= TSR_STAGE_SHARED;
}

static bool fail_past(int64_t expires, int64_t now, TsrError *error)
{
    g_autoptr(GDateTime) then = g_date_time_new_from_unix_local(expires);
    g_autoptr(GDateTime) present = g_date_time_new_from_unix_local(now);
    g_autofree char *asked = then ? g_date_time_format(then, "%F %T %Z") : NULL;
    g_autofree char *shown = present ? g_date_time_format(present, "%F %T %Z") : NULL;
    return TSR_FAIL(error, TSR_ERROR_INVALID,
                    "the codes would be dead from %s, and the ledger's clock says %s already",
                    asked ? asked : "then", shown ? shown : "later");
}

bool tsr_series_check_order(TsrSeries *series, const TsrBatchOrder *order, TsrError *error)
{
    if (!order->label && !order->expires)
        return true;
    if (!tsr_ledger_upgrade(series->ledger, error))
        return false;
    int64_t now;
    TsrStatement query = {
        "SELECT 1 FROM tessera_batches WHERE series = $1 AND label = $2 UNION ALL "
        "SELECT 1 FROM (" TSR_LOOSE_BATCH("0") ") AS loose WHERE label = $2",
        TSR_VALUES(series->name, order->label ? order->label : "")};
    TsrExchange exchange = {TSR_ACCESS_READ, series->name, .queries = &query, .query_count = 1,
                            .now = &now};
    g_autoptr(GPtrArray) cells = tsr_ledger_exchange(series->ledger, &exchange, error);
    if (!cells)
        return false;
    if (cells->len > 0)
        return TSR_FAIL(error, TSR_ERROR_CONFLICT, "series '%s' already has a batch '%s'",
                        series->name, order->label);
    return !order->expires || order->expires > now || fail_past(order->expires, now, error);
}

/* The values of a step's statement. */
typedef struct {
    TsrDigits counters, codes, lowest, highest;
} Span;

#define WITHIN_SPAN "WHERE series = $1 AND counter BETWEEN $4 AND $5 "

static bool step_loosely(TsrSeries *series, const Span *span, bool *taken, TsrError *error)
{
    TsrStatement update = {
        "UPDATE tessera_counters SET counter = counter + $2, issued = issued + $3 " WITHIN_SPAN,
        TSR_VALUES(series->name, span->counters.text, span->codes.text, span->lowest.text,
                   span->highest.text),
        taken};
    TsrStatement query = {TSR_SELECT_MARK, TSR_VALUES(series->name)};
    TsrExchange exchange = {TSR_ACCESS_WRITE, series->name, &update, 1, &query, 1};
    g_autoptr(GPtrArray) cells = tsr_ledger_exchange(series->ledger, &exchange, error);
    return cells && tsr_series_observe(series, cells, error);
}

#define GIVEN_LABEL "coalesce(nullif($6, ''), " TSR_NEXT_LABEL ")"
#define NUMBER_AFTER_IT TSR_NUMBER_AFTER("$6")

static const char add_batch[] =
    "INSERT INTO tessera_batches SELECT series, counter + $2, counter + 1, CAST($3 AS BIGINT), "
    "issued + $3, " GIVEN_LABEL ", " NUMBER_AFTER_IT ", {now}, CAST($7 AS BIGINT), 0 "
    "FROM tessera_counters " WITHIN_SPAN "AND counter >= " TSR_BATCHED_COUNTER " "
    "ON CONFLICT (series, label) DO NOTHING";

/* The batch goes in first, if it can, and the counter follows it. */
static bool step_as_batch(TsrSeries *series, const Span *span, TsrBatchOrder *order, bool *taken,
                          TsrError *error)
{
    const char *const *name = TSR_VALUES(series->name);
    TsrDigits expires = tsr_digits((uint64_t)order->expires);
    const TsrStatement changes[] = {
        {TSR_HOLD_COUNTER, name},
        {TSR_STORE_LOOSE_BATCH, name},
        {add_batch,
         TSR_VALUES(series->name, span->counters.text, span->codes.text, span->lowest.text,
                    span->highest.text, order->label ? order->label : "", expires.text),
         taken},
        {TSR_FOLLOW_BATCHES, name},
    };
    const TsrStatement queries[] = {
        {TSR_SELECT_MARK, name},
        {TSR_SELECT_BATCHES("tessera_batches") "ORDER BY last_serial DESC LIMIT 1", name},
    };
    int64_t now;
    TsrExchange exchange = {
        .access = TSR_ACCESS_WRITE,
        .series = series->name,
        .changes = changes,
        .change_count = G_N_ELEMENTS(changes),
        .queries = queries,
        .query_count = G_N_ELEMENTS(queries),
        .now = &now,
    };
    g_autoptr(GPtrArray) cells = tsr_ledger_exchange(series->ledger, &exchange, error);
    if (!cells || !tsr_series_observe(series, cells, error))
        return false;
    if (!*taken)
        return tsr_series_check_order(series, order, error);
    order->batch = tsr_batch_from_cells(series, cells, TSR_MARK_CELLS, now, error);
    return order->batch != NULL;
}

bool tsr_series_try_step(TsrSeries *series, TsrMark step, uint64_t highest, TsrBatchOrder *order,
                         bool *taken, TsrError *error)
{
    uint64_t before = series->seen.counter;
    Span span = {tsr_digits(step.counter), tsr_digits(step.issued), tsr_digits(before),
                 tsr_digits(highest)};
    if (order && order->expires && !tsr_ledger_close_to_1_0(series->ledger, error))
        return false;
    bool as_batch = order && (order->label || keeps_batches(series->ledger));
    if (!(as_batch ? step_as_batch(series, &span, order, taken, error)
                   : step_loosely(series, &span, taken, error)))
        return false;
    return *taken || series->seen.counter != before ||
           TSR_FAIL(error, TSR_ERROR_SYSTEM, "%s would not move the counter of series '%s'",
                    tsr_ledger_title(series->ledger), series->name);
}

bool tsr_series_raise_to(TsrSeries *series, TsrMark goal, TsrError *error)
{
    const char *const *name = TSR_VALUES(series->name);
    TsrDigits counter = tsr_digits(goal.counter);
    TsrDigits issued = tsr_digits(goal.issued);
    TsrStatement raise = {
        "UPDATE tessera_counters SET counter = $2, issued = $3 WHERE series = $1 AND counter < $2",
        TSR_VALUES(series->name, counter.text, issued.text)};
    const TsrStatement as_batch[] = {{TSR_HOLD_COUNTER, name},
                                     {TSR_STORE_LOOSE_BATCH, name},
                                     raise,
                                     {TSR_STORE_LOOSE_BATCH, name}};
    TsrStatement query = {TSR_SELECT_MARK, name};
    TsrExchange exchange = {TSR_ACCESS_WRITE, series->name, &raise, 1, &query, 1};
    if (keeps_batches(series->ledger)) {
        exchange.changes = as_batch;
        exchange.change_count = G_N_ELEMENTS(as_batch);
    }
    g_autoptr(GPtrArray) cells = tsr_ledger_exchange(series->ledger, &exchange, error);
    return cells && tsr_series_observe(series, cells, error);
}
