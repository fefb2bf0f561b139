/* How a level's state is shown. */
#ifndef APP_MARKS_H
#define APP_MARKS_H

#include <gtk/gtk.h>
#include <tessera/store.h>

/* Makes `image` the state's badge. Each has a shape of its own as well as a colour. */
void app_mark_show(GtkImage *image, TsrLevelState state);

#endif
