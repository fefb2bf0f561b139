#include "board/keys.h"

#include <adwaita.h>

void app_bind_keys(GtkWidgetClass *class, const AppBinding *bindings)
{
    for (const AppBinding *binding = bindings; binding->keys; binding++) {
        g_autoptr(GtkShortcut) shortcut =
            gtk_shortcut_new(gtk_shortcut_trigger_parse_string(binding->keys),
                             gtk_named_action_new(binding->action));
        gtk_widget_class_add_shortcut(class, shortcut);
    }
}

void app_keep_focus(GtkWidget *view)
{
    if (!gtk_widget_get_mapped(view))
        return;
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(view));
    if (!focus || !gtk_widget_is_sensitive(focus) || !gtk_widget_is_visible(focus))
        gtk_widget_grab_focus(view);
}

gboolean app_focus_bin_child(GtkWidget *bin, GtkDirectionType direction)
{
    return gtk_widget_child_focus(adw_bin_get_child(ADW_BIN(bin)), direction);
}

bool app_key_direction(guint key, TsrDirection *direction)
{
    static const guint keys[][2] = {
        [TSR_UP] = {GDK_KEY_Up, GDK_KEY_KP_Up},
        [TSR_DOWN] = {GDK_KEY_Down, GDK_KEY_KP_Down},
        [TSR_LEFT] = {GDK_KEY_Left, GDK_KEY_KP_Left},
        [TSR_RIGHT] = {GDK_KEY_Right, GDK_KEY_KP_Right},
    };
    for (TsrDirection each = TSR_UP; each <= TSR_RIGHT; each++) {
        if (key == keys[each][0] || key == keys[each][1]) {
            *direction = each;
            return true;
        }
    }
    return false;
}

/* Matched as shortcuts are, so that Caps Lock or a layout in another script makes no difference. */
bool app_letter_direction(GdkEvent *event, TsrDirection *direction)
{
    static const guint keys[] = {
        [TSR_UP] = GDK_KEY_w,
        [TSR_DOWN] = GDK_KEY_s,
        [TSR_LEFT] = GDK_KEY_a,
        [TSR_RIGHT] = GDK_KEY_d,
    };
    GdkModifierType shift = gdk_event_get_modifier_state(event) & GDK_SHIFT_MASK;
    for (TsrDirection each = TSR_UP; each <= TSR_RIGHT; each++) {
        if (gdk_key_event_matches(event, keys[each], shift) != GDK_KEY_MATCH_NONE) {
            *direction = each;
            return true;
        }
    }
    return false;
}
