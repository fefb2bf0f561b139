/* Moving a series' counter: issuing, and advancing after a restore. Each move is one transaction,
 * so no lock is held while codes are made. */
#include "base/error.h"
#include "internal/series-groups.h"
#include "ledger/exclusions.h"
#include "ledger/names.h"
#include "ledger/step.h"

#define END_OF_9999 INT64_C(253402300799)

enum {
    LIKELY_SHARE = 1000,
    LIKELY_JUMP = 1000000000,
    MOST_LOOKED_UP = 100, /* among the excluded codes; for more, it pays to load them all */
};

typedef struct {
    TsrProgressFunc func;
    void *data;
} Progress;

static bool check_room(const TsrSeries *series, uint64_t count, TsrError *error)
{
    uint64_t left = tsr_series_remaining(series);
    if (count <= left)
        return true;
    if (left == 0)
        return TSR_FAIL(error, TSR_ERROR_EXHAUSTED, "series '%s' has no codes left", series->name);
    return TSR_FAIL(error, TSR_ERROR_EXHAUSTED, "series '%s' has %s %s %s left, not %s",
                    series->name, tsr_shape_has_filters(series->shape) ? "at most" : "only",
                    tsr_digits(left).text, left == 1 ? "code" : "codes", tsr_digits(count).text);
}

/* Moves `mark` on until `issued` codes lie below it. */
static bool walk(const TsrSeries *series, TsrMark *mark, uint64_t issued, Progress progress,
                 TsrError *error)
{
    uint64_t end;
    if (!tsr_permutation_span(series->permutation, mark->counter, issued - mark->issued, &end,
                              progress.func, progress.data, error)) {
        tsr_error_prefix(error, "series '%s'", series->name);
        return false;
    }
    if (end > series->limit)
        return TSR_FAIL(error, TSR_ERROR_EXHAUSTED, "series '%s' has too few codes left",
                        series->name);
    *mark = (TsrMark){end, issued};
    return true;
}

/* Whether the ledger's list holds any of the `count` codes of an outline from `first` to `end`. */
static bool any_excluded(const TsrSeries *series, uint64_t first, uint64_t end, uint64_t count,
                         bool *excluded, TsrError *error)
{
    g_autoptr(TsrCodes) codes = tsr_permutation_codes(series->permutation, first, end, count);
    *excluded = false;
    while (!*excluded && !tsr_codes_finished(codes)) {
        size_t size;
        const char *line = tsr_codes_next(codes, 1, &size, error);
        if (!line)
            return false;
        g_autofree char *code = size > 0 ? g_strndup(line, size - 1) : NULL;
        if (code && !tsr_exclusions_hold(series->ledger, series->outline_id, code, excluded, error))
            return false;
    }
    return true;
}

/* Loads the excluded codes, unless the next `count` codes are the same without them. */
static bool complete_if_needed(TsrSeries *series, uint64_t count, TsrError *error)
{
    if (!series->outline_id)
        return true;
    TsrMark goal = series->seen;
    bool needed =
        count > MOST_LOOKED_UP || !walk(series, &goal, goal.issued + count, (Progress){NULL}, NULL);
    if (!needed && !any_excluded(series, series->seen.counter, goal.counter, count, &needed, error))
        return false;
    return !needed || tsr_series_complete(series, error);
}

/* Without filters, any `count` counters will do, so writers never have to try again. With them, a
 * step fits only the place where it was measured. Whoever loses a race keeps what is left of the
 * stretch that they walked, and walks on by as many codes as the winner took. */
static TsrCodes *reserve(TsrSeries *series, uint64_t count, TsrBatchOrder *order, Progress progress,
                         TsrError *error)
{
    bool filtered = tsr_shape_has_filters(series->shape);
    if (!tsr_series_refresh(series, error))
        return NULL;
    TsrMark goal = series->seen;
    TsrMark step = {0};
    for (bool taken = false; !taken;) {
        TsrMark start = series->seen;
        if (goal.counter < start.counter)
            goal = start;
        if (!check_room(series, count, error) || !complete_if_needed(series, count, error) ||
            !walk(series, &goal, start.issued + count, progress, error))
            return NULL;
        step = (TsrMark){goal.counter - start.counter, count};
        if (!tsr_series_try_step(series, step, filtered ? start.counter : series->limit - count,
                                 order, &taken, error))
            return NULL;
    }
    uint64_t end = series->seen.counter;
    return tsr_permutation_codes(series->permutation, end - step.counter, end, count);
}

TsrCodes *tsr_series_reserve(TsrSeries *series, uint64_t count, TsrError *error)
{
    return reserve(series, count, NULL, (Progress){NULL}, error);
}

