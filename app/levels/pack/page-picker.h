/* A field and a list of ticks that choose the pages of a pack. It emits "changed". */
#ifndef APP_PAGE_PICKER_H
#define APP_PAGE_PICKER_H

#include <gtk/gtk.h>

#include "view/levels/pack/choice.h"

#define APP_TYPE_PAGE_PICKER (app_page_picker_get_type())
G_DECLARE_FINAL_TYPE(AppPagePicker, app_page_picker, APP, PAGE_PICKER, GtkBox)

/* Takes over the choice. */
GtkWidget *app_page_picker_new(ViewPackChoice *choice);
const ViewPackChoice *app_page_picker_choice(AppPagePicker *self);

#endif
