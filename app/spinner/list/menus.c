#include "spinner/list/menus.h"

#include "platform/accessibility.h"

/* The focus goes to a button inside, which does not take the drop-down's name. */
void app_name_menu(GtkDropDown *menu, const char *name)
{
    app_name_control(GTK_WIDGET(menu), name);
    app_name_control(gtk_widget_get_first_child(GTK_WIDGET(menu)), name);
}

void app_offer_items(GtkDropDown *menu, guint keep, char **items)
{
    GtkStringList *offered = GTK_STRING_LIST(gtk_drop_down_get_model(menu));
    guint count = g_list_model_get_n_items(G_LIST_MODEL(offered)) - keep;
    bool are_there = count == g_strv_length(items);
    for (guint i = 0; i < count && are_there; i++)
        are_there = g_str_equal(items[i], gtk_string_list_get_string(offered, keep + i));
    if (!are_there)
        gtk_string_list_splice(offered, keep, count, (const char *const *)items);
}
