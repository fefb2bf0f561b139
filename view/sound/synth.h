/* The sounds themselves. Each is something struck: a few tones that ring and die away. */
#ifndef VIEW_SOUND_SYNTH_H
#define VIEW_SOUND_SYNTH_H

#include <stddef.h>

/* It starts and ends in silence. The caller frees the samples. */
typedef struct {
    float *samples;
    size_t count;
} ViewClip;

/* A wooden peg against the pointer. `force` is from 0 to 1. */
ViewClip view_synth_tick(double force);

/* A die that strikes the table and rattles to rest. `lie`, from 0 to 1, makes each its own. */
ViewClip view_synth_die(double lie);

/* A rising major chord on a marimba. */
ViewClip view_synth_cheer(void);

#endif
