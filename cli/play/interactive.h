/* Playing by keyboard: what each key does. */
#ifndef CLI_PLAY_INTERACTIVE_H
#define CLI_PLAY_INTERACTIVE_H

#include <tessera/store.h>

/* Plays a finished level, and perhaps those after it, until the player leaves. Then prints the
 * wins, or the last game as JSON, and returns the exit status. */
int interactive_play(const TsrStore *store, const TsrLevel *level, bool as_json);

#endif
