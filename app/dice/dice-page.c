#include "dice/dice-page.h"

#include "dice/dice-field.h"
#include "dice/dice-table.h"
#include "dice/odds-panel.h"
#include "view/host.h"
#include "widgets/listener.h"

struct _AppDicePage {
    AppPage parent;
    AppDiceField *field;
    AppDiceTable *table;
    AppOddsPanel *odds_panel;
    GtkToggleButton *total_button;
    GtkToggleButton *odds_button;
    GtkWidget *grid;
    GtkWidget *stage;
    GtkLabel *working;
    GtkLabel *total;
    GtkLabel *directions;
    ViewDiceSession *session;
};

G_DEFINE_FINAL_TYPE(AppDicePage, app_dice_page, APP_TYPE_PAGE)

static const AppShortcut shortcuts[] = {
    {NULL, "Dice"},
    {"space", "Throw"},
    {"<Control>l", "Type other dice"},
    {"Escape", "Back to the table"},
    {"<Alt>t", "Show or hide the total"},
    {"<Alt>o", "Show or hide the odds"},
    {NULL},
};

static void show_texts(AppDicePage *self)
{
    g_autofree char *working = view_dice_session_working(self->session);
    g_autofree char *total = view_dice_session_total(self->session);
    ViewThrowBy by = gtk_widget_is_focus(GTK_WIDGET(self->table)) ? VIEW_THROW_BY_CLICK_OR_SPACE
                                                                  : VIEW_THROW_BY_CLICK;
    g_autofree char *directions =
        view_dice_session_directions(self->session, by, app_page_is_narrow(APP_PAGE(self)));
    gtk_label_set_text(self->working, working);
    gtk_label_set_text(self->total, total);
    gtk_label_set_text(self->directions, directions);
}

static void refresh(void *widget, unsigned what)
{
    AppDicePage *self = widget;
    if (what & VIEW_DICE_SCENE)
        app_dice_table_follow_scene(self->table);
    if (what & VIEW_DICE_FRAME)
        gtk_widget_queue_draw(GTK_WIDGET(self->table));
    if (what & VIEW_DICE_TEXTS)
        show_texts(self);
}

static void throw_dice(GtkWidget *widget, const char *action, GVariant *unused)
{
    AppDicePage *self = APP_DICE_PAGE(widget);
    if (app_dice_field_commit(self->field))
        view_dice_session_throw(self->session, view_now());
    else
        gtk_widget_grab_focus(GTK_WIDGET(self->field));
}

static void take_focus(AppPage *page)
{
    gtk_widget_grab_focus(GTK_WIDGET(APP_DICE_PAGE(page)->table));
}

static void follow_focus(AppPage *page)
{
    show_texts(APP_DICE_PAGE(page));
}

static void throw_by_click(AppDicePage *self)
{
    take_focus(APP_PAGE(self));
    gtk_widget_activate_action(GTK_WIDGET(self), "dice.throw", NULL);
}

static void throw_when_clicked(AppDicePage *self, GtkWidget *area)
{
    GtkGesture *click = gtk_gesture_click_new();
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(throw_by_click), self);
    gtk_widget_add_controller(area, GTK_EVENT_CONTROLLER(click));
    gtk_widget_set_cursor_from_name(area, "pointer");
}

static void toggle_total(AppDicePage *self)
{
    view_dice_session_show_total(self->session, gtk_toggle_button_get_active(self->total_button));
}

static void toggle_odds(AppDicePage *self)
{
    view_dice_session_show_odds(self->session, gtk_toggle_button_get_active(self->odds_button));
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
    if (root && (!focus || gtk_widget_is_ancestor(focus, GTK_WIDGET(self->odds_panel))))
        take_focus(APP_PAGE(self));
}

static void edit_dice(GtkWidget *widget, const char *action, GVariant *unused)
{
    gtk_widget_grab_focus(GTK_WIDGET(APP_DICE_PAGE(widget)->field));
}

/* A mnemonic would move the focus to the button, and the next Space would then not throw. */
static gboolean press_toggle(GtkWidget *widget, GVariant *is_total, gpointer unused)
{
    AppDicePage *self = APP_DICE_PAGE(widget);
    GtkToggleButton *button =
        g_variant_get_boolean(is_total) ? self->total_button : self->odds_button;
    gtk_toggle_button_set_active(button, !gtk_toggle_button_get_active(button));
    return TRUE;
}

