/* The encodings that menus offer for a text file, by script. */
#ifndef APP_ENCODINGS_H
#define APP_ENCODINGS_H

#include <gtk/gtk.h>

/* "Automatic", then each encoding. The caller frees the result. */
GListModel *app_encodings_new(void);

/* The name for the library of the one at this place in a menu, or NULL for "Automatic". */
const char *app_encoding_at(guint place);

#endif
