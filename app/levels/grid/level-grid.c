#include "levels/grid/level-grid.h"

#include "platform/accessibility.h"

struct _AppLevelGrid {
    GtkBox parent;
    GtkGrid *places;
    GtkLabel *empty;
    GtkLabel *title;
    GtkWidget *back;
    GtkWidget *forward;
    AppLevelCard *cards[TSR_STORE_PAGE_SIZE];
    AppLevelCard *chosen;
    ViewLevelGrid *model;
};

G_DEFINE_FINAL_TYPE(AppLevelGrid, app_level_grid, GTK_TYPE_BOX)

void app_level_grid_bind(AppLevelGrid *self, ViewLevelGrid *model, const char *back,
                         const char *forward)
{
    self->model = model;
    app_name_control(self->back, back);
    app_name_control(self->forward, forward);
    gtk_widget_set_tooltip_text(self->back, back);
    gtk_widget_set_tooltip_text(self->forward, forward);
}

ViewLevelGrid *app_level_grid_model(AppLevelGrid *self)
{
    return self->model;
}

GtkWidget *app_level_grid_card(AppLevelGrid *self, size_t card)
{
    return GTK_WIDGET(self->cards[card]);
}

GtkWidget *app_level_grid_arrow(AppLevelGrid *self, int arrow)
{
    return arrow < 0 ? self->back : self->forward;
}

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(APP_LEVEL_GRID(widget)->chosen));
}

void app_level_grid_show_shape(AppLevelGrid *self, bool small)
{
    const ViewGridPage *page = view_grid_page(self->model);
    GtkLayoutManager *layout = gtk_widget_get_layout_manager(GTK_WIDGET(self->places));
    for (size_t i = 0; i < TSR_STORE_PAGE_SIZE; i++) {
        GtkWidget *card = GTK_WIDGET(self->cards[i]);
        bool shown = i < page->capacity;
        g_object_set(gtk_layout_manager_get_layout_child(layout, card), "column",
                     (int)(i % page->columns), "row", shown ? (int)(i / page->columns) : 0, NULL);
        gtk_widget_set_visible(card, shown);
        app_level_card_set_small(self->cards[i], small);
    }
}

static void show_arrow(AppLevelGrid *self, int arrow, const char *action)
{
    bool enabled = view_grid_can_turn(self->model, arrow);
    /* A button that is about to be turned off would take the focus with it. */
    if (!enabled && gtk_widget_is_focus(app_level_grid_arrow(self, arrow)))
        grab_focus(GTK_WIDGET(self));
    gtk_widget_action_set_enabled(GTK_WIDGET(self), action, enabled);
}

void app_level_grid_show_cards(AppLevelGrid *self, const char *spoken)
{
    const ViewGridPage *page = view_grid_page(self->model);
    for (size_t i = 0; i < page->capacity; i++)
        app_level_card_show(self->cards[i], &page->cards[i], view_grid_board(self->model, i));
    gtk_widget_set_visible(GTK_WIDGET(self->empty), page->emptiness != NULL);
    if (page->emptiness)
        gtk_label_set_text(self->empty, page->emptiness);
    gtk_label_set_text(self->title, page->title);
    app_name_control(GTK_WIDGET(self->places), spoken ? spoken : page->title);
    show_arrow(self, -1, "grid.back");
    show_arrow(self, 1, "grid.forward");
}

void app_level_grid_show_choice(AppLevelGrid *self)
{
    AppLevelCard *old = self->chosen;
    self->chosen = self->cards[view_grid_page(self->model)->chosen];
    if (self->chosen == old)
        return;
    app_level_card_set_chosen(self->chosen, true);
    if (gtk_widget_is_focus(GTK_WIDGET(old)))
        grab_focus(GTK_WIDGET(self));
    app_level_card_set_chosen(old, false);
}

static void turn(GtkWidget *widget, const char *action, GVariant *pages)
{
    int arrow = g_str_equal(action, "grid.back") ? -1 : 1;
    view_grid_turn(APP_LEVEL_GRID(widget)->model, pages ? g_variant_get_int32(pages) : arrow);
    if (pages)
        grab_focus(widget);
}

static void step_across(GtkWidget *widget, const char *action, GVariant *step)
{
    view_grid_step_across(APP_LEVEL_GRID(widget)->model, g_variant_get_int32(step));
    grab_focus(widget);
}

/* From a control outside the cards, such as a search field, the first step is on to them. */
static void step_down(GtkWidget *widget, const char *action, GVariant *rows)
{
    AppLevelGrid *self = APP_LEVEL_GRID(widget);
    if (gtk_widget_is_focus(GTK_WIDGET(self->chosen)))
        view_grid_step_down(self->model, g_variant_get_int32(rows));
    grab_focus(widget);
}

