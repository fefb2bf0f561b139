#include "codes/file-row.h"

#include "platform/accessibility.h"
#include "widgets/files.h"

struct _AppFileRow {
    AdwActionRow parent;
    GtkButton *button; /* chooses a file, or removes the one there is */
    const char *hint;
    const char *suffixes;
    char *path;
};

G_DEFINE_FINAL_TYPE(AppFileRow, app_file_row, ADW_TYPE_ACTION_ROW)

static guint changed_signal;

const char *app_file_row_path(AppFileRow *self)
{
    return self->path;
}

static void show_file(AppFileRow *self)
{
    const char *path = self->path;
    g_autofree char *name = path ? g_filename_display_basename(path) : g_strdup(self->hint);
    g_autofree char *markup = g_markup_escape_text(name, -1);
    adw_action_row_set_subtitle(ADW_ACTION_ROW(self), markup);
    g_autofree char *deed =
        g_strdup_printf("%s: %s", adw_preferences_row_get_title(ADW_PREFERENCES_ROW(self)),
                        path ? "Stop Using the File" : "Choose a File");
    gtk_button_set_icon_name(self->button, path ? "edit-clear-symbolic" : "document-open-symbolic");
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->button), deed);
    app_name_control(GTK_WIDGET(self->button), deed);
}

static void take_file(GtkWidget *widget, GFile *file)
{
    AppFileRow *self = APP_FILE_ROW(widget);
    g_free(self->path);
    self->path = file ? g_file_get_path(file) : NULL;
    show_file(self);
    g_signal_emit(self, changed_signal, 0);
}

static void choose_or_remove(AppFileRow *self)
{
    if (self->path)
        take_file(GTK_WIDGET(self), NULL);
    else
        app_choose_file(GTK_WIDGET(self), "Choose a List", "Lists", self->suffixes, take_file);
}

void app_file_row_set_up(AppFileRow *self, const char *path, const char *hint, const char *suffixes)
{
    self->path = g_strdup(path);
    self->hint = hint;
    self->suffixes = suffixes;
    show_file(self);
}

static void finalize(GObject *object)
{
    g_free(APP_FILE_ROW(object)->path);
    G_OBJECT_CLASS(app_file_row_parent_class)->finalize(object);
}

static void app_file_row_class_init(AppFileRowClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    changed_signal = g_signal_new("changed", APP_TYPE_FILE_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void app_file_row_init(AppFileRow *self)
{
    g_object_set(self, "focusable", FALSE, "subtitle-lines", 1, NULL);
    self->button =
        g_object_new(GTK_TYPE_BUTTON, "valign", GTK_ALIGN_CENTER, "has-frame", FALSE, NULL);
    g_signal_connect_swapped(self->button, "clicked", G_CALLBACK(choose_or_remove), self);
    adw_action_row_add_suffix(ADW_ACTION_ROW(self), GTK_WIDGET(self->button));
}
