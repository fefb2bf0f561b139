#include "view/sound/mixer.h"

#include <glib.h>
#include <math.h>
#include <string.h>

#include "view/sound/speaker.h"

/* More than ever overlap. The rest pile up only while a server is not answering. */
enum {
    MOST_CLIPS = 32
};

typedef struct {
    double at;
    double latest; /* that it may start */
    bool is_hushed;
    size_t played;
    size_t count;
    float samples[];
} Clip;

static GMutex lock;
static GCond added;
static GQueue clips = G_QUEUE_INIT;

void view_mixer_add(const float *samples, size_t count, double at, double now)
{
    Clip *clip = g_malloc(sizeof *clip + count * sizeof *samples);
    double grace = isnan(at) ? VIEW_SOUND_UNTIMED_GRACE : VIEW_SOUND_TIMED_GRACE;
    at = isnan(at) ? now : at;
    *clip = (Clip){.at = at, .latest = at + grace, .count = count};
    memcpy(clip->samples, samples, count * sizeof *samples);
    g_mutex_lock(&lock);
    g_queue_push_tail(&clips, clip);
    if (clips.length > MOST_CLIPS)
        g_free(g_queue_pop_head(&clips));
    g_cond_signal(&added);
    g_mutex_unlock(&lock);
}

void view_mixer_hush(void)
{
    g_mutex_lock(&lock);
    for (GList *link = clips.head; link; link = link->next)
        ((Clip *)link->data)->is_hushed = true;
    g_mutex_unlock(&lock);
}

void view_mixer_wait(void)
{
    g_mutex_lock(&lock);
    while (clips.length == 0)
        g_cond_wait(&added, &lock);
    g_mutex_unlock(&lock);
}

void view_mixer_drop_late(double now)
{
    g_mutex_lock(&lock);
    while (clips.head && ((Clip *)clips.head->data)->latest < now)
        g_free(g_queue_pop_head(&clips));
    g_mutex_unlock(&lock);
}

/* False once the clip is over. One that is hushed fades out over the block. */
static bool mix(Clip *clip, float *block, size_t count, double time)
{
    bool is_waiting = clip->played == 0;
    if (is_waiting && (clip->is_hushed || time > clip->latest))
        return false;
    double wait = is_waiting ? round((clip->at - time) * VIEW_SOUND_RATE) : 0;
    for (size_t i = (size_t)CLAMP(wait, 0, count); i < count && clip->played < clip->count; i++) {
        float level = clip->is_hushed ? 1 - (float)i / (float)count : 1;
        block[i] += level * clip->samples[clip->played++];
    }
    return !clip->is_hushed && clip->played < clip->count;
}

bool view_mixer_fill(float *block, size_t count, double time)
{
    memset(block, 0, count * sizeof *block);
    g_mutex_lock(&lock);
    bool has_clips = clips.length > 0;
    for (guint left = clips.length; left > 0; left--) {
        GList *link = g_queue_pop_head_link(&clips);
        if (mix(link->data, block, count, time))
            g_queue_push_tail_link(&clips, link);
        else
            g_list_free_full(link, g_free);
    }
    g_mutex_unlock(&lock);
    return has_clips;
}
