#include "codes/codes-page.h"

#include "codes/batch-list.h"
#include "codes/count-field.h"
#include "codes/next-batch.h"
#include "codes/run-view.h"
#include "codes/series-panel.h"
#include "codes/shape-form.h"
#include "view/codes/series/wording.h"
#include "widgets/dialogs.h"

/* A narrow window has room for only one. A wide one has the side, and the batches or the codes. */
typedef enum {
    SIDE,
    CODES,
    BATCHES,
    CODES_OF_BATCH,
} Place;

struct _AppCodesPage {
    AppPage parent;
    GtkWidget *side;
    GtkWidget *divider;
    GtkToggleButton *shape_tab;
    GtkToggleButton *series_tab;
    AppShapeForm *form;
    GtkLabel *method_note;
    AppSeriesPanel *series;
    AppNextBatch *next;
    GtkSpinButton *count;
    GtkButton *go;
    GtkWidget *forward;
    AppRunView *view;
    AppBatchList *batches;
    TsrCodeMethod method;
    Place place;
};

enum {
    PROP_METHOD = 1,
};

G_DEFINE_FINAL_TYPE(AppCodesPage, app_codes_page, APP_TYPE_PAGE)

static const AppShortcut shortcuts[] = {
    {NULL, "Codes"},
    {"<Control>Return", "Create or issue codes"},
    {"Escape", "Stop"},
    {"<Control>c", "Copy the selected codes, or all"},
    {"<Control>s", "Export as CSV"},
    {"<Control>n", "New series"},
    {"<Control>b", "Show the series’ batches"},
    {NULL},
};

static void lay_out(AppCodesPage *self)
{
    bool narrow = app_page_is_narrow(APP_PAGE(self));
    gtk_widget_set_visible(self->side, !narrow || self->place == SIDE);
    bool has_room = !narrow || self->place != SIDE;
    gtk_widget_set_visible(GTK_WIDGET(self->view), has_room && self->place != BATCHES);
    gtk_widget_set_visible(GTK_WIDGET(self->batches), has_room && self->place == BATCHES);
    gtk_widget_set_visible(self->divider, !narrow);
    gtk_widget_set_visible(self->forward,
                           narrow && view_code_run_order(app_run_view_session(self->view)));
    gtk_widget_set_hexpand(self->side, narrow);
    app_run_view_set_alone(self->view, narrow, narrow || self->place == CODES_OF_BATCH);
}

static void take_focus(AppPage *page)
{
    AppCodesPage *self = APP_CODES_PAGE(page);
    if (gtk_widget_get_visible(GTK_WIDGET(self->batches)))
        app_batch_list_take_focus(self->batches);
    else if (!gtk_widget_get_visible(self->side) || self->place == CODES_OF_BATCH)
        app_run_view_take_focus(self->view);
    else if (!gtk_widget_grab_focus(GTK_WIDGET(self->go)))
        gtk_widget_grab_focus(GTK_WIDGET(self->series_tab));
}

/* The focus stays where it is, unless that goes out of sight or the user has asked for a list. */
static void turn_to(AppCodesPage *self, Place place)
{
    bool moves_focus =
        app_page_is_narrow(APP_PAGE(self)) || place == BATCHES || app_holds_focus(self->batches);
    self->place = place;
    lay_out(self);
    if (moves_focus)
        take_focus(APP_PAGE(self));
}

static void go_back(GtkWidget *widget, const char *action, GVariant *parameter)
{
    AppCodesPage *self = APP_CODES_PAGE(widget);
    turn_to(self, self->place == CODES_OF_BATCH ? BATCHES : SIDE);
}

static void show_results(GtkWidget *widget, const char *action, GVariant *parameter)
{
    turn_to(APP_CODES_PAGE(widget), CODES);
}

static void show_batches(GtkWidget *widget, const char *action, GVariant *parameter)
{
    app_batch_list_refresh(APP_CODES_PAGE(widget)->batches);
    turn_to(APP_CODES_PAGE(widget), BATCHES);
}

