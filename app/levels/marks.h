/* How a level's state is shown and spoken. */
#ifndef APP_MARKS_H
#define APP_MARKS_H

#include <gtk/gtk.h>
#include <tessera/store.h>

const char *app_mark_words(TsrLevelState state);

/* Makes `image` the state's badge. Each has a shape of its own as well as a colour. */
void app_mark_show(GtkImage *image, TsrLevelState state);

/* Is there a file that can be read, and so shown, edited or copied? */
bool app_level_is_readable(const TsrLevelEntry *entry);

#endif
