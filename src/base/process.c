#include "base/process.h"

#include <glib.h>
#include <pthread.h>
#include <stdatomic.h>

#include "base/abort.h"

static atomic_uint generation; /* 0 until forks are watched */

static void count_fork(void)
{
    generation++;
}

static void watch_forks(void)
{
    if (pthread_atfork(NULL, NULL, count_fork) != 0)
        tsr_abort_out_of_memory();
    generation = 1;
}

unsigned tsr_process_generation(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    if (G_UNLIKELY(generation == 0))
        pthread_once(&once, watch_forks);
    return generation;
}
