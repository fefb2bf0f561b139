/* Plays view/'s clips through PulseAudio, or PipeWire in its place. GTK's media streams and GSound
 * play only files, and not at a given time.
 *
 * A thread does all the talking to the server, from the first clip until a long silence. So
 * start-up costs nothing, and a server that is missing or stuck holds up no frame. */
#ifndef APP_SPEAKER_H
#define APP_SPEAKER_H

#include "view/sound/speaker.h"

extern const ViewSpeaker app_speaker;

#endif
