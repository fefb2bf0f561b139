#include "ledger/sqlite-holder.h"

#include <glib.h>
#include <pthread.h>

#include "base/abort.h"

struct TsrSqliteHolder {
    GList link;
    pthread_mutex_t in_use;
    sqlite3 *database;
};

/* Guards the list. Entering passes through it, so a busy thread cannot keep a fork waiting. */
static pthread_mutex_t gate = PTHREAD_MUTEX_INITIALIZER;
static GQueue holders;

void tsr_sqlite_close(sqlite3 **database)
{
    for (sqlite3_stmt *each; *database && (each = sqlite3_next_stmt(*database, NULL));)
        sqlite3_finalize(each);
    sqlite3_close(g_steal_pointer(database));
}

static void before_fork(void)
{
    pthread_mutex_lock(&gate);
    for (const GList *each = holders.head; each; each = each->next) {
        TsrSqliteHolder *holder = each->data;
        pthread_mutex_lock(&holder->in_use);
        tsr_sqlite_close(&holder->database);
        pthread_mutex_unlock(&holder->in_use);
    }
}

static void after_fork(void)
{
    pthread_mutex_unlock(&gate);
}

static void watch_forks(void)
{
    if (pthread_atfork(before_fork, after_fork, after_fork) != 0)
        tsr_abort_out_of_memory();
}

TsrSqliteHolder *tsr_sqlite_holder_new(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, watch_forks);
    TsrSqliteHolder *holder = g_new0(TsrSqliteHolder, 1);
    holder->link.data = holder;
    pthread_mutex_init(&holder->in_use, NULL);
    pthread_mutex_lock(&gate);
    g_queue_push_tail_link(&holders, &holder->link);
    pthread_mutex_unlock(&gate);
    return holder;
}

void tsr_sqlite_holder_free(TsrSqliteHolder *holder)
{
    pthread_mutex_lock(&gate);
    g_queue_unlink(&holders, &holder->link);
    tsr_sqlite_close(&holder->database);
    pthread_mutex_unlock(&gate);
    pthread_mutex_destroy(&holder->in_use);
    g_free(holder);
}

sqlite3 **tsr_sqlite_holder_enter(TsrSqliteHolder *holder)
{
    pthread_mutex_lock(&gate);
    pthread_mutex_lock(&holder->in_use);
    pthread_mutex_unlock(&gate);
    return &holder->database;
}

void tsr_sqlite_holder_leave(TsrSqliteHolder *holder)
{
    pthread_mutex_unlock(&holder->in_use);
}