static void show_mode(AppCodesPage *self)
{
    bool issuing = gtk_toggle_button_get_active(self->series_tab);
    bool has_series = view_series_figures(app_series_panel_session(self->series))->has_series;
    gtk_button_set_label(self->go, issuing ? "Issue" : "Create");
    gtk_widget_set_visible(GTK_WIDGET(self->next), issuing && has_series);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "codes.go", !issuing || has_series);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "codes.batches", issuing && has_series);
}

static void change_tab(AppCodesPage *self)
{
    show_mode(self);
    if (self->place == BATCHES || self->place == CODES_OF_BATCH)
        turn_to(self, SIDE);
}

static void follow_series(AppCodesPage *self)
{
    show_mode(self);
    app_next_batch_refresh(self->next);
    app_batch_list_refresh(self->batches);
}

static void go(GtkWidget *widget, const char *action, GVariant *parameter)
{
    AppCodesPage *self = APP_CODES_PAGE(widget);
    gtk_spin_button_update(self->count);
    uint64_t count = (uint64_t)gtk_spin_button_get_value(self->count);
    const ViewShapeForm *form = app_shape_form_session(self->form);
    ViewCodeOrder *order =
        gtk_toggle_button_get_active(self->series_tab)
            ? view_next_batch_order(app_next_batch_session(self->next), count)
            : view_code_order_new(view_shape_form_spec(form), self->method, count);
    if (!order)
        return;
    view_code_run_start(app_run_view_session(self->view), order);
    turn_to(self, CODES);
}

static void show_batch(AppCodesPage *self, ViewCodeOrder *order)
{
    view_code_run_start(app_run_view_session(self->view), order);
    turn_to(self, CODES_OF_BATCH);
}

static void follow_run(AppCodesPage *self)
{
    view_next_batch_follow(app_next_batch_session(self->next), app_run_view_session(self->view));
    if (gtk_toggle_button_get_active(self->series_tab))
        view_series_refresh(app_series_panel_session(self->series));
}

static void show_shape(AppCodesPage *self)
{
    gtk_toggle_button_set_active(self->shape_tab, TRUE);
    turn_to(self, SIDE);
    take_focus(APP_PAGE(self));
}

static void create_series(GtkWidget *widget, const char *answer, AdwMessageDialog *dialog)
{
    AppCodesPage *self = APP_CODES_PAGE(widget);
    if (!g_str_equal(answer, "create"))
        return;
    gtk_toggle_button_set_active(self->series_tab, TRUE);
    view_series_create(app_series_panel_session(self->series), app_answer_text(dialog),
                       app_shape_form_session(self->form));
    turn_to(self, SIDE);
}

static void ask_for_series(GtkWidget *widget, const char *action, GVariant *parameter)
{
    AppCodesPage *self = APP_CODES_PAGE(widget);
    const ViewShapeForm *form = app_shape_form_session(self->form);
    if (view_shape_form_has_fault(form))
        show_shape(self);
    g_autofree char *body = view_series_propose(app_series_panel_session(self->series), form);
    if (body)
        app_ask_name(widget, view_new_series_question(body), "", create_series);
}

static void open_file(AppPage *page, GFile *file)
{
    show_shape(APP_CODES_PAGE(page));
    view_shape_form_open(app_shape_form_session(APP_CODES_PAGE(page)->form),
                         g_file_peek_path(file));
}

/* The view's actions, for keys that are pressed anywhere on the page. */
static gboolean pass_to_view(GtkWidget *widget, GVariant *action, gpointer unused)
{
    const char *name = g_variant_get_string(action, NULL);
    GtkWidget *view = GTK_WIDGET(APP_CODES_PAGE(widget)->view);
    gtk_widget_activate_action(view, name, g_str_equal(name, "run.export") ? "s" : NULL, "csv");
    return !g_str_equal(name, "run.stop"); /* Escape also leaves full screen */
}

