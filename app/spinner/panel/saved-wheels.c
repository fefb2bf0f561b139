#include "spinner/panel/saved-wheels.h"

#include "platform/accessibility.h"
#include "view/spinner/wording.h"
#include "widgets/dialogs.h"
#include "widgets/listener.h"

struct _AppSavedWheels {
    AdwBin parent;
    GtkMenuButton *button;
    GtkLabel *title;
    GtkListBox *list;
    ViewSavedWheels *session;
};

G_DEFINE_FINAL_TYPE(AppSavedWheels, app_saved_wheels, ADW_TYPE_BIN)

static guint chosen_signal;

ViewSavedWheels *app_saved_wheels_session(AppSavedWheels *self)
{
    return self->session;
}

static void answer(GtkWidget *owner, const char *id, AdwMessageDialog *dialog)
{
    if (!g_str_equal(id, "cancel"))
        view_saved_wheels_agree(APP_SAVED_WHEELS(owner)->session,
                                g_str_equal(id, "save") ? app_answer_text(dialog) : NULL);
}

static void ask(AppSavedWheels *self, const ViewWheelQuestion *question)
{
    if (question->kind == VIEW_ASK_WHEEL_NAME)
        app_ask_name(GTK_WIDGET(self), question->dialog, view_saved_wheels_name(self->session),
                     answer);
    else
        app_ask(GTK_WIDGET(self), question->dialog, NULL, answer);
}

static void follow_session(void *widget, unsigned what)
{
    AppSavedWheels *self = widget;
    if (what & VIEW_SAVED_WHEELS_NAME)
        gtk_label_set_text(self->title, view_saved_wheels_title(self->session));
    if (what & VIEW_SAVED_WHEELS_QUESTION)
        ask(self, view_saved_wheels_question(self->session));
}

static void remove_wheel(GtkWidget *widget, const char *action, GVariant *name)
{
    AppSavedWheels *self = APP_SAVED_WHEELS(widget);
    gtk_menu_button_popdown(self->button);
    view_saved_wheels_remove(self->session, g_variant_get_string(name, NULL));
}

static GtkWidget *create_remove_button(const char *name)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic",
                                     "tooltip-text", "Remove", "has-frame", FALSE, NULL);
    g_autofree char *description = view_remove_wheel_name(name);
    app_name_control(button, description);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", name);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "wheels.remove");
    return button;
}

static void add_row(const ViewSavedWheelRow *wheel, void *list)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12));
    gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", wheel->title, "xalign", 0.0,
                                     "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END,
                                     "max-width-chars", 22, NULL));
    GtkWidget *counter = gtk_label_new(wheel->count);
    gtk_widget_add_css_class(counter, "dim-label");
    gtk_box_append(box, counter);
    if (wheel->name)
        gtk_box_append(box, create_remove_button(wheel->name));
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
    g_object_set_data_full(G_OBJECT(row), "name", g_strdup(wheel->name), g_free);
    app_name_control(row, wheel->title);
    gtk_list_box_append(list, row);
}

static void fill_menu(GtkMenuButton *button, gpointer data)
{
    AppSavedWheels *self = data;
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->list, 0));)
        gtk_list_box_remove(self->list, GTK_WIDGET(row));
    view_saved_wheels_list(self->session, add_row, self->list);
}

static void choose_row(AppSavedWheels *self, GtkListBoxRow *row)
{
    gtk_menu_button_popdown(self->button);
    g_signal_emit(self, chosen_signal, 0, g_object_get_data(G_OBJECT(row), "name"));
}

static void finalize(GObject *object)
{
    view_saved_wheels_free(APP_SAVED_WHEELS(object)->session);
    G_OBJECT_CLASS(app_saved_wheels_parent_class)->finalize(object);
}

static void app_saved_wheels_class_init(AppSavedWheelsClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(
        widget, "/org/tessera/Tessera/spinner/panel/saved-wheels.ui");
    gtk_widget_class_bind_template_child(widget, AppSavedWheels, button);
    gtk_widget_class_bind_template_child(widget, AppSavedWheels, title);
    gtk_widget_class_bind_template_child(widget, AppSavedWheels, list);
    gtk_widget_class_bind_template_callback(widget, choose_row);
    gtk_widget_class_install_action(widget, "wheels.remove", "s", remove_wheel);
    chosen_signal = g_signal_new("chosen", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void app_saved_wheels_init(AppSavedWheels *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_menu_button_set_create_popup_func(self->button, fill_menu, self, NULL);
    self->session = view_saved_wheels_new(app_listener(GTK_WIDGET(self), follow_session));
    follow_session(self, VIEW_SAVED_WHEELS_NAME);
}
