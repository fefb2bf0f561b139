#include "ledger/connection.h"

#include "base/error.h"
#include "base/process.h"

#define LONGEST_WAIT G_TIME_SPAN_MINUTE /* for another writer */

const char *tsr_ledger_title(const TsrLedger *ledger)
{
    return ledger->database->is_file ? ledger->location : "the PostgreSQL ledger";
}

void tsr_ledger_disconnect(TsrLedger *ledger)
{
    if (ledger->connection)
        ledger->database->disconnect(g_steal_pointer(&ledger->connection),
                                     ledger->generation != tsr_process_generation());
}

bool tsr_ledger_connect(TsrLedger *ledger, bool create, TsrError *error)
{
    if (ledger->connection && ledger->generation == tsr_process_generation() &&
        ledger->database->is_alive(ledger->connection))
        return true;
    tsr_ledger_disconnect(ledger);
    ledger->generation = tsr_process_generation();
    ledger->connection = ledger->database->connect(ledger->location, create, error);
    if (!ledger->connection)
        tsr_error_prefix(error, "%s", tsr_ledger_title(ledger));
    return ledger->connection != NULL;
}

static TsrAttempt try_once(TsrLedger *ledger, TsrTransaction transaction, GPtrArray *cells,
                           TsrError *error)
{
    if (!tsr_ledger_connect(ledger, false, error))
        return TSR_ATTEMPT_FAILED;
    TsrError failure;
    TsrAttempt attempt = ledger->database->run(ledger->connection, transaction, cells, &failure);
    if (attempt == TSR_ATTEMPT_FAILED || attempt == TSR_ATTEMPT_NO_TABLE) {
        tsr_error_set(error, failure.code, "%s: %s", tsr_ledger_title(ledger), failure.message);
        tsr_ledger_disconnect(ledger);
    }
    return attempt;
}

GPtrArray *tsr_ledger_transact(TsrLedger *ledger, TsrTransaction transaction, TsrError *error)
{
    int64_t deadline = g_get_monotonic_time() + LONGEST_WAIT;
    do {
        g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
        TsrAttempt attempt = try_once(ledger, transaction, cells, error);
        ledger->schema.lacked_table = attempt == TSR_ATTEMPT_NO_TABLE;
        if (attempt == TSR_ATTEMPT_DONE)
            return g_steal_pointer(&cells);
        if (attempt != TSR_ATTEMPT_BUSY) {
            ledger->schema.known = false; /* a backup may have taken its place */
            return NULL;
        }
        g_usleep(G_TIME_SPAN_MILLISECOND);
    } while (g_get_monotonic_time() < deadline);
    tsr_error_set(error, TSR_ERROR_SYSTEM, "%s: another program has kept it locked for too long",
                  tsr_ledger_title(ledger));
    tsr_ledger_disconnect(ledger);
    return NULL;
}

bool tsr_ledger_fail_damaged(const TsrLedger *ledger, const char *series, TsrError *error)
{
    const char *title = tsr_ledger_title(ledger);
    if (!series)
        return TSR_FAIL(error, TSR_ERROR_INVALID, "%s: the file is damaged", title);
    return TSR_FAIL(error, TSR_ERROR_INVALID, "%s: series '%s': its records are damaged", title,
                    series);
}

TsrDigits tsr_digits(uint64_t number)
{
    TsrDigits digits;
    g_snprintf(digits.text, sizeof digits.text, "%" G_GUINT64_FORMAT, number);
    return digits;
}

bool tsr_ledger_number(const TsrLedger *ledger, const GPtrArray *cells, unsigned index,
                       uint64_t *number, TsrError *error)
{
    guint64 parsed;
    if (index >= cells->len ||
        !g_ascii_string_to_unsigned(cells->pdata[index], 10, 0, INT64_MAX, &parsed, NULL))
        return TSR_FAIL(error, TSR_ERROR_INVALID, "%s is damaged: a number is missing or wrong",
                        tsr_ledger_title(ledger));
    *number = parsed;
    return true;
}

bool tsr_ledger_time(const TsrLedger *ledger, const GPtrArray *cells, unsigned index,
                     int64_t *seconds, TsrError *error)
{
    uint64_t number = 0;
    bool empty = index < cells->len && !*(const char *)cells->pdata[index];
    if (!empty && !tsr_ledger_number(ledger, cells, index, &number, error))
        return false;
    *seconds = (int64_t)number;
    return true;
}