static void bind_to_view(GtkWidgetClass *widget, guint key, GdkModifierType held,
                         const char *action)
{
    gtk_widget_class_add_binding(widget, key, held, pass_to_view, "s", action);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_string(value, view_code_method_name(APP_CODES_PAGE(object)->method));
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    AppCodesPage *self = APP_CODES_PAGE(object);
    self->method = view_code_method_named(g_value_get_string(value));
    gtk_label_set_text(self->method_note, view_code_method_note(self->method));
}

static void app_codes_page_class_init(AppCodesPageClass *class)
{
    GObjectClass *object = G_OBJECT_CLASS(class);
    object->get_property = get_property;
    object->set_property = set_property;
    g_object_class_install_property(
        object, PROP_METHOD,
        g_param_spec_string("method", NULL, NULL, "permute",
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

    AppPageClass *page = APP_PAGE_CLASS(class);
    page->shortcuts = shortcuts;
    page->take_focus = take_focus;
    page->open_file = open_file;

    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    g_type_ensure(APP_TYPE_BATCH_LIST);
    g_type_ensure(APP_TYPE_NEXT_BATCH);
    g_type_ensure(APP_TYPE_RUN_VIEW);
    g_type_ensure(APP_TYPE_SERIES_PANEL);
    g_type_ensure(APP_TYPE_SHAPE_FORM);
    app_load_style("/org/tessera/Tessera/codes/codes.css");
    gtk_widget_class_set_template_from_resource(widget, "/org/tessera/Tessera/codes/codes-page.ui");
    gtk_widget_class_bind_template_child(widget, AppCodesPage, side);
    gtk_widget_class_bind_template_child(widget, AppCodesPage, divider);
    gtk_widget_class_bind_template_child(widget, AppCodesPage, shape_tab);
    gtk_widget_class_bind_template_child(widget, AppCodesPage, series_tab);
    gtk_widget_class_bind_template_child(widget, AppCodesPage, form);
    gtk_widget_class_bind_template_child(widget, AppCodesPage, method_note);
    gtk_widget_class_bind_template_child(widget, AppCodesPage, series);
    gtk_widget_class_bind_template_child(widget, AppCodesPage, count);
    gtk_widget_class_bind_template_child(widget, AppCodesPage, go);
    gtk_widget_class_bind_template_child(widget, AppCodesPage, forward);
    gtk_widget_class_bind_template_child(widget, AppCodesPage, view);
    gtk_widget_class_bind_template_child(widget, AppCodesPage, next);
    gtk_widget_class_bind_template_child(widget, AppCodesPage, batches);
    gtk_widget_class_bind_template_callback(widget, lay_out);
    gtk_widget_class_bind_template_callback(widget, change_tab);
    gtk_widget_class_bind_template_callback(widget, show_batch);
    gtk_widget_class_bind_template_callback(widget, follow_series);
    gtk_widget_class_bind_template_callback(widget, follow_run);
    gtk_widget_class_install_property_action(widget, "codes.method", "method");
    gtk_widget_class_install_action(widget, "codes.go", NULL, go);
    gtk_widget_class_install_action(widget, "codes.new-series", NULL, ask_for_series);
    gtk_widget_class_install_action(widget, "codes.back", NULL, go_back);
    gtk_widget_class_install_action(widget, "codes.batches", NULL, show_batches);
    gtk_widget_class_install_action(widget, "codes.results", NULL, show_results);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_n, GDK_CONTROL_MASK, "codes.new-series",
                                        NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_b, GDK_CONTROL_MASK, "codes.batches", NULL);
    bind_to_view(widget, GDK_KEY_Escape, 0, "run.stop");
    bind_to_view(widget, GDK_KEY_c, GDK_CONTROL_MASK, "run.copy");
    bind_to_view(widget, GDK_KEY_s, GDK_CONTROL_MASK, "run.export");
}

static void app_codes_page_init(AppCodesPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    app_next_batch_set_series(self->next, app_series_panel_session(self->series));
    app_batch_list_set_series(self->batches, app_series_panel_session(self->series));
    app_count_field_set_up(self->count);
    g_object_set(self, "method", view_code_method_name(view_usual_code_method()), NULL);
    show_mode(self);
    lay_out(self);
}
