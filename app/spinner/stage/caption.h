/* One of the two parts of a show's caption. */
#ifndef APP_SPINNER_CAPTION_H
#define APP_SPINNER_CAPTION_H

#include <gtk/gtk.h>

#include "view/spinner/art/caption.h"

G_DECLARE_FINAL_TYPE(AppCaption, app_caption, APP, CAPTION, GtkWidget)

AppCaption *app_caption_new_heading(void);
AppCaption *app_caption_new_winners(void);

/* What it shows is borrowed until the next call. It hides for NULL, or with nothing to say. */
void app_caption_show(AppCaption *self, const ViewCaption *shown);

#endif
