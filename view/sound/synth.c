#include "view/sound/synth.h"

#include <glib.h>
#include <math.h>

#include "view/sound/speaker.h"

/* A tone is over after this many of its decay times, at a thousandth of its level. */
static const double DECAYS_HEARD = 7;

typedef struct {
    double ratio; /* to the pitch that is struck */
    double level;
    double decay; /* the seconds in which it falls to 1/e */
} Tone;

/* The first tone rings longest. */
typedef struct {
    double attack; /* in seconds: a soft mallet takes longer */
    Tone tones[4];
} Body;

typedef struct {
    double seconds;
    double hertz;
    double force;
} Strike;

static const Body peg = {
    0.0004,
    {{0.46, 0.3, 0.0045}, {1, 0.5, 0.004}, {1.83, 0.25, 0.0025}, {3.1, 0.12, 0.0012}},
};

/* The lowest tone is the table's. The others share no fundamental, so they make no note. */
static const Body die = {
    0.0003,
    {{0.13, 0.3, 0.011}, {1, 0.45, 0.004}, {1.47, 0.35, 0.003}, {2.33, 0.22, 0.0018}},
};

static const Body marimba = {
    0.004,
    {{1, 0.8, 0.17}, {2, 0.1, 0.09}, {4, 0.14, 0.035}, {9.2, 0.03, 0.008}},
};

static size_t samples_in(double seconds)
{
    return (size_t)(seconds * VIEW_SOUND_RATE);
}

static size_t length_of(const Tone *tone)
{
    return samples_in(DECAYS_HEARD * tone->decay);
}

/* A sine that dies away follows from its last two samples, which saves a sin() and an exp(). */
static void ring(float *samples, const Tone *tone, const Strike *strike, double attack)
{
    double angle = 2 * G_PI * strike->hertz * tone->ratio / VIEW_SOUND_RATE;
    double fall = exp(-1 / (tone->decay * VIEW_SOUND_RATE));
    double of_last = 2 * fall * cos(angle);
    double of_earlier = -fall * fall;
    double earlier = 0;
    double last = strike->force * tone->level * fall * sin(angle);
    size_t count = length_of(tone);
    size_t ramp = samples_in(attack);
    for (size_t i = 1; i < count; i++) {
        size_t from_end = MIN(i, count - 1 - i);
        samples[i] += (float)(from_end < ramp ? last * (double)from_end / (double)ramp : last);
        double next = of_last * last + of_earlier * earlier;
        earlier = last;
        last = next;
    }
}

/* The strikes are in order of time. */
static ViewClip render(const Body *body, const Strike *strikes, size_t count)
{
    size_t length = samples_in(strikes[count - 1].seconds) + length_of(&body->tones[0]);
    ViewClip clip = {g_new0(float, length), length};
    for (const Strike *strike = strikes; strike < strikes + count; strike++)
        for (size_t i = 0; i < G_N_ELEMENTS(body->tones); i++)
            ring(clip.samples + samples_in(strike->seconds), &body->tones[i], strike, body->attack);
    return clip;
}

/* A wheel that turns fast snaps the pointer, which raises its pitch. */
ViewClip view_synth_tick(double force)
{
    return render(&peg, &(Strike){0, 1750 - 350 * force, 0.55 * force}, 1);
}

/* Each rebound is lower than the last, and so both softer and sooner. */
ViewClip view_synth_die(double lie)
{
    double hertz = 1700 + 900 * lie;
    double hop = 0.058 + 0.024 * fmod(7 * lie, 1);
    const Strike strikes[] = {
        {0, hertz, 0.5},
        {hop, 1.12 * hertz, 0.25},
        {1.62 * hop, 0.93 * hertz, 0.13},
        {2.0 * hop, 1.06 * hertz, 0.07},
        {2.24 * hop, hertz, 0.035},
    };
    return render(&die, strikes, G_N_ELEMENTS(strikes));
}

/* G, C and E lead up to G, over a low C. */
ViewClip view_synth_cheer(void)
{
    static const Strike strikes[] = {
        {0, 392.00, 0.17},   {0.085, 523.25, 0.17}, {0.17, 659.26, 0.17},
        {0.27, 783.99, 0.2}, {0.27, 261.63, 0.14},
    };
    return render(&marimba, strikes, G_N_ELEMENTS(strikes));
}
