#include "levels/level-grid.h"

#include <string.h>

#include "platform/accessibility.h"

typedef struct {
    GtkGrid *places;
    GtkLabel *empty;
    GtkLabel *title;
    GtkWidget *back;
    GtkWidget *forward;
    AppLevelCard *cards[TSR_STORE_PAGE_SIZE];
    const TsrLevelEntry *entries[TSR_STORE_PAGE_SIZE];
    size_t count;
    size_t capacity;
    size_t columns;
    size_t chosen;
    size_t page;
    size_t page_count;
} AppLevelGridPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(AppLevelGrid, app_level_grid, GTK_TYPE_BOX)

static AppLevelGridPrivate *state_of(gpointer self)
{
    return app_level_grid_get_instance_private(self);
}

size_t app_level_grid_capacity(AppLevelGrid *self)
{
    return state_of(self)->capacity;
}

size_t app_level_grid_page(AppLevelGrid *self)
{
    return state_of(self)->page;
}

const TsrLevelEntry *app_level_grid_entry(AppLevelGrid *self, size_t place)
{
    return place < state_of(self)->count ? state_of(self)->entries[place] : NULL;
}

const TsrLevelEntry *app_level_grid_chosen(AppLevelGrid *self)
{
    return app_level_grid_entry(self, state_of(self)->chosen);
}

const TsrBoard *app_level_grid_chosen_board(AppLevelGrid *self)
{
    return app_level_card_board(app_level_grid_card(self, state_of(self)->chosen));
}

AppLevelCard *app_level_grid_card(AppLevelGrid *self, size_t place)
{
    return state_of(self)->cards[place];
}

GtkWidget *app_level_grid_turn_button(AppLevelGrid *self, int step)
{
    return step < 0 ? state_of(self)->back : state_of(self)->forward;
}

static gboolean grab_focus(GtkWidget *widget)
{
    AppLevelGridPrivate *state = state_of(widget);
    return gtk_widget_grab_focus(GTK_WIDGET(state->cards[state->chosen]));
}

void app_level_grid_choose(AppLevelGrid *self, size_t place)
{
    AppLevelGridPrivate *state = state_of(self);
    bool focused = gtk_widget_is_focus(GTK_WIDGET(state->cards[state->chosen]));
    state->chosen = MIN(place, MAX(state->count, 1) - 1);
    app_level_card_set_chosen(state->cards[state->chosen], true);
    if (focused)
        grab_focus(GTK_WIDGET(self));
    for (size_t i = 0; i < TSR_STORE_PAGE_SIZE; i++)
        if (i != state->chosen)
            app_level_card_set_chosen(state->cards[i], false);
    g_signal_emit_by_name(self, "changed");
}

static void show_pager(AppLevelGrid *self, const AppGridPage *page)
{
    AppLevelGridPrivate *state = state_of(self);
    state->page = page->page;
    state->page_count = page->page_count;
    gtk_label_set_text(state->title, page->title);
    app_name_control(GTK_WIDGET(state->places), page->title);
    /* A button that is about to be turned off would take the focus with it. */
    if ((page->page <= 1 && gtk_widget_is_focus(state->back)) ||
        (page->page >= page->page_count && gtk_widget_is_focus(state->forward)))
        grab_focus(GTK_WIDGET(self));
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "grid.back", page->page > 1);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "grid.forward", page->page < page->page_count);
}

void app_level_grid_fill(AppLevelGrid *self, const AppGridPage *page)
{
    AppLevelGridPrivate *state = state_of(self);
    const TsrLevelEntry *was_chosen = app_level_grid_chosen(self);
    size_t place = state->chosen;
    bool stayed = false;
    state->count = 0;
    for (size_t i = 0; i < state->capacity; i++) {
        const TsrLevelEntry *entry =
            page->list ? tsr_level_list_entry(page->list, page->first + i) : NULL;
        if (!entry) {
            app_level_card_show_empty(state->cards[i],
                                      page->first_number ? page->first_number + i : 0);
            continue;
        }
        state->entries[state->count++] = entry;
        app_level_card_show(state->cards[i], page->store, entry);
        if (was_chosen && !stayed &&
            memcmp(tsr_level_entry_uuid(entry), tsr_level_entry_uuid(was_chosen),
                   sizeof(TsrUuid)) == 0) {
            place = i;
            stayed = i == state->chosen;
        }
    }
    bool explained = state->count == 0 && page->if_empty;
    gtk_widget_set_visible(GTK_WIDGET(state->empty), explained);
    if (explained) {
        gtk_label_set_text(state->empty, page->if_empty);
        app_name_control(GTK_WIDGET(state->cards[0]), page->if_empty);
    }
    show_pager(self, page);
    app_level_grid_choose(self, place);
}

void app_level_grid_name_turns(AppLevelGrid *self, const char *back, const char *forward)
{
    AppLevelGridPrivate *state = state_of(self);
    app_name_control(state->back, back);
    app_name_control(state->forward, forward);
    gtk_widget_set_tooltip_text(state->back, back);
    gtk_widget_set_tooltip_text(state->forward, forward);
}

void app_level_grid_set_shape(AppLevelGrid *self, int columns, int rows, bool small)
{
    AppLevelGridPrivate *state = state_of(self);
    GtkLayoutManager *layout = gtk_widget_get_layout_manager(GTK_WIDGET(state->places));
    state->columns = (size_t)columns;
    state->capacity = (size_t)columns * (size_t)rows;
    for (int i = 0; i < TSR_STORE_PAGE_SIZE; i++) {
        GtkWidget *card = GTK_WIDGET(state->cards[i]);
        bool shown = i < columns * rows;
        g_object_set(gtk_layout_manager_get_layout_child(layout, card), "column", i % columns,
                     "row", shown ? i / columns : 0, NULL);
        gtk_widget_set_visible(card, shown);
        app_level_card_set_small(state->cards[i], small);
    }
}

