/* The encodings that menus offer for a text file, by script. */
#ifndef APP_ENCODINGS_H
#define APP_ENCODINGS_H

#include <gtk/gtk.h>

#include "view/wording/encodings.h"

/* "Automatic", then each encoding. The caller frees the result. */
GListModel *app_encodings_new(void);

#endif