static void activate_chosen(GtkWidget *widget, const char *action, GVariant *unused)
{
    g_signal_emit_by_name(widget, "activated");
}

static void press_card(GtkEventController *click, int presses, double x, double y,
                       AppLevelGrid *self)
{
    size_t card = GPOINTER_TO_SIZE(g_object_get_data(G_OBJECT(click), "card"));
    if (!view_grid_page(self->model)->cards[card].entry)
        return;
    view_grid_choose(self->model, card);
    grab_focus(GTK_WIDGET(self));
    if (presses == 2)
        g_signal_emit_by_name(self, "activated");
}

static void enter(AppLevelGrid *self)
{
    g_signal_emit_by_name(self, "entered");
}

static void bind_keys(GtkWidgetClass *widget)
{
    static const struct {
        guint key;
        GdkModifierType modifiers;
        const char *action;
        int amount;
    } moves[] = {
        {GDK_KEY_Left, 0, "grid.across", -1},
        {GDK_KEY_Right, 0, "grid.across", 1},
        {GDK_KEY_Home, 0, "grid.across", -TSR_STORE_PAGE_SIZE},
        {GDK_KEY_End, 0, "grid.across", TSR_STORE_PAGE_SIZE},
        {GDK_KEY_Up, 0, "grid.down", -1},
        {GDK_KEY_Down, 0, "grid.down", 1},
        {GDK_KEY_Page_Up, 0, "grid.turn", -1},
        {GDK_KEY_Page_Down, 0, "grid.turn", 1},
        {GDK_KEY_Page_Up, GDK_CONTROL_MASK, "grid.turn", -10},
        {GDK_KEY_Page_Down, GDK_CONTROL_MASK, "grid.turn", 10},
        {GDK_KEY_Home, GDK_CONTROL_MASK, "grid.turn", -TSR_STORE_MAX_PAGES},
        {GDK_KEY_End, GDK_CONTROL_MASK, "grid.turn", TSR_STORE_MAX_PAGES},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(moves); i++)
        gtk_widget_class_add_binding_action(widget, moves[i].key, moves[i].modifiers,
                                            moves[i].action, "i", moves[i].amount);
    static const guint activators[] = {GDK_KEY_Return, GDK_KEY_KP_Enter, GDK_KEY_space};
    for (size_t i = 0; i < G_N_ELEMENTS(activators); i++)
        gtk_widget_class_add_binding_action(widget, activators[i], 0, "grid.activate", NULL);
}

static void app_level_grid_class_init(AppLevelGridClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    widget->grab_focus = grab_focus;
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/tessera/Tessera/levels/grid/level-grid.ui");
    gtk_widget_class_bind_template_child(widget, AppLevelGrid, places);
    gtk_widget_class_bind_template_child(widget, AppLevelGrid, empty);
    gtk_widget_class_bind_template_child(widget, AppLevelGrid, title);
    gtk_widget_class_bind_template_child(widget, AppLevelGrid, back);
    gtk_widget_class_bind_template_child(widget, AppLevelGrid, forward);
    gtk_widget_class_install_action(widget, "grid.back", NULL, turn);
    gtk_widget_class_install_action(widget, "grid.forward", NULL, turn);
    gtk_widget_class_install_action(widget, "grid.turn", "i", turn);
    gtk_widget_class_install_action(widget, "grid.across", "i", step_across);
    gtk_widget_class_install_action(widget, "grid.down", "i", step_down);
    gtk_widget_class_install_action(widget, "grid.activate", NULL, activate_chosen);
    bind_keys(widget);

    static const char *const signals[] = {"entered", "activated"};
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++)
        g_signal_new(signals[i], APP_TYPE_LEVEL_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, 0);
}

static void app_level_grid_init(AppLevelGrid *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int i = 0; i < TSR_STORE_PAGE_SIZE; i++) {
        self->cards[i] = g_object_new(APP_TYPE_LEVEL_CARD, NULL);
        gtk_grid_attach(self->places, GTK_WIDGET(self->cards[i]), i, 0, 1, 1);
        app_level_card_set_chosen(self->cards[i], i == 0);
        GtkGesture *click = gtk_gesture_click_new();
        g_object_set_data(G_OBJECT(click), "card", GSIZE_TO_POINTER(i));
        g_signal_connect(click, "pressed", G_CALLBACK(press_card), self);
        gtk_widget_add_controller(GTK_WIDGET(self->cards[i]), GTK_EVENT_CONTROLLER(click));
    }
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "enter", G_CALLBACK(enter), self);
    gtk_widget_add_controller(GTK_WIDGET(self), focus);
    self->chosen = self->cards[0];
}
