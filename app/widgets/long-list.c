#include "widgets/long-list.h"

gboolean app_tab_past_list(GtkEventController *keys, guint key, guint code, GdkModifierType held)
{
    if (key != GDK_KEY_Tab && key != GDK_KEY_ISO_Left_Tab)
        return FALSE;
    GtkWidget *list = gtk_event_controller_get_widget(keys);
    gtk_widget_set_can_focus(list, FALSE);
    g_signal_emit_by_name(gtk_widget_get_root(list), "move-focus",
                          held & GDK_SHIFT_MASK ? GTK_DIR_TAB_BACKWARD : GTK_DIR_TAB_FORWARD);
    gtk_widget_set_can_focus(list, TRUE);
    return TRUE;
}
