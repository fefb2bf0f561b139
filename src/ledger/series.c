/* Creating and opening a series, and what it says of itself. */
#include "ledger/series.h"

#include <openssl/crypto.h>
#include <string.h>

#include "base/error.h"
#include "codes/builder/assemble.h"
#include "codes/builder/stored.h"
#include "ledger/exclusions.h"
#include "ledger/names.h"
#include "ledger/schema.h"
#include "ledger/secret.h"

TsrSeries *tsr_series_create(TsrLedger *ledger, const char *name, const TsrShape *shape,
                             TsrError *error)
{
    g_autofree char *proper = tsr_proper_name(name, "series", error);
    g_autofree char *secret = proper ? tsr_new_secret(TSR_CODE_KEY_SIZE, error) : NULL;
    if (!secret)
        return NULL;
    /* The counter goes in first, so that a crash can leave no series without one. */
    g_autoptr(GPtrArray) counted =
        tsr_ledger_run(ledger,
                       "INSERT INTO tessera_counters SELECT $1, 0, 0 WHERE NOT EXISTS "
                       "(SELECT 1 FROM tessera_series WHERE name = $1) ON CONFLICT DO NOTHING",
                       TSR_VALUES(proper), error);
    if (!counted)
        return NULL;
    g_autofree char *shape_text = tsr_shape_serialize(shape);
    uint64_t now = (uint64_t)g_get_real_time() / G_USEC_PER_SEC;
    g_autoptr(GPtrArray) added = tsr_ledger_run(
        ledger,
        "INSERT INTO tessera_series (name, created, shape, secret) VALUES ($1, $2, $3, $4) "
        "ON CONFLICT DO NOTHING RETURNING name",
        TSR_VALUES(proper, tsr_digits(now).text, shape_text, secret), error);
    if (added && added->len == 0)
        tsr_error_set(error, TSR_ERROR_CONFLICT, "%s already has a series named '%s'",
                      tsr_ledger_title(ledger), proper);
    return added && added->len > 0 ? tsr_series_open(ledger, proper, error) : NULL;
}

static TsrPermutation *unlock(const char *shape_text, const char *secret, TsrError *error)
{
    if (!tsr_codes_check_ciphers(error))
        return NULL;
    g_autoptr(TsrShape) shape = tsr_shape_deserialize(shape_text, error);
    if (!shape)
        return NULL;
    uint8_t key[TSR_CODE_KEY_SIZE];
    if (strlen(secret) != 2 * sizeof key || secret[strspn(secret, "0123456789abcdef")]) {
        tsr_error_set(error, TSR_ERROR_INVALID, "its key is damaged");
        return NULL;
    }
    for (size_t i = 0; i < sizeof key; i++)
        key[i] = (uint8_t)(g_ascii_xdigit_value(secret[2 * i]) << 4 |
                           g_ascii_xdigit_value(secret[2 * i + 1]));
    TsrPermutation *permutation = tsr_permutation_new(shape, key);
    OPENSSL_cleanse(key, sizeof key);
    return permutation;
}

/* The cells of a series' row. */
enum {
    CREATED,
    SECRET,
    SHAPE,
};

static bool take_row(TsrSeries *series, const GPtrArray *row, TsrError *error)
{
    uint64_t created;
    if (!tsr_ledger_number(series->ledger, row, CREATED, &created, error))
        return false;
    TsrPermutation *permutation = unlock(row->pdata[SHAPE], row->pdata[SECRET], error);
    if (!permutation) {
        tsr_error_prefix(error, "%s: series '%s'", tsr_ledger_title(series->ledger), series->name);
        return false;
    }
    tsr_press_free(series->press);
    tsr_permutation_free(series->permutation);
    series->permutation = permutation;
    series->press = tsr_press_new(permutation, 1);
    series->created = (int64_t)created;
    return true;
}

static char *outline_id(const TsrSeries *series, const GPtrArray *row)
{
    return tsr_exclusions_id(series->name, row->pdata[CREATED], row->pdata[SECRET]);
}

static GPtrArray *read_row(TsrSeries *series, TsrError *error)
{
    g_autoptr(GPtrArray) row =
        tsr_ledger_read(series->ledger, series->name,
                        "SELECT created, secret, shape FROM tessera_series WHERE name = $1",
                        TSR_VALUES(series->name), error);
    if (!row || row->len > 0)
        return g_steal_pointer(&row);
    tsr_error_set(error, TSR_ERROR_NOT_FOUND, "%s has no series named '%s'",
                  tsr_ledger_title(series->ledger), series->name);
    return NULL;
}

static bool load_whole(TsrSeries *series, TsrError *error)
{
    g_autoptr(GPtrArray) row = read_row(series, error);
    if (!row || !take_row(series, row, error))
        return false;
    if (series->ledger->on_demand) {
        g_autofree char *id = outline_id(series, row);
        tsr_exclusions_store(series->ledger, id, tsr_permutation_shape(series->permutation));
    }
    return true;
}

