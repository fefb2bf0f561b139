/* The dialog of an import or a pack that is taking a while, with a button that stops it. */
#ifndef APP_LEVELS_PROGRESS_DIALOG_H
#define APP_LEVELS_PROGRESS_DIALOG_H

#include <gtk/gtk.h>

#include "view/levels/progress-bar.h"
#include "view/question.h"

typedef struct AppProgressDialog AppProgressDialog;

/* It opens once `read` says that the bar is shown. Both functions are given `data`. */
AppProgressDialog *app_progress_dialog_new(GtkWidget *owner, ViewQuestion question,
                                           ViewProgressBar (*read)(void *data),
                                           void (*stop)(void *data), void *data);

/* Closes it, and stops nothing. */
void app_progress_dialog_free(AppProgressDialog *self);

#endif
