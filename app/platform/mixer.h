/* The clips that are waiting or playing, summed a block at a time. Any thread may call. Times are
 * those of view_now(). */
#ifndef APP_MIXER_H
#define APP_MIXER_H

#include <stdbool.h>
#include <stddef.h>

/* As in view/sound/speaker.h. */
void app_mixer_add(const float *samples, size_t count, double at);
void app_mixer_hush(void);

/* Blocks until there is a clip. */
void app_mixer_wait(void);

/* Forgets the clips whose time has passed. */
void app_mixer_drop_late(void);

/* Fills the block that will be heard from `time` on. False if there is nothing to hear, now or
 * later. */
bool app_mixer_fill(float *block, size_t count, double time);

#endif
