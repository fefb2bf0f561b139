#include <errno.h>
#include <fcntl.h>
#include <sqlite3.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/error.h"
#include "base/file.h"
#include "ledger/database.h"

enum {
    OWNER_ONLY = 0600,
};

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
    if (create && status.st_size == 0)
        (void)chmod(path, OWNER_ONLY); /* FAT and the like have no permissions to set */
    return true;
}

static bool fail(sqlite3 *database, TsrError *error)
{
    switch (sqlite3_errcode(database)) {
    case SQLITE_NOTADB:
        return TSR_FAIL(error, TSR_ERROR_INVALID, "this is not a Tessera ledger");
    case SQLITE_CORRUPT:
        return TSR_FAIL(error, TSR_ERROR_INVALID, "the file is damaged");
    case SQLITE_BUSY:
        return TSR_FAIL(error, TSR_ERROR_SYSTEM, "another program has kept it locked for too long");
    case SQLITE_CANTOPEN:
    case SQLITE_IOERR:
        if (sqlite3_system_errno(database) != 0)
            return TSR_FAIL(error, TSR_ERROR_SYSTEM, "%s: %s", sqlite3_errmsg(database),
                            g_strerror(sqlite3_system_errno(database)));
        G_GNUC_FALLTHROUGH;
    default:
        return TSR_FAIL(error, TSR_ERROR_SYSTEM, "%s", sqlite3_errmsg(database));
    }
}

static void *open_file(const char *location, bool create, TsrError *error)
{
    if (!prepare_file(location, create, error))
        return NULL;
    /* With a rollback journal the ledger at rest is one file, which can be copied. Deleting the
     * journal is the commit, and only EXTRA waits for that to reach the disk. */
    sqlite3 *database = NULL;
    if (sqlite3_open_v2(location, &database, SQLITE_OPEN_READWRITE, NULL) == SQLITE_OK &&
        sqlite3_busy_timeout(database, TSR_DATABASE_WAIT_MS) == SQLITE_OK &&
        sqlite3_exec(database, "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON", NULL, NULL,
                     NULL) == SQLITE_OK)
        return database;
    fail(database, error);
    sqlite3_close(database);
    return NULL;
}

/* Between statements a connection holds no lock, so a child may close an inherited one. */
static void close_file(void *connection, bool inherited)
{
    sqlite3_close(connection);
}

static bool is_alive(void *connection)
{
    return true;
}

static int bind_values(sqlite3_stmt *statement, const char *const *values)
{
    int result = SQLITE_OK;
    for (int i = 0; values[i] && result == SQLITE_OK; i++) {
        char name[16];
        g_snprintf(name, sizeof name, "$%d", i + 1);
        result = sqlite3_bind_text(statement, sqlite3_bind_parameter_index(statement, name),
                                   values[i], -1, SQLITE_STATIC);
    }
    return result;
}

/* Rows come before the commit, so they count only if the last step succeeds. */
static int step_to_end(sqlite3_stmt *statement, GPtrArray *cells)
{
    int result;
    while ((result = sqlite3_step(statement)) == SQLITE_ROW) {
        for (int column = 0; column < sqlite3_column_count(statement); column++) {
            const char *text = (const char *)sqlite3_column_text(statement, column);
            g_ptr_array_add(cells, g_strdup(text ? text : ""));
        }
    }
    return result;
}

static bool run(void *connection, const char *sql, const char *const *values, GPtrArray *cells,
                TsrError *error)
{
    sqlite3_stmt *statement = NULL;
    bool done = sqlite3_prepare_v2(connection, sql, -1, &statement, NULL) == SQLITE_OK &&
                bind_values(statement, values) == SQLITE_OK &&
                step_to_end(statement, cells) == SQLITE_DONE;
    if (!done)
        fail(connection, error);
    sqlite3_finalize(statement);
    return done;
}

const TsrDatabase tsr_sqlite = {
    .connect = open_file,
    .disconnect = close_file,
    .is_alive = is_alive,
    .run = run,
    .survey_sql = "SELECT CASE WHEN count(*) = 0 THEN 0 WHEN max(name = 'tessera_ledger') THEN 1 "
                  "ELSE -1 END FROM sqlite_master",
    .set_up_sql = (const char *const[]){"BEGIN IMMEDIATE", NULL},
};
