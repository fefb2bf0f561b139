/* What sound asks of the front end: to play samples at a time. With no speaker all is silent. */
#ifndef VIEW_SOUND_SPEAKER_H
#define VIEW_SOUND_SPEAKER_H

#include <stddef.h>

/* Samples a second, in one channel, from -1 to 1. */
#define VIEW_SOUND_RATE 48000

/* How many seconds late a clip may start. One that has a time is better lost than heard out of
 * step; one that has none can wait for a device to wake. */
#define VIEW_SOUND_TIMED_GRACE 0.03
#define VIEW_SOUND_UNTIMED_GRACE 1.0

typedef struct {
    /* Adds a clip to what is playing, and returns at once. `at` is on the clock that ticks the
     * sessions, or NAN for as soon as can be. The samples are borrowed for the call. */
    void (*play)(const float *samples, size_t count, double at);
    /* Fades out what is playing, and forgets what is waiting. */
    void (*hush)(void);
} ViewSpeaker;

#endif
