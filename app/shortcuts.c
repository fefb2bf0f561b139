#include "shortcuts.h"

#include "widgets/page.h"

static const AppShortcut general[] = {
    {NULL, "General"}, /* a heading */
    {"<Alt>1...4", "Spinner, Dice, Codes or Levels"},
    {"F11", "Full screen"},
    {"m", "Mute or unmute"},
    {"F10", "Main menu"},
    {"<Control>question", "Keyboard shortcuts"},
    {"<Control>q", "Quit"},
    {NULL},
};

static void add_groups(AdwPreferencesPage *list, const AppShortcut *shortcuts)
{
    AdwPreferencesGroup *group = NULL;
    for (const AppShortcut *shortcut = shortcuts; shortcut && shortcut->title; shortcut++) {
        if (!shortcut->keys) {
            group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", shortcut->title, NULL);
            adw_preferences_page_add(list, group);
            continue;
        }
        AdwActionRow *row =
            g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", shortcut->title, NULL);
        GtkWidget *keys = gtk_shortcut_label_new(shortcut->keys);
        gtk_widget_set_valign(keys, GTK_ALIGN_CENTER);
        adw_action_row_add_suffix(row, keys);
        adw_preferences_group_add(group, GTK_WIDGET(row));
    }
}

/* A list, since GtkShortcutsWindow neither scrolls nor fits a narrow screen. */
void app_shortcuts_show(GtkWindow *parent, const GType *page_types, int count)
{
    AdwPreferencesPage *list = ADW_PREFERENCES_PAGE(adw_preferences_page_new());
    for (int i = 0; i < count; i++) {
        AppPageClass *class = g_type_class_ref(page_types[i]);
        add_groups(list, class->shortcuts);
        g_type_class_unref(class);
        if (i == 0)
            add_groups(list, general);
    }
    AdwPreferencesWindow *window =
        g_object_new(ADW_TYPE_PREFERENCES_WINDOW, "title", "Keyboard Shortcuts", "transient-for",
                     parent, "search-enabled", FALSE, "default-width",
                     MIN(gtk_widget_get_width(GTK_WIDGET(parent)), 560), NULL);
    adw_preferences_window_add(window, list);
    gtk_window_present(GTK_WINDOW(window));
}
