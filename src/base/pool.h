/* The one pool of threads. It runs numbered tasks, which start in order, each on whichever thread
 * is free. It uses pthreads, whose locks ThreadSanitizer sees.
 *
 * A pool belongs to one thread at a time, which runs tasks too. Its other threads, the helpers,
 * take none of the program's signals. They do not survive a fork, so only a pool of one thread may
 * be used or freed in the child. */
#ifndef TSR_BASE_POOL_H
#define TSR_BASE_POOL_H

#include <stdint.h>

typedef struct TsrPool TsrPool;

/* `thread` is 0 for the pool's owner, and always less than the number of threads asked for. No two
 * tasks that run at once have the same. */
typedef void (*TsrTaskFunc)(uint64_t task, unsigned thread, void *data);

/* `threads` includes the caller. If some cannot be started, the others do their share. */
TsrPool *tsr_pool_new(unsigned threads);

/* Waits for the tasks that have started, and drops the rest. */
void tsr_pool_free(TsrPool *pool);

/* Runs tasks 0 to count - 1 and waits for them. With no pool, the caller runs them all. */
void tsr_pool_run(TsrPool *pool, TsrTaskFunc func, uint64_t count, void *data);

/* The same in three steps, for an owner that uses results while later ones are being made.
 * This one numbers tasks from 0 again, and allows none. All that were allowed must be done. */
void tsr_pool_begin(TsrPool *pool, TsrTaskFunc func, void *data);

/* Lets the tasks below `end` start, and returns at once. `end` never falls. */
void tsr_pool_allow(TsrPool *pool, uint64_t end);

/* Returns once the tasks below `end`, which must be allowed, are done. Rather than wait, the caller
 * runs any task that is allowed. */
void tsr_pool_await(TsrPool *pool, uint64_t end);

#endif