static void place(AppDicePage *self, GtkWidget *child, int column, int row, int columns)
{
    GtkLayoutManager *grid = gtk_widget_get_layout_manager(self->grid);
    g_object_set(gtk_layout_manager_get_layout_child(grid, child), "column", column, "row", row,
                 "column-span", columns, NULL);
}

/* The odds take a third of a wide window, or the lower half of a narrow one. */
static void arrange(AppDicePage *self)
{
    bool narrow = app_page_is_narrow(APP_PAGE(self));
    place(self, self->stage, 0, 0, narrow ? 1 : 2);
    place(self, GTK_WIDGET(self->odds_panel), narrow ? 0 : 2, narrow ? 1 : 0, 1);
    show_texts(self);
}

static void unmap(GtkWidget *widget)
{
    view_dice_session_leave(APP_DICE_PAGE(widget)->session);
    GTK_WIDGET_CLASS(app_dice_page_parent_class)->unmap(widget);
}

static void finalize(GObject *object)
{
    view_dice_session_free(APP_DICE_PAGE(object)->session);
    G_OBJECT_CLASS(app_dice_page_parent_class)->finalize(object);
}

static void app_dice_page_class_init(AppDicePageClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget->unmap = unmap;
    APP_PAGE_CLASS(class)->shortcuts = shortcuts;
    APP_PAGE_CLASS(class)->take_focus = take_focus;
    APP_PAGE_CLASS(class)->follow_focus = follow_focus;
    app_page_class_bind_escape(APP_PAGE_CLASS(class));
    app_load_style("/org/tessera/Tessera/dice/dice.css");
    g_type_ensure(app_dice_field_get_type());
    g_type_ensure(app_dice_table_get_type());
    g_type_ensure(app_odds_panel_get_type());
    gtk_widget_class_set_template_from_resource(widget, "/org/tessera/Tessera/dice/dice-page.ui");
    gtk_widget_class_bind_template_child(widget, AppDicePage, field);
    gtk_widget_class_bind_template_child(widget, AppDicePage, table);
    gtk_widget_class_bind_template_child(widget, AppDicePage, odds_panel);
    gtk_widget_class_bind_template_child(widget, AppDicePage, total_button);
    gtk_widget_class_bind_template_child(widget, AppDicePage, odds_button);
    gtk_widget_class_bind_template_child(widget, AppDicePage, grid);
    gtk_widget_class_bind_template_child(widget, AppDicePage, stage);
    gtk_widget_class_bind_template_child(widget, AppDicePage, working);
    gtk_widget_class_bind_template_child(widget, AppDicePage, total);
    gtk_widget_class_bind_template_child(widget, AppDicePage, directions);
    gtk_widget_class_bind_template_callback(widget, arrange);
    gtk_widget_class_bind_template_callback(widget, take_focus);
    gtk_widget_class_bind_template_callback(widget, toggle_odds);
    gtk_widget_class_bind_template_callback(widget, toggle_total);
    gtk_widget_class_install_action(widget, "dice.throw", NULL, throw_dice);
    gtk_widget_class_install_action(widget, "dice.edit", NULL, edit_dice);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_space, 0, "dice.throw", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_l, GDK_CONTROL_MASK, "dice.edit", NULL);
    gtk_widget_class_add_binding(widget, GDK_KEY_t, GDK_ALT_MASK, press_toggle, "b", TRUE);
    gtk_widget_class_add_binding(widget, GDK_KEY_o, GDK_ALT_MASK, press_toggle, "b", FALSE);
}

static void app_dice_page_init(AppDicePage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    throw_when_clicked(self, self->stage);
    throw_when_clicked(self, GTK_WIDGET(self->directions));
    self->session = view_dice_session_new(app_listener(GTK_WIDGET(self), refresh),
                                          app_odds_panel_session(self->odds_panel), NULL);
    app_dice_table_set_up(self->table, self->session);
    app_dice_field_set_up(self->field, "Dice to Throw", view_dice_session_choice(self->session));
    gtk_toggle_button_set_active(self->total_button, view_dice_session_shows_total(self->session));
    gtk_toggle_button_set_active(self->odds_button, view_dice_session_shows_odds(self->session));
    arrange(self);
}