bool tsr_check_batch(const char *label, int64_t expires, TsrError *error)
{
    if (expires < 0 || expires > END_OF_9999)
        return TSR_FAIL(error, TSR_ERROR_INVALID, "an expiry lies in the years 1970 to 9999");
    g_autofree char *proper = label ? tsr_proper_label(label, error) : NULL;
    return proper || !label;
}

TsrCodes *tsr_series_issue_batch(TsrSeries *series, uint64_t count, const char *label,
                                 int64_t expires, TsrBatch **batch, TsrProgressFunc progress,
                                 void *data, TsrError *error)
{
    if (batch)
        *batch = NULL;
    if (count == 0) {
        tsr_error_set(error, TSR_ERROR_INVALID, "a batch needs at least one code");
        return NULL;
    }
    g_autofree char *proper = label ? tsr_proper_label(label, NULL) : NULL;
    TsrBatchOrder order = {proper, expires};
    if (!tsr_check_batch(label, expires, error) || !tsr_series_check_order(series, &order, error))
        return NULL;
    TsrCodes *codes = reserve(series, count, &order, (Progress){progress, data}, error);
    if (batch)
        *batch = order.batch;
    else
        tsr_batch_free(order.batch);
    return codes;
}

TsrCodes *tsr_series_issue(TsrSeries *series, uint64_t count, TsrProgressFunc progress, void *data,
                           TsrError *error)
{
    return count > 0 ? tsr_series_issue_batch(series, count, NULL, 0, NULL, progress, data, error)
                     : tsr_series_reserve(series, 0, error);
}

bool tsr_series_advance_to(TsrSeries *series, uint64_t count, TsrProgressFunc progress, void *data,
                           TsrError *error)
{
    if (!tsr_series_complete(series, error))
        return false;
    TsrMark goal = series->seen;
    if (count > goal.issued && !(check_room(series, count - goal.issued, error) &&
                                 walk(series, &goal, count, (Progress){progress, data}, error)))
        return false;
    return tsr_series_raise_to(series, goal, error);
}

/* Moves `mark` on to the counter `end`. */
static bool walk_to_counter(const TsrSeries *series, TsrMark *mark, uint64_t end, Progress progress,
                            TsrError *error)
{
    uint64_t passed = end - mark->counter;
    if (tsr_shape_has_filters(series->shape)) {
        g_autoptr(TsrCodes) codes =
            tsr_permutation_codes(series->permutation, mark->counter, end, TSR_CODES_ALL);
        while (!tsr_codes_finished(codes)) {
            size_t size;
            if (!tsr_codes_next(codes, SIZE_MAX, &size, error))
                return false;
            if (progress.func && !progress.func(tsr_codes_done(codes), passed, progress.data))
                return TSR_FAIL(error, TSR_ERROR_CANCELLED, "cancelled");
        }
        passed = tsr_codes_done(codes);
    }
    *mark = (TsrMark){end, mark->issued + passed};
    return true;
}

/* A ledger that has gone back is what advancing mends, starting from the mark last seen. */
static bool refresh_unless_behind(TsrSeries *series, TsrError *error)
{
    TsrError failure;
    return tsr_series_refresh(series, &failure) || failure.code == TSR_ERROR_CONFLICT ||
           TSR_FAIL(error, failure.code, "%s", failure.message);
}

bool tsr_series_advance_past(TsrSeries *series, const char *typed, bool force,
                             TsrProgressFunc progress, void *data, TsrError *error)
{
    if (!tsr_series_complete(series, error))
        return false;
    uint64_t counter;
    g_autofree char *code = tsr_press_find(series->press, typed, &counter, error);
    if (!code || !refresh_unless_behind(series, error))
        return false;
    if (counter >= series->limit)
        return TSR_FAIL(error, TSR_ERROR_NOT_FOUND, "%s is not a code of series '%s'", code,
                        series->name);
    TsrMark goal = series->seen;
    if (counter < goal.counter)
        return tsr_series_raise_to(series, goal, error);
    uint64_t jump = counter + 1 - goal.counter;
    if (!force && jump > MIN(series->limit / LIKELY_SHARE, LIKELY_JUMP))
        return TSR_FAIL(error, TSR_ERROR_LIMIT,
                        "%s lies %s codes ahead in series '%s', so it may be mistyped", code,
                        tsr_digits(jump).text, series->name);
    return walk_to_counter(series, &goal, counter + 1, (Progress){progress, data}, error) &&
           tsr_series_raise_to(series, goal, error);
}
