#include "mute.h"

#include "view/sound/sound.h"
#include "widgets/dialogs.h"

static void change_mute(GSimpleAction *action, GVariant *value, gpointer inside)
{
    bool muted = g_variant_get_boolean(value);
    view_sound_set_muted(muted);
    g_simple_action_set_state(action, value);
    app_toast(inside, "%s", muted ? "Sound off" : "Sound on");
}

void app_mute_attach(GtkWidget *window, GtkWidget *inside)
{
    g_autoptr(GSimpleAction) action =
        g_simple_action_new_stateful("mute", NULL, g_variant_new_boolean(view_sound_is_muted()));
    g_signal_connect(action, "change-state", G_CALLBACK(change_mute), inside);
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    g_action_map_add_action(G_ACTION_MAP(group), G_ACTION(action));
    gtk_widget_insert_action_group(window, "sound", G_ACTION_GROUP(group));

    /* Unlike an accelerator, this gets the key last, and so leaves a text field its typing. */
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_m, 0), gtk_named_action_new("sound.mute")));
    gtk_widget_add_controller(window, keys);
}