void app_level_grid_turn_to(AppLevelGrid *self, size_t page)
{
    APP_LEVEL_GRID_GET_CLASS(self)->show_page(self, MAX(page, 1));
}

/* False if there is no such page. */
static bool turn_by(AppLevelGrid *self, int step)
{
    AppLevelGridPrivate *state = state_of(self);
    size_t page = (size_t)CLAMP((gint64)state->page + step, 1, (gint64)state->page_count);
    if (page == state->page)
        return false;
    app_level_grid_turn_to(self, page);
    return true;
}

static void turn(GtkWidget *widget, const char *action, GVariant *step)
{
    int button_step = g_str_equal(action, "grid.back") ? -1 : 1;
    turn_by(APP_LEVEL_GRID(widget), step ? g_variant_get_int32(step) : button_step);
    if (step)
        grab_focus(widget);
}

/* Left and right run on from one page to the next. */
static void step_across(GtkWidget *widget, const char *action, GVariant *amount)
{
    AppLevelGrid *self = APP_LEVEL_GRID(widget);
    AppLevelGridPrivate *state = state_of(self);
    int step = g_variant_get_int32(amount);
    gint64 place = (gint64)state->chosen + step;
    if (place >= 0 && place < (gint64)state->count)
        app_level_grid_choose(self, (size_t)place);
    else if (ABS(step) > 1)
        app_level_grid_choose(self, step < 0 ? 0 : SIZE_MAX);
    else if (turn_by(self, step))
        app_level_grid_choose(self, step < 0 ? SIZE_MAX : 0);
    grab_focus(widget);
}

/* From a control outside the cards, such as a search field, the first step is on to them. */
static void step_down(GtkWidget *widget, const char *action, GVariant *amount)
{
    AppLevelGridPrivate *state = state_of(widget);
    gint64 place = (gint64)state->chosen + g_variant_get_int32(amount) * (gint64)state->columns;
    size_t last_row = (MAX(state->count, 1) - 1) / state->columns;
    if (gtk_widget_is_focus(GTK_WIDGET(state->cards[state->chosen])) && place >= 0 &&
        (size_t)place / state->columns <= last_row)
        app_level_grid_choose(APP_LEVEL_GRID(widget), (size_t)place);
    grab_focus(widget);
}

static void activate_chosen(GtkWidget *widget, const char *action, GVariant *unused)
{
    if (app_level_grid_chosen(APP_LEVEL_GRID(widget)))
        g_signal_emit_by_name(widget, "activated");
}

static void press_card(GtkEventController *click, int presses, double x, double y,
                       AppLevelGrid *self)
{
    AppLevelGridPrivate *state = state_of(self);
    GtkWidget *card = gtk_event_controller_get_widget(click);
    for (size_t i = 0; i < state->count; i++) {
        if (GTK_WIDGET(state->cards[i]) != card)
            continue;
        app_level_grid_choose(self, i);
        grab_focus(GTK_WIDGET(self));
        if (presses == 2)
            g_signal_emit_by_name(self, "activated");
        return;
    }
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
                                                "/org/tessera/Tessera/levels/level-grid.ui");
    gtk_widget_class_bind_template_child_private(widget, AppLevelGrid, places);
    gtk_widget_class_bind_template_child_private(widget, AppLevelGrid, empty);
    gtk_widget_class_bind_template_child_private(widget, AppLevelGrid, title);
    gtk_widget_class_bind_template_child_private(widget, AppLevelGrid, back);
    gtk_widget_class_bind_template_child_private(widget, AppLevelGrid, forward);
    gtk_widget_class_install_action(widget, "grid.back", NULL, turn);
    gtk_widget_class_install_action(widget, "grid.forward", NULL, turn);
    gtk_widget_class_install_action(widget, "grid.turn", "i", turn);
    gtk_widget_class_install_action(widget, "grid.across", "i", step_across);
    gtk_widget_class_install_action(widget, "grid.down", "i", step_down);
    gtk_widget_class_install_action(widget, "grid.activate", NULL, activate_chosen);
    bind_keys(widget);

    static const char *const signals[] = {"changed", "entered", "activated"};
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++)
        g_signal_new(signals[i], APP_TYPE_LEVEL_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, 0);
}

static void app_level_grid_init(AppLevelGrid *self)
{
    AppLevelGridPrivate *state = state_of(self);
    gtk_widget_init_template(GTK_WIDGET(self));
    state->page = state->page_count = 1;
    for (int i = 0; i < TSR_STORE_PAGE_SIZE; i++) {
        state->cards[i] = g_object_new(APP_TYPE_LEVEL_CARD, NULL);
        gtk_grid_attach(state->places, GTK_WIDGET(state->cards[i]), i, 0, 1, 1);
        GtkGesture *click = gtk_gesture_click_new();
        g_signal_connect(click, "pressed", G_CALLBACK(press_card), self);
        gtk_widget_add_controller(GTK_WIDGET(state->cards[i]), GTK_EVENT_CONTROLLER(click));
    }
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "enter", G_CALLBACK(enter), self);
    gtk_widget_add_controller(GTK_WIDGET(self), focus);
    app_level_grid_set_shape(self, APP_PAGE_SIDE, APP_PAGE_SIDE, false);
}
