#include "levels/grid/search-field.h"

#include "platform/accessibility.h"

static void search(GtkEditable *field, ViewMyLevels *mine)
{
    view_my_levels_search(mine, gtk_editable_get_text(field));
}

static void end_search(GtkEditable *field, GtkWidget *grid)
{
    gtk_editable_set_text(field, "");
    gtk_widget_grab_focus(grid);
}

GtkWidget *app_add_search_field(AppLevelGrid *grid, ViewMyLevels *mine)
{
    GtkWidget *field =
        g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text", "Search My Levels", NULL);
    app_name_control(field, "Search My Levels");
    gtk_box_prepend(GTK_BOX(grid), field);
    g_signal_connect(field, "search-changed", G_CALLBACK(search), mine);
    g_signal_connect(field, "stop-search", G_CALLBACK(end_search), grid);
    g_signal_connect_swapped(field, "activate", G_CALLBACK(gtk_widget_grab_focus), grid);
    return field;
}
