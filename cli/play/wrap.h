#ifndef CLI_PLAY_WRAP_H
#define CLI_PLAY_WRAP_H

#include <glib.h>

/* As cli_visible(), in one or more lines of at most `width` cells. They break at a space, or within
 * a word that fits no line. The caller frees the result. */
GStrv wrap_text(const char *text, int width);

#endif
