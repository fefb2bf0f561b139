/* For a speaker that takes one stream of samples: the clips that are waiting or playing, summed a
 * block at a time. Any thread may call. */
#ifndef VIEW_SOUND_MIXER_H
#define VIEW_SOUND_MIXER_H

#include <stdbool.h>
#include <stddef.h>

/* As in view/sound/speaker.h. */
void view_mixer_add(const float *samples, size_t count, double at, double now);
void view_mixer_hush(void);

/* Blocks until there is a clip. */
void view_mixer_wait(void);

/* Forgets the clips whose time has passed. */
void view_mixer_drop_late(double now);

/* Fills the block that will be heard from `time` on. False if there is nothing to hear, now or
 * later. */
bool view_mixer_fill(float *block, size_t count, double time);

#endif
