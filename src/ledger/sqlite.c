#include <errno.h>
#include <fcntl.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/error.h"
#include "base/file.h"
#include "ledger/database.h"
#include "ledger/sqlite-holder.h"

enum {
    OWNER_ONLY = 0600,
    BUSY_MS = 250, /* short, since a fork in another thread waits for it */
};

typedef struct {
    char *path;
    TsrSqliteHolder *holder;
} File;

/* SQLite would let everyone read a file that it creates. Returns 0 or an errno. */
static int create_private(const char *path)
{
    /* Closing any descriptor of a file drops all the process's locks on it, so no other thread may
     * get as far as SQLite while this one is open. */
    G_LOCK_DEFINE_STATIC(creating);
    G_LOCK(creating);
    int fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, OWNER_ONLY);
    int failure = fd < 0 ? errno : 0;
    if (fd >= 0)
        close(fd);
    G_UNLOCK(creating);
    return failure == EEXIST ? 0 : failure;
}

static bool prepare_file(const char *path, bool create, TsrError *error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    if (create && !tsr_folder_make(folder, error))
        return false;
    int failure = create ? create_private(path) : 0;
    struct stat status = {0};
    if (!failure && stat(path, &status) != 0)
        failure = errno;
    if (failure == ENOENT)
        return TSR_FAIL(error, TSR_ERROR_NOT_FOUND, "no ledger is there");
    if (failure)
        return TSR_FAIL(error, TSR_ERROR_SYSTEM, "%s", g_strerror(failure));
    if (!S_ISREG(status.st_mode))
        return TSR_FAIL(error, TSR_ERROR_INVALID, "a ledger is a file, and this is not one");
    if (status.st_size == 1) /* which SQLite would take for an empty file */
        return TSR_FAIL(error, TSR_ERROR_INVALID, "the file is damaged");
    if (create && status.st_size == 0)
        (void)chmod(path, OWNER_ONLY); /* FAT and the like have no permissions to set */
    return true;
}

static void disconnect(void *connection, bool inherited)
{
    g_autofree File *file = connection;
    tsr_sqlite_holder_free(file->holder);
    g_free(file->path);
}

static void *connect_to_file(const char *location, bool create, TsrError *error)
{
    File *file = g_new(File, 1);
    *file = (File){g_strdup(location), tsr_sqlite_holder_new()};
    tsr_sqlite_holder_enter(file->holder); /* or a child might inherit the lock on creating */
    bool prepared = prepare_file(location, create, error);
    tsr_sqlite_holder_leave(file->holder);
    if (prepared)
        return file;
    disconnect(file, false);
    return NULL;
}

static bool is_alive(void *connection)
{
    return true;
}

/* With a rollback journal the ledger at rest is one file, which can be copied. Deleting the journal
 * is the commit, and only EXTRA waits for that to reach the disk. */
static int open_database(const char *path, sqlite3 **database)
{
    int result = sqlite3_open_v2(path, database, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL);
    if (result != SQLITE_OK)
        return result;
    sqlite3_busy_timeout(*database, BUSY_MS);
    return sqlite3_exec(*database,
                        "PRAGMA cell_size_check = ON; PRAGMA synchronous = EXTRA; "
                        "PRAGMA fullfsync = ON",
                        NULL, NULL, NULL);
}

/* SQLite numbers "$1" and the rest in the order in which it meets them. */
static int bind_values(sqlite3_stmt *statement, const char *const *values)
{
    int result = SQLITE_OK;
    for (int i = sqlite3_bind_parameter_count(statement); i > 0 && result == SQLITE_OK; i--) {
        long number = strtol(sqlite3_bind_parameter_name(statement, i) + strlen("$"), NULL, 10);
        result = sqlite3_bind_text(statement, i, values[number - 1], -1, SQLITE_STATIC);
    }
    return result;
}

static int step_to_end(sqlite3_stmt *statement, GPtrArray *cells)
{
    while (sqlite3_step(statement) == SQLITE_ROW) {
        for (int column = 0; column < sqlite3_column_count(statement); column++) {
            const char *text = (const char *)sqlite3_column_text(statement, column);
            g_ptr_array_add(cells, g_strdup(text ? text : ""));
        }
    }
    return sqlite3_reset(statement);
}

/* A connection keeps what it has compiled. The ledger has only a few dozen statements. */
static int compile(sqlite3 *database, const char *sql, sqlite3_stmt **compiled)
{
    for (*compiled = NULL; (*compiled = sqlite3_next_stmt(database, *compiled));) {
        if (g_str_equal(sqlite3_sql(*compiled), sql))
            return SQLITE_OK;
    }
    return sqlite3_prepare_v3(database, sql, -1, SQLITE_PREPARE_PERSISTENT, compiled, NULL);
}

