/* A backup is read in many short transactions, so that nobody waits for it. That is safe because a
 * series only goes on: the counter is read after the rows that lie within it, and the batches after
 * the counter, so that no code is copied without its expiry. An undone redemption is read before
 * its trace. */
#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/error.h"
#include "base/file.h"
#include "ledger/batch.h"
#include "ledger/schema.h"

#define PAGE(key) "WHERE series = $1 AND " key " > $2 ORDER BY " key " LIMIT 10000"

/* The tables that may have many rows for a series. Each is paged by its second column. */
typedef struct {
    const char *select;
    const char *insert;
    unsigned columns;
} Table;

static const Table code_tables[] = {
    {"SELECT series, serial, redeemed, {ref} FROM tessera_redemptions " PAGE("serial"),
     "INSERT INTO tessera_redemptions VALUES ($1, $2, $3, $4)", 4},

    {"SELECT * FROM tessera_undone WHERE series = $1 AND serial IN "
     "(SELECT serial FROM tessera_undone " PAGE("serial") ") ORDER BY serial, turn",
     "INSERT INTO tessera_undone VALUES ($1, $2, $3, $4, $5, $6)", 6},

    {"SELECT * FROM tessera_cancellations " PAGE("serial"),
     "INSERT INTO tessera_cancellations VALUES ($1, $2, $3)", 3},
};

static const Table batches = {
    "SELECT * FROM tessera_batches " PAGE("last_serial"),
    "INSERT INTO tessera_batches VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)", 10};

typedef struct {
    TsrLedger *from;
    TsrLedger *to;
    const char *series;
} Backup;

static bool insert_rows(TsrLedger *ledger, const char *sql, const GPtrArray *cells,
                        unsigned columns, TsrError *error)
{
    size_t rows = cells->len / columns;
    g_autofree TsrStatement *inserts = g_new(TsrStatement, rows);
    g_autofree const char **values = g_new0(const char *, cells->len + rows);
    for (size_t i = 0; i < cells->len; i++)
        values[i + i / columns] = cells->pdata[i];
    for (size_t i = 0; i < rows; i++)
        inserts[i] = (TsrStatement){sql, values + i * (columns + 1)};
    g_autoptr(GPtrArray) none =
        tsr_ledger_transact(ledger, (TsrTransaction){TSR_ACCESS_WRITE, inserts, rows}, error);
    return none != NULL;
}

static bool copy_row(const Backup *backup, const char *select, const char *insert, TsrError *error)
{
    g_autoptr(GPtrArray) row =
        tsr_ledger_read(backup->from, backup->series, select, TSR_VALUES(backup->series), error);
    if (row && row->len == 0)
        return tsr_ledger_fail_damaged(backup->from, backup->series, error);
    return row && insert_rows(backup->to, insert, row, row->len, error);
}

static bool copy_table(const Backup *backup, const Table *table, TsrError *error)
{
    for (uint64_t last = 0;;) {
        g_autoptr(GPtrArray) cells =
            tsr_ledger_read(backup->from, backup->series, table->select,
                            TSR_VALUES(backup->series, tsr_digits(last).text), error);
        if (!cells || cells->len == 0)
            return cells != NULL;
        if (!insert_rows(backup->to, table->insert, cells, table->columns, error) ||
            !tsr_ledger_number(backup->from, cells, cells->len - table->columns + 1, &last, error))
            return false;
    }
}

static bool copy_series(const Backup *backup, TsrError *error)
{
    bool copied =
        copy_row(backup, "SELECT name, created, shape, secret FROM tessera_series WHERE name = $1",
                 "INSERT INTO tessera_series VALUES ($1, $2, $3, $4)", error);
    for (size_t i = 0; copied && i < G_N_ELEMENTS(code_tables); i++)
        copied = copy_table(backup, &code_tables[i], error);
    if (!copied ||
        !copy_row(backup, "SELECT series, counter, issued FROM tessera_counters WHERE series = $1",
                  "INSERT INTO tessera_counters VALUES ($1, $2, $3)", error) ||
        !copy_table(backup, &batches, error))
        return false;
    g_autoptr(GPtrArray) none =
        tsr_ledger_run(backup->to, TSR_FOLLOW_BATCHES, TSR_VALUES(backup->series), error);
    return none != NULL;
}

static bool copy_tokens(TsrLedger *from, TsrLedger *to, TsrError *error)
{
    g_autoptr(GPtrArray) cells =
        tsr_ledger_read(from, NULL, "SELECT * FROM tessera_tokens ORDER BY hash", NULL, error);
    return cells && insert_rows(to, "INSERT INTO tessera_tokens VALUES ($1, $2, $3, $4, $5, $6)",
                                cells, 6, error);
}

static bool copy_ledger(TsrLedger *from, const char *path, TsrError *error)
{
    g_autofree char **names =
        tsr_ledger_find_schema(from, false, error) ? tsr_ledger_list(from, error) : NULL;
    g_autoptr(TsrLedger) to = names ? tsr_ledger_open(path, TSR_LEDGER_CREATE, error) : NULL;
    if (!to || !tsr_ledger_upgrade(to, error))
        return false;
    for (char **name = names; *name; name++) {
        if (!copy_series(&(Backup){from, to, *name}, error))
            return false;
    }
    return copy_tokens(from, to, error) && tsr_ledger_find_schema(from, false, error) &&
           (from->schema.stage != TSR_STAGE_CLOSED || tsr_ledger_close_to_1_0(to, error));
}

/* What is there may be a ledger in use, or the only backup that is sound. */
static bool check_free(const char *path, TsrError *error)
{
    struct stat status;
    return lstat(path, &status) != 0 ||
           TSR_FAIL(error, TSR_ERROR_CONFLICT, "%s is there already, and a backup replaces nothing",
                    path);
}

bool tsr_ledger_backup(TsrLedger *ledger, const char *path, TsrError *error)
{
    if (!tsr_location_is_file(path))
        return TSR_FAIL(error, TSR_ERROR_INVALID, "a backup needs the name of a file");
    if (!check_free(path, error))
        return false;
    g_autofree char *temporary = g_strconcat(path, ".partial-XXXXXX", NULL);
    int fd = g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (fd < 0) {
        tsr_error_set_errno(error, errno, "write", path);
        return false;
    }
    close(fd);
    if (copy_ledger(ledger, temporary, error) && check_free(path, error) &&
        tsr_file_move(temporary, path, error))
        return true;
    unlink(temporary);
    tsr_error_prefix(error, "no backup was made");
    return false;
}