/* Loads nothing if the series has no outline. To reach the key SQLite would read through the whole
 * shape, except in the copy. One reading is enough, since a wrong key finds no outline. */
static bool load_outline(TsrSeries *series, TsrError *error)
{
    static const char usual[] = "SELECT created, secret FROM tessera_series WHERE name = $1";
    TsrLedger *ledger = series->ledger;
    g_autofree char *sql =
        tsr_ledger_spell(ledger, usual, ledger->schema.has_copies ? TSR_SPELL_COPIES : 0);
    TsrStatement query = {sql, TSR_VALUES(series->name)};
    g_autoptr(GPtrArray) row =
        tsr_ledger_transact(ledger, (TsrTransaction){TSR_ACCESS_READ, &query, 1}, error);
    if (!row || row->len == 0)
        return row != NULL;
    g_autofree char *id = outline_id(series, row);
    char *outline = NULL;
    if (!tsr_exclusions_outline(ledger, id, &outline, error))
        return false;
    if (!outline)
        return true;
    g_ptr_array_insert(row, SHAPE, outline);
    series->outline_id = g_steal_pointer(&id);
    return take_row(series, row, error);
}

static bool load(TsrSeries *series, TsrError *error)
{
    const TsrLedger *ledger = series->ledger;
    if (ledger->on_demand && ledger->schema.has_exclusions && !load_outline(series, error))
        return false;
    if (!series->permutation && !load_whole(series, error))
        return false;
    series->shape = tsr_shape_ref(tsr_permutation_shape(series->permutation));
    series->limit = MIN(tsr_shape_capacity(series->shape), (uint64_t)INT64_MAX);
    return tsr_series_refresh(series, error);
}

bool tsr_series_complete(TsrSeries *series, TsrError *error)
{
    if (!series->outline_id)
        return true;
    g_autoptr(GPtrArray) row = read_row(series, error);
    if (!row || !take_row(series, row, error))
        return false;
    g_clear_pointer(&series->outline_id, g_free);
    return true;
}

TsrSeries *tsr_series_open(TsrLedger *ledger, const char *name, TsrError *error)
{
    g_autoptr(TsrSeries) series = g_new0(TsrSeries, 1);
    series->ledger = tsr_ledger_ref(ledger);
    series->name = tsr_proper_name(name, "series", error);
    return series->name && load(series, error) ? g_steal_pointer(&series) : NULL;
}

void tsr_series_free(TsrSeries *series)
{
    if (!series)
        return;
    tsr_press_free(series->press);
    tsr_permutation_free(series->permutation);
    tsr_shape_free(series->shape);
    tsr_ledger_free(series->ledger);
    g_free(series->outline_id);
    g_free(series->name);
    g_free(series);
}

bool tsr_series_observe(TsrSeries *series, const GPtrArray *cells, TsrError *error)
{
    const char *title = tsr_ledger_title(series->ledger);
    TsrMark mark;
    if (!tsr_ledger_number(series->ledger, cells, 0, &mark.counter, NULL) ||
        !tsr_ledger_number(series->ledger, cells, 1, &mark.issued, NULL) ||
        mark.counter > series->limit || mark.issued > mark.counter)
        return TSR_FAIL(error, TSR_ERROR_INVALID, "%s: series '%s': its counter is damaged", title,
                        series->name);
    if (mark.counter < series->seen.counter)
        return TSR_FAIL(error, TSR_ERROR_CONFLICT,
                        "%s: series '%s' has gone back from %s issued codes to %s; if a backup was "
                        "restored, advance the series before it repeats codes",
                        title, series->name, tsr_digits(series->seen.issued).text,
                        tsr_digits(mark.issued).text);
    series->seen = mark;
    return true;
}

bool tsr_series_refresh(TsrSeries *series, TsrError *error)
{
    g_autoptr(GPtrArray) cells = tsr_ledger_read(series->ledger, series->name, TSR_SELECT_MARK,
                                                 TSR_VALUES(series->name), error);
    return cells && tsr_series_observe(series, cells, error);
}

const char *tsr_series_name(const TsrSeries *series)
{
    return series->name;
}

const TsrShape *tsr_series_shape(const TsrSeries *series)
{
    return series->shape;
}

int64_t tsr_series_created(const TsrSeries *series)
{
    return series->created;
}

uint64_t tsr_series_issued(const TsrSeries *series)
{
    return series->seen.issued;
}

uint64_t tsr_series_remaining(const TsrSeries *series)
{
    return series->limit - series->seen.counter;
}

bool tsr_series_count_redeemed(TsrSeries *series, uint64_t *count, TsrError *error)
{
    g_autoptr(GPtrArray) cells = tsr_ledger_read(
        series->ledger, series->name, "SELECT count(*) FROM tessera_redemptions WHERE series = $1",
        TSR_VALUES(series->name), error);
    return cells && tsr_ledger_number(series->ledger, cells, 0, count, error);
}
