/* The "arrange." actions, their dialog, and the toast that offers to undo. */
#ifndef APP_ARRANGE_ACTIONS_H
#define APP_ARRANGE_ACTIONS_H

#include <gtk/gtk.h>

#include "view/levels/arranger.h"

void app_arrange_actions_bind_keys(GtkWidgetClass *class);

/* Gives `owner` the actions. The result lasts as long as it does. The sessions are borrowed. */
GActionMap *app_arrange_actions_attach(GtkWidget *owner, ViewSelect *select,
                                       ViewArranger *arranger);

/* Catches up with view_arranger_undo_offer(). */
void app_arrange_actions_show_offer(GtkWidget *owner);

#endif
