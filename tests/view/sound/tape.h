/* A speaker that records: when each clip was due, and what the mixer made of them. */
#ifndef TESTS_VIEW_SOUND_TAPE_H
#define TESTS_VIEW_SOUND_TAPE_H

#include <math.h>

#include "tests/view/support/front-end.h"
#include "view/sound/mixer.h"
#include "view/sound/sound.h"

enum {
    TAPE_BLOCK = 480,
    TAPE_SAMPLES = 20 * VIEW_SOUND_RATE,
    TAPE_CLIPS = 4000,
};

static const double FRAME = 1.0 / 60;
static const double SAMPLE = 1.0 / VIEW_SOUND_RATE;

static struct {
    double times[TAPE_CLIPS];
    size_t clips;
    float samples[TAPE_SAMPLES];
    size_t length;
} tape;

static inline void tape_play(const float *samples, size_t count, double at)
{
    g_assert_cmpfloat(samples[0], ==, 0);
    g_assert_cmpfloat(samples[count - 1], ==, 0);
    g_assert_cmpuint(tape.clips, <, TAPE_CLIPS);
    tape.times[tape.clips++] = at;
    view_mixer_add(samples, count, at, (double)tape.length * SAMPLE);
}

static inline void tape_run_to(double seconds)
{
    for (; (double)(tape.length + TAPE_BLOCK) * SAMPLE <= seconds; tape.length += TAPE_BLOCK) {
        g_assert_cmpuint(tape.length, <, TAPE_SAMPLES);
        view_mixer_fill(tape.samples + tape.length, TAPE_BLOCK, (double)tape.length * SAMPLE);
    }
}

static inline void tape_start(void)
{
    static const ViewSpeaker speaker = {tape_play, view_mixer_hush};
    front_end_reset();
    view_set_speaker(&speaker);
    view_sound_stop();
    view_mixer_fill(tape.samples, TAPE_BLOCK, 0);
    tape.clips = tape.length = 0;
}

static inline float tape_peak(double from, double to)
{
    float peak = 0;
    for (size_t i = (size_t)(from / SAMPLE); i < tape.length && (double)i * SAMPLE < to; i++)
        peak = fmaxf(peak, fabsf(tape.samples[i]));
    return peak;
}

#endif
