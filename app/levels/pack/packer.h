/* The dialogs that make a pack: its pages, its file, and its progress. */
#ifndef APP_PACKER_H
#define APP_PACKER_H

#include <gtk/gtk.h>

#include "view/levels/select.h"

/* The session must last as long as the view. */
void app_make_pack(GtkWidget *view, ViewSelect *select);

#endif
