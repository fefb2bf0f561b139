#include "spinner/list/list-file.h"

#include "spinner/list/menus.h"

struct _AppListFile {
    AdwBin parent;
    GtkLabel *remarks;
    GtkWidget *row;
    GtkLabel *title;
    GtkDropDown *menu;
    bool updating;
};

G_DEFINE_FINAL_TYPE(AppListFile, app_list_file, ADW_TYPE_BIN)

static guint chosen_signal;

static void offer_choices(AppListFile *self, const ViewListFile *file)
{
    g_autoptr(GtkStringList) choices = gtk_string_list_new((const char *const *)file->choices);
    self->updating = true;
    gtk_drop_down_set_model(self->menu, G_LIST_MODEL(choices));
    self->updating = false;
    const char *title = view_list_file_menu_title(file);
    gtk_label_set_text(self->title, title);
    app_name_menu(self->menu, title);
    gtk_widget_set_visible(self->row, view_list_file_has_menu(file));
}

void app_list_file_show(AppListFile *self, const ViewListFile *file, bool is_new)
{
    if (file) {
        if (is_new)
            offer_choices(self, file);
        gtk_label_set_text(self->remarks, file->remarks);
        gtk_widget_set_visible(GTK_WIDGET(self->remarks), *file->remarks != '\0');
    }
    gtk_widget_set_visible(GTK_WIDGET(self),
                           file && (*file->remarks || view_list_file_has_menu(file)));
}

static void take_choice(AppListFile *self)
{
    if (!self->updating)
        g_signal_emit(self, chosen_signal, 0, gtk_drop_down_get_selected(self->menu));
}

static void app_list_file_class_init(AppListFileClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/tessera/Tessera/spinner/list/list-file.ui");
    gtk_widget_class_bind_template_child(widget, AppListFile, remarks);
    gtk_widget_class_bind_template_child(widget, AppListFile, row);
    gtk_widget_class_bind_template_child(widget, AppListFile, title);
    gtk_widget_class_bind_template_child(widget, AppListFile, menu);
    gtk_widget_class_bind_template_callback(widget, take_choice);
    chosen_signal = g_signal_new("chosen", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void app_list_file_init(AppListFile *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
