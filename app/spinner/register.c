#include "spinner/register.h"

#include "platform/accessibility.h"
#include "view/spinner/wording.h"
#include "widgets/dialogs.h"

enum {
    MOST_WITHOUT_SEARCH = 8,
};

struct _AppRegister {
    GtkBox parent;
    GtkEditable *search;
    GtkScrolledWindow *scroller;
    GtkBox *people;
    GtkLabel *footnote;

    GtkWidget *owner; /* held, for its session */
    ViewSpinner *session;
    size_t count; /* of the checks */
};

G_DEFINE_FINAL_TYPE(AppRegister, app_register, GTK_TYPE_BOX)

static void mark(AppRegister *self, GtkCheckButton *check)
{
    view_spinner_set_absent(self->session, g_object_get_data(G_OBJECT(check), "person"),
                            gtk_check_button_get_active(check));
}

static void add_person(const ViewTurnRow *row, void *data)
{
    AppRegister *self = data;
    GtkWidget *check = gtk_check_button_new();
    gtk_check_button_set_child(GTK_CHECK_BUTTON(check),
                               g_object_new(GTK_TYPE_LABEL, "label", row->label, "xalign", 0.0,
                                            "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1,
                                            "hexpand", TRUE, NULL));
    gtk_check_button_set_active(GTK_CHECK_BUTTON(check), row->is_absent);
    app_name_control(check, row->label);
    g_object_set_data_full(G_OBJECT(check), "person", g_strdup(row->label), g_free);
    g_signal_connect_swapped(check, "toggled", G_CALLBACK(mark), self);
    gtk_box_append(self->people, check);
    self->count++;
}

static GtkWidget *first_check(AppRegister *self)
{
    return gtk_widget_get_first_child(GTK_WIDGET(self->people));
}

static void list_people(AppRegister *self)
{
    for (self->count = 0; first_check(self);)
        gtk_box_remove(self->people, first_check(self));
    size_t more = view_spinner_each_person(self->session, gtk_editable_get_text(self->search),
                                           add_person, self);
    g_autofree char *rest = view_more_rows(more);
    gtk_label_set_text(self->footnote, self->count ? rest : VIEW_REGISTER_NOBODY);
    gtk_widget_set_visible(GTK_WIDGET(self->footnote), more > 0 || self->count == 0);
}

static void close_dialog(AppRegister *self)
{
    gtk_window_close(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))));
}

/* A few letters and Enter mark each absentee in turn. */
static void accept_search(AppRegister *self)
{
    if (!*gtk_editable_get_text(self->search)) {
        close_dialog(self);
    } else if (self->count == 1) {
        GtkCheckButton *check = GTK_CHECK_BUTTON(first_check(self));
        bool absent = !gtk_check_button_get_active(check);
        gtk_check_button_set_active(check, absent);
        gtk_editable_select_region(self->search, 0, -1);
        app_announce(GTK_WIDGET(self), absent ? "Absent today" : "Here today");
    } else if (self->count > 1) {
        gtk_widget_grab_focus(first_check(self));
    }
}

/* A check would take an arrow key for a step within its own group, and so toggle itself. */
static gboolean move_focus(GtkWidget *widget, GtkDirectionType direction)
{
    bool is_forward =
        direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_DOWN || direction == GTK_DIR_RIGHT;
    return GTK_WIDGET_CLASS(app_register_parent_class)
        ->focus(widget, is_forward ? GTK_DIR_TAB_FORWARD : GTK_DIR_TAB_BACKWARD);
}

void app_register_open(GtkWidget *owner, ViewSpinner *session)
{
    view_spinner_read_edits(session);
    AppRegister *self = g_object_new(app_register_get_type(), NULL);
    self->owner = g_object_ref(owner);
    self->session = session;
    list_people(self);
    bool is_long = self->count > MOST_WITHOUT_SEARCH;
    gtk_widget_set_visible(GTK_WIDGET(self->search), is_long);
    /* The dialog keeps one size, however few the search finds. */
    g_object_set(self->scroller, "vscrollbar-policy",
                 is_long ? GTK_POLICY_AUTOMATIC : GTK_POLICY_NEVER, "min-content-height",
                 is_long ? MIN(gtk_widget_get_height(owner) / 2, 480) : -1, NULL);
    ViewQuestion question = {VIEW_REGISTER_HEADING, VIEW_REGISTER_BODY, {{"done", "_Done"}}};
    app_ask(owner, question, GTK_WIDGET(self), NULL);
}

static void finalize(GObject *object)
{
    g_object_unref(APP_REGISTER(object)->owner);
    G_OBJECT_CLASS(app_register_parent_class)->finalize(object);
}

static void app_register_class_init(AppRegisterClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget->focus = move_focus;
    gtk_widget_class_set_template_from_resource(widget, "/org/tessera/Tessera/spinner/register.ui");
    gtk_widget_class_bind_template_child(widget, AppRegister, search);
    gtk_widget_class_bind_template_child(widget, AppRegister, scroller);
    gtk_widget_class_bind_template_child(widget, AppRegister, people);
    gtk_widget_class_bind_template_child(widget, AppRegister, footnote);
    gtk_widget_class_bind_template_callback(widget, accept_search);
    gtk_widget_class_bind_template_callback(widget, close_dialog);
    gtk_widget_class_bind_template_callback(widget, list_people);
}

static void app_register_init(AppRegister *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
