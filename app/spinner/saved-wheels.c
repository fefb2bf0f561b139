#include "spinner/saved-wheels.h"

#include "platform/accessibility.h"
#include "spinner/raffle.h"
#include "view/host.h"
#include "view/wording/sentence.h"
#include "widgets/dialogs.h"

struct _AppSavedWheels {
    AdwBin parent;
    GtkMenuButton *button;
    GtkLabel *title;
    GtkListBox *list;
    char *name;
    /* What the open dialog is about. */
    TsrWheel *asked_wheel;
    char *asked_name;
};

G_DEFINE_FINAL_TYPE(AppSavedWheels, app_saved_wheels, ADW_TYPE_BIN)

static guint chosen_signal;

static void set_text(char **field, const char *text)
{
    char *copy = g_strdup(text);
    g_free(*field);
    *field = copy;
}

const char *app_saved_wheels_name(AppSavedWheels *self)
{
    return self->name;
}

void app_saved_wheels_set_name(AppSavedWheels *self, const char *name)
{
    set_text(&self->name, name);
    gtk_label_set_text(self->title, *self->name ? self->name : "Saved Wheels");
    view_set_setting(APP_SPINNER_SETTINGS, "name", self->name);
}

static void store(AppSavedWheels *self, bool replace);

static void answer_replace(GtkWidget *owner, const char *id, AdwMessageDialog *dialog)
{
    if (g_str_equal(id, "replace"))
        store(APP_SAVED_WHEELS(owner), true);
}

static void store(AppSavedWheels *self, bool replace)
{
    static const AppChoice choices[] = {
        {"cancel", "_Cancel"}, {"replace", "_Replace", ADW_RESPONSE_DESTRUCTIVE}, {NULL}};
    GtkWidget *owner = GTK_WIDGET(self);
    TsrError error;
    if (tsr_wheel_save(self->asked_wheel, NULL, self->asked_name, replace, &error)) {
        app_saved_wheels_set_name(self, self->asked_name);
        app_toast(owner, "Saved “%s”", self->name);
    } else if (error.code == TSR_ERROR_CONFLICT) {
        g_autofree char *body = view_sentence(error.message);
        app_ask(owner, "Replace the Saved Wheel?", body, choices, NULL, answer_replace);
    } else {
        app_show_error(owner, "Could Not Save the Wheel", &error);
    }
}

static void answer_save(GtkWidget *owner, const char *id, AdwMessageDialog *dialog)
{
    AppSavedWheels *self = APP_SAVED_WHEELS(owner);
    if (!g_str_equal(id, "save"))
        return;
    set_text(&self->asked_name, app_answer_text(dialog));
    store(self, false);
}

void app_saved_wheels_save(AppSavedWheels *self, TsrWheel *wheel)
{
    static const AppChoice choices[] = {
        {"cancel", "_Cancel"}, {"save", "_Save", ADW_RESPONSE_SUGGESTED}, {NULL}};
    tsr_wheel_free(self->asked_wheel);
    self->asked_wheel = wheel;
    app_ask_name(GTK_WIDGET(self), "Save Wheel",
                 "All of its entries are saved, even those taken out.", choices, self->name,
                 answer_save);
}

static void answer_remove(GtkWidget *owner, const char *id, AdwMessageDialog *dialog)
{
    AppSavedWheels *self = APP_SAVED_WHEELS(owner);
    TsrError error;
    if (!g_str_equal(id, "remove"))
        return;
    if (!tsr_wheel_remove_saved(NULL, self->asked_name, &error))
        app_show_error(owner, "Could Not Remove the Wheel", &error);
    else if (g_str_equal(self->asked_name, self->name))
        app_saved_wheels_set_name(self, "");
}

static void ask_to_remove(GtkWidget *widget, const char *action, GVariant *name)
{
    static const AppChoice choices[] = {
        {"cancel", "_Cancel"}, {"remove", "_Remove", ADW_RESPONSE_DESTRUCTIVE}, {NULL}};
    AppSavedWheels *self = APP_SAVED_WHEELS(widget);
    set_text(&self->asked_name, g_variant_get_string(name, NULL));
    gtk_menu_button_popdown(self->button);
    g_autofree char *body = g_strdup_printf("“%s” will be gone for good.", self->asked_name);
    app_ask(widget, "Remove the Saved Wheel?", body, choices, NULL, answer_remove);
}

static GtkBox *add_row(AppSavedWheels *self, const char *title, const char *name, size_t entries)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12));
    gtk_box_append(box,
                   g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "hexpand", TRUE,
                                "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 22, NULL));
    g_autofree char *count = g_strdup_printf("%zu", entries);
    GtkWidget *counter = gtk_label_new(name ? count : "");
    gtk_widget_add_css_class(counter, "dim-label");
    gtk_box_append(box, counter);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
    g_object_set_data_full(G_OBJECT(row), "name", g_strdup(name), g_free);
    app_name_control(row, title);
    gtk_list_box_append(self->list, row);
    return box;
}

static void add_saved_wheel(const char *name, size_t entries, const TsrError *problem, void *data)
{
    if (problem) {
        app_toast(data, "%s", problem->message);
        return;
    }
    GtkWidget *remove = g_object_new(GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic",
                                     "tooltip-text", "Remove", "has-frame", FALSE, NULL);
    g_autofree char *description = g_strdup_printf("Remove %s", name);
    app_name_control(remove, description);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(remove), "s", name);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(remove), "wheels.remove");
    gtk_box_append(add_row(data, name, name, entries), remove);
}

/* Each time it opens, since the command may have saved a wheel meanwhile. */
static void fill_menu(GtkMenuButton *button, gpointer data)
{
    AppSavedWheels *self = data;
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->list, 0));)
        gtk_list_box_remove(self->list, GTK_WIDGET(row));
    add_row(self, "Classic Colours", NULL, 0);
    TsrError error;
    if (!tsr_wheel_each_saved(NULL, add_saved_wheel, self, &error))
        add_saved_wheel(NULL, 0, &error, self);
}

static void choose_row(AppSavedWheels *self, GtkListBoxRow *row)
{
    gtk_menu_button_popdown(self->button);
    g_signal_emit(self, chosen_signal, 0, g_object_get_data(G_OBJECT(row), "name"));
}

static void finalize(GObject *object)
{
    AppSavedWheels *self = APP_SAVED_WHEELS(object);
    g_free(self->name);
    g_free(self->asked_name);
    tsr_wheel_free(self->asked_wheel);
    G_OBJECT_CLASS(app_saved_wheels_parent_class)->finalize(object);
}

static void app_saved_wheels_class_init(AppSavedWheelsClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/tessera/Tessera/spinner/saved-wheels.ui");
    gtk_widget_class_bind_template_child(widget, AppSavedWheels, button);
    gtk_widget_class_bind_template_child(widget, AppSavedWheels, title);
    gtk_widget_class_bind_template_child(widget, AppSavedWheels, list);
    gtk_widget_class_bind_template_callback(widget, choose_row);
    gtk_widget_class_install_action(widget, "wheels.remove", "s", ask_to_remove);
    chosen_signal = g_signal_new("chosen", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void app_saved_wheels_init(AppSavedWheels *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_menu_button_set_create_popup_func(self->button, fill_menu, self, NULL);
    g_autofree char *name = view_setting(APP_SPINNER_SETTINGS, "name", "");
    app_saved_wheels_set_name(self, name);
}
