#include "spinner/list-file.h"

#include "platform/accessibility.h"
#include "view/wording/sentence.h"
#include "widgets/dialogs.h"
#include "widgets/encodings.h"

struct _AppListFile {
    AdwBin parent;
    GtkLabel *remarks;
    GtkWidget *row;
    GtkLabel *title;
    GtkDropDown *menu;
    char *path;
    bool is_workbook;
    bool reopening;
};

G_DEFINE_FINAL_TYPE(AppListFile, app_list_file, ADW_TYPE_BIN)

char *app_list_remarks(const TsrWheelList *list)
{
    GString *remarks = g_string_new(NULL);
    for (size_t i = 0; tsr_wheel_list_note(list, i); i++) {
        g_autofree char *sentence = view_sentence(tsr_wheel_list_note(list, i));
        g_string_append_printf(remarks, "%s%s.", i ? "\n\n" : "", sentence);
    }
    return g_string_free(remarks, FALSE);
}

void app_list_file_set_remarks(AppListFile *self, const char *remarks)
{
    gtk_label_set_text(self->remarks, remarks);
    gtk_widget_set_visible(GTK_WIDGET(self->remarks), *remarks != '\0');
}

static GListModel *sheets_of(const TsrWheelList *list)
{
    GtkStringList *names = gtk_string_list_new((const char *[]){"Automatic", NULL});
    for (size_t i = 0; tsr_wheel_list_sheet(list, i); i++)
        gtk_string_list_append(names, tsr_wheel_list_sheet(list, i));
    return G_LIST_MODEL(names);
}

void app_list_file_set(AppListFile *self, const char *path, const TsrWheelList *list,
                       const char *remarks)
{
    app_list_file_forget(self);
    if (!*remarks)
        return;
    self->is_workbook = list && tsr_wheel_list_sheet(list, 0);
    g_autoptr(GListModel) choices = self->is_workbook ? sheets_of(list) : app_encodings_new();
    gtk_drop_down_set_model(self->menu, choices);
    gtk_label_set_text(self->title, self->is_workbook ? "Sheet" : "Encoding");
    /* The focus goes to a button inside, which does not take the drop-down's name. */
    app_name_control(GTK_WIDGET(self->menu), gtk_label_get_text(self->title));
    app_name_control(gtk_widget_get_first_child(GTK_WIDGET(self->menu)),
                     gtk_label_get_text(self->title));
    gtk_widget_set_visible(self->row, g_list_model_get_n_items(choices) > 2);
    app_list_file_set_remarks(self, remarks);
    self->path = g_strdup(path);
    gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
}

void app_list_file_forget(AppListFile *self)
{
    if (self->reopening)
        return;
    g_clear_pointer(&self->path, g_free);
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}

TsrWheelList *app_list_file_load(AppListFile *self, TsrError *error)
{
    guint place = gtk_drop_down_get_selected(self->menu);
    if (!self->is_workbook)
        return tsr_wheel_list_load_as(self->path, view_encoding_name(place), NULL, error);
    GtkStringList *sheets = GTK_STRING_LIST(gtk_drop_down_get_model(self->menu));
    return tsr_wheel_list_load_as(
        self->path, NULL, place > 0 ? gtk_string_list_get_string(sheets, place) : NULL, error);
}

static void take_choice(AppListFile *self)
{
    if (!self->path)
        return;
    self->reopening = true;
    gtk_widget_activate_action(GTK_WIDGET(self), "spinner.reopen", NULL);
    self->reopening = false;
}

static void finalize(GObject *object)
{
    g_free(APP_LIST_FILE(object)->path);
    G_OBJECT_CLASS(app_list_file_parent_class)->finalize(object);
}

static void app_list_file_class_init(AppListFileClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/tessera/Tessera/spinner/list-file.ui");
    gtk_widget_class_bind_template_child(widget, AppListFile, remarks);
    gtk_widget_class_bind_template_child(widget, AppListFile, row);
    gtk_widget_class_bind_template_child(widget, AppListFile, title);
    gtk_widget_class_bind_template_child(widget, AppListFile, menu);
    gtk_widget_class_bind_template_callback(widget, take_choice);
}

static void app_list_file_init(AppListFile *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
