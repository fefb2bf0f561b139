/* The sounds of the spinner. Each does nothing while muted, or where nothing can play. */
#ifndef VIEW_SOUND_SOUND_H
#define VIEW_SOUND_SOUND_H

#include <tessera/spinner.h>

/* The ticks of a spin whose first frame is now. The spin is borrowed for the call. */
void view_sound_spin(const TsrSpin *spin);
/* Ends the ticks, and celebrates a winner. */
void view_sound_cheer(void);

#endif
