#include "puzzle/solver/crew.h"

#include <glib.h>
#include <pthread.h>
#include <stdbool.h>

struct TsrCrew {
    pthread_mutex_t lock;
    pthread_cond_t posted, finished;
    TsrTaskFunc func;
    void *data;
    unsigned count, claimed, done;
    bool dismissed;
    unsigned helpers;
    pthread_t threads[];
};

/* Called, and returns, with the lock held. */
static void work(TsrCrew *crew)
{
    while (crew->claimed < crew->count) {
        unsigned task = crew->claimed++;
        pthread_mutex_unlock(&crew->lock);
        crew->func(task, crew->data);
        pthread_mutex_lock(&crew->lock);
        if (++crew->done == crew->count)
            pthread_cond_signal(&crew->finished);
    }
}

static void *help(void *data)
{
    TsrCrew *crew = data;
    pthread_mutex_lock(&crew->lock);
    for (work(crew); !crew->dismissed; work(crew))
        pthread_cond_wait(&crew->posted, &crew->lock);
    pthread_mutex_unlock(&crew->lock);
    return NULL;
}

TsrCrew *tsr_crew_new(unsigned threads)
{
    TsrCrew *crew = g_malloc0(sizeof *crew + threads * sizeof(pthread_t));
    pthread_mutex_init(&crew->lock, NULL);
    pthread_cond_init(&crew->posted, NULL);
    pthread_cond_init(&crew->finished, NULL);
    while (crew->helpers + 1 < threads &&
           pthread_create(&crew->threads[crew->helpers], NULL, help, crew) == 0)
        crew->helpers++;
    return crew;
}

void tsr_crew_free(TsrCrew *crew)
{
    if (!crew)
        return;
    pthread_mutex_lock(&crew->lock);
    crew->dismissed = true;
    pthread_cond_broadcast(&crew->posted);
    pthread_mutex_unlock(&crew->lock);
    for (unsigned i = 0; i < crew->helpers; i++)
        pthread_join(crew->threads[i], NULL);
    pthread_cond_destroy(&crew->posted);
    pthread_cond_destroy(&crew->finished);
    pthread_mutex_destroy(&crew->lock);
    g_free(crew);
}

void tsr_crew_run(TsrCrew *crew, TsrTaskFunc func, unsigned count, void *data)
{
    if (!crew) {
        for (unsigned task = 0; task < count; task++)
            func(task, data);
        return;
    }
    pthread_mutex_lock(&crew->lock);
    crew->func = func;
    crew->data = data;
    crew->count = count;
    crew->claimed = crew->done = 0;
    pthread_cond_broadcast(&crew->posted);
    work(crew);
    while (crew->done < crew->count)
        pthread_cond_wait(&crew->finished, &crew->lock);
    pthread_mutex_unlock(&crew->lock);
}
