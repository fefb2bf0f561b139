#include "platform/speaker.h"

#include <glib.h>
#include <math.h>
#include <pulse/simple.h>

#include "view/host.h"
#include "view/sound/mixer.h"

enum {
    BLOCKS_A_SECOND = 100,
    BLOCK_SAMPLES = VIEW_SOUND_RATE / BLOCKS_A_SECOND,
    BUFFERED_BLOCKS = 6,
    /* A projector's speakers are slow to wake, so the stream outlasts the pause between spins. */
    MOST_SILENT_BLOCKS = 30 * BLOCKS_A_SECOND,
    RETRY_US = 2 * G_USEC_PER_SEC,
};

/* Blocks are timed by counting them, which keeps ticks even, unless the count is this far out. */
static const double MOST_DRIFT_SECONDS = 0.04;

static pa_simple *open_stream(void)
{
    static const pa_sample_spec format = {PA_SAMPLE_FLOAT32NE, VIEW_SOUND_RATE, 1};
    static const pa_buffer_attr buffer = {
        .maxlength = UINT32_MAX, /* leaves it to the server */
        .tlength = sizeof(float) * BLOCK_SAMPLES * BUFFERED_BLOCKS,
        .prebuf = UINT32_MAX,
        .minreq = UINT32_MAX,
    };
    return pa_simple_new(NULL, "Tessera", PA_STREAM_PLAYBACK, NULL, "Sounds", &format, NULL,
                         &buffer, NULL);
}

/* False if the server went away. */
static bool feed(pa_simple *stream)
{
    double time = 0;
    for (int silent = 0; silent < MOST_SILENT_BLOCKS;) {
        pa_usec_t latency = pa_simple_get_latency(stream, NULL);
        if (latency == (pa_usec_t)-1)
            return false;
        double heard_at = view_now() + (double)latency / G_USEC_PER_SEC;
        time += 1.0 / BLOCKS_A_SECOND;
        if (fabs(time - heard_at) > MOST_DRIFT_SECONDS)
            time = heard_at;
        float block[BLOCK_SAMPLES];
        silent = view_mixer_fill(block, BLOCK_SAMPLES, time) ? 0 : silent + 1;
        if (pa_simple_write(stream, block, sizeof block, NULL) < 0)
            return false;
    }
    return true;
}

static gpointer serve(gpointer unused)
{
    for (;;) {
        view_mixer_wait();
        pa_simple *stream = open_stream();
        bool worked = stream && feed(stream);
        g_clear_pointer(&stream, pa_simple_free);
        if (!worked) {
            g_usleep(RETRY_US);
            view_mixer_drop_late(view_now());
        }
    }
    return NULL;
}

static void play(const float *samples, size_t count, double at)
{
    /* It is never joined: quitting must not wait for a server. */
    static GThread *thread;
    view_mixer_add(samples, count, at, view_now());
    if (!thread)
        thread = g_thread_try_new("speaker", serve, NULL, NULL);
}

const ViewSpeaker app_speaker = {play, view_mixer_hush};
