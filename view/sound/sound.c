#include "view/sound/sound.h"

void view_sound_spin(const TsrSpin *spin)
{
}

void view_sound_cheer(void)
{
}
