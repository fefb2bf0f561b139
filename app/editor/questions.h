/* The editor's questions, as dialogs. */
#ifndef APP_QUESTIONS_H
#define APP_QUESTIONS_H

#include <gtk/gtk.h>

#include "view/editor/saving.h"

/* Asks the question last raised, and passes the answer back. `saving` must last as long as `owner`.
 */
void app_ask_saving_question(GtkWidget *owner, ViewSaving *saving);

#endif