static int run_statements(sqlite3 *database, const TsrStatement *statements, size_t count,
                          GPtrArray *cells)
{
    int result = SQLITE_OK;
    sqlite3_stmt *compiled = NULL;
    for (size_t i = 0; i < count && result == SQLITE_OK; i++) {
        const TsrStatement *statement = &statements[i];
        if (i == 0 || statement->sql != statements[i - 1].sql)
            result = compile(database, statement->sql, &compiled);
        if (result == SQLITE_OK && statement->values)
            result = bind_values(compiled, statement->values);
        if (result == SQLITE_OK)
            result = step_to_end(compiled, cells);
        if (statement->changed)
            *statement->changed = sqlite3_changes(database) > 0;
    }
    return result;
}

static int execute(sqlite3 *database, const char *sql)
{
    return run_statements(database, &(TsrStatement){sql}, 1, NULL);
}

/* SQLite fills a last page that was cut short with zeros, and writes over any pages that its header
 * leaves out. The size holds still only under a lock, which asking for the page count takes. */
static int check_size(sqlite3 *database)
{
    static const TsrStatement questions[] = {{"PRAGMA page_count"}, {"PRAGMA page_size"}};
    g_autoptr(GPtrArray) answers = g_ptr_array_new_with_free_func(g_free);
    int result = run_statements(database, questions, G_N_ELEMENTS(questions), answers);
    if (result != SQLITE_OK)
        return result;
    sqlite3_file *file = NULL;
    sqlite3_int64 size = 0;
    sqlite3_file_control(database, "main", SQLITE_FCNTL_FILE_POINTER, &file);
    result = file->pMethods->xFileSize(file, &size);
    if (result != SQLITE_OK || size == 0)
        return result;
    int64_t pages = g_ascii_strtoll(answers->pdata[0], NULL, 10);
    int64_t page_size = g_ascii_strtoll(answers->pdata[1], NULL, 10);
    if (size == pages * page_size)
        return SQLITE_OK;
    result = run_statements(database, &(TsrStatement){"PRAGMA journal_mode"}, 1, answers);
    if (result != SQLITE_OK)
        return result;
    bool has_log = g_str_equal(answers->pdata[2], "wal"); /* which may hold the last pages */
    return has_log && size % page_size == 0 ? SQLITE_OK : SQLITE_CORRUPT;
}

static int transact(sqlite3 *database, TsrTransaction transaction, GPtrArray *cells)
{
    int result =
        execute(database, transaction.access == TSR_ACCESS_READ ? "BEGIN" : "BEGIN IMMEDIATE");
    if (result == SQLITE_OK)
        result = check_size(database);
    if (result == SQLITE_OK)
        result = run_statements(database, transaction.statements, transaction.count, cells);
    if (result == SQLITE_OK && transaction.is_sound && !transaction.is_sound(cells))
        result = SQLITE_CORRUPT;
    return result == SQLITE_OK ? execute(database, "COMMIT") : result;
}

static bool explain(sqlite3 *database, int result, TsrError *error)
{
    switch (result) {
    case SQLITE_NOTADB:
        return TSR_FAIL(error, TSR_ERROR_INVALID, "this is not a Tessera ledger");
    case SQLITE_CORRUPT:
    case SQLITE_CONSTRAINT: /* nothing that is done to a sound ledger breaks one */
        return TSR_FAIL(error, TSR_ERROR_INVALID, "the file is damaged");
    case SQLITE_CANTOPEN:
    case SQLITE_IOERR:
        if (sqlite3_system_errno(database) != 0)
            return TSR_FAIL(error, TSR_ERROR_SYSTEM, "%s: %s", sqlite3_errstr(result),
                            g_strerror(sqlite3_system_errno(database)));
        G_GNUC_FALLTHROUGH;
    default:
        return TSR_FAIL(error, TSR_ERROR_SYSTEM, "%s",
                        result == sqlite3_errcode(database) ? sqlite3_errmsg(database)
                                                            : sqlite3_errstr(result));
    }
}

static TsrAttempt classify(sqlite3 *database, int failure)
{
    if (failure == SQLITE_ERROR && g_str_has_prefix(sqlite3_errmsg(database), "no such table"))
        return TSR_ATTEMPT_NO_TABLE;
    return failure == SQLITE_BUSY ? TSR_ATTEMPT_BUSY : TSR_ATTEMPT_FAILED;
}

static TsrAttempt run(void *connection, TsrTransaction transaction, GPtrArray *cells,
                      TsrError *error)
{
    const File *file = connection;
    sqlite3 **database = tsr_sqlite_holder_enter(file->holder);
    int result = *database ? SQLITE_OK : open_database(file->path, database);
    if (result == SQLITE_OK)
        result = transact(*database, transaction, cells);
    TsrAttempt attempt = TSR_ATTEMPT_DONE;
    if (result != SQLITE_OK) {
        attempt = classify(*database, result);
        explain(*database, result, error);
        tsr_sqlite_close(database); /* which rolls back */
    }
    tsr_sqlite_holder_leave(file->holder);
    return attempt;
}

const TsrDatabase tsr_sqlite = {
    .connect = connect_to_file,
    .disconnect = disconnect,
    .is_alive = is_alive,
    .run = run,
    .survey_sql = "SELECT name FROM sqlite_master",
    .now_sql = "CAST(strftime('%s', 'now') AS INTEGER)",
    .list_sql = "json_each($2)",
    .is_file = true,
};
