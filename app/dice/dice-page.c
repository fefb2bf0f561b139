#include "dice/dice-page.h"

#include <inttypes.h>

#include "dice/dice-field.h"
#include "dice/dice-table.h"
#include "dice/odds-panel.h"
#include "platform/accessibility.h"
#include "view/host.h"
#include "widgets/dialogs.h"

/* Nobody adds up more dice than this by eye or by ear. */
enum {
    MOST_DICE_READ = 20
};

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
    TsrRandom *random;
    TsrDice *dice;
    TsrThrow *thrown;
    TsrDiceTable *scatter;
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

static bool has_result(AppDicePage *self)
{
    return self->thrown && !app_dice_table_is_landing(self->table);
}

static void show_total(AppDicePage *self)
{
    g_autofree char *total = NULL;
    g_autofree char *lead = NULL;
    if (has_result(self)) {
        total = g_strdup_printf("%" PRId64, tsr_throw_total(self->thrown));
        char *working = tsr_throw_describe(self->thrown);
        /* Dice that are simply added up need no explaining. */
        if (strpbrk(working, "(+") || strstr(working, " - "))
            lead = g_strdup_printf("%s =", working);
        tsr_free(working);
    }
    gtk_label_set_text(self->working, lead ? lead : "Total");
    gtk_label_set_text(self->total, total ? total : "–");
}

/* A listener gets what a viewer does: each die, and the total only if it was asked for. */
static void announce(AppDicePage *self)
{
    g_autoptr(GString) text = g_string_new(NULL);
    size_t count = tsr_dice_count(self->dice);
    for (size_t die = 0; die < count && count <= MOST_DICE_READ; die++) {
        int64_t value = tsr_throw_value(self->thrown, die);
        g_string_append(text, die ? ", " : "");
        if (tsr_dice_kind(self->dice, die) == TSR_DIE_UR)
            g_string_append(text, value ? "marked" : "blank");
        else
            g_string_append_printf(text, "%" PRId64, value);
        g_string_append(text, tsr_throw_is_kept(self->thrown, die) ? "" : " dropped");
    }
    if (text->len == 0)
        g_string_printf(text, "%zu dice thrown", count);
    if (gtk_toggle_button_get_active(self->total_button))
        g_string_append_printf(text, ". Total %" PRId64, tsr_throw_total(self->thrown));
    app_announce(GTK_WIDGET(self), text->str);
}

static void land(AppDicePage *self)
{
    app_odds_panel_add_throw(self->odds_panel, tsr_throw_total(self->thrown));
    show_total(self);
    announce(self);
}

static void clear_table(AppDicePage *self)
{
    app_dice_table_show(self->table, NULL);
    g_clear_pointer(&self->scatter, tsr_dice_table_free);
    g_clear_pointer(&self->thrown, tsr_throw_free);
    show_total(self);
    app_announce(GTK_WIDGET(self), "");
}

static void throw_dice(GtkWidget *widget, const char *action, GVariant *unused)
{
    AppDicePage *self = APP_DICE_PAGE(widget);
    if (!app_dice_field_commit(self->field)) {
        gtk_widget_grab_focus(GTK_WIDGET(self->field));
        return;
    }
    if (app_dice_table_is_landing(self->table))
        return;
    clear_table(self);
    TsrError error;
    if (!self->random)
        self->random = tsr_random_new(NULL, &error);
    self->thrown = self->random ? tsr_dice_throw(self->dice, self->random, &error) : NULL;
    if (!self->thrown) {
        app_show_error(widget, "Could Not Throw the Dice", &error);
        return;
    }
    self->scatter = tsr_dice_table_new(self->thrown, self->random);
    app_dice_table_show(self->table, &(DiceScene){self->dice, self->thrown, self->scatter});
}

static const char *how_to_read(const TsrDice *dice)
{
    size_t count = tsr_dice_count(dice);
    if (count > MOST_DICE_READ)
        return " Total adds the dice up.";
    if (count == 0 || tsr_dice_kind(dice, 0) != TSR_DIE_UR || tsr_dice_pool(dice, count - 1) > 0)
        return "";
    if (g_str_equal(tsr_dice_notation(dice), "ur-masters"))
        return " Count the white tips on top; none counts as 4.";
    return " Count the white tips on top.";
}

static void show_directions(AppDicePage *self)
{
    bool brief = !self->dice || app_page_is_narrow(APP_PAGE(self));
    const char *how = gtk_widget_is_focus(GTK_WIDGET(self->table))
                          ? "Click the table or press Space to throw."
                          : "Click the table to throw.";
    g_autofree char *text = g_strconcat(how, brief ? "" : how_to_read(self->dice), NULL);
    gtk_label_set_text(self->directions, text);
}

static void change_dice(AppDicePage *self)
{
    const char *notation = app_dice_field_notation(self->field);
    clear_table(self);
    tsr_dice_free(self->dice);
    self->dice = tsr_dice_new(notation, NULL, NULL);
    app_odds_panel_set_dice(self->odds_panel, notation);
    show_directions(self);
}

static void take_focus(AppPage *page)
{
    gtk_widget_grab_focus(GTK_WIDGET(APP_DICE_PAGE(page)->table));
}

static void follow_focus(AppPage *page)
{
    show_directions(APP_DICE_PAGE(page));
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
    bool shown = gtk_toggle_button_get_active(self->total_button);
    view_set_number_setting("dice", "total", shown);
    if (has_result(self))
        announce(self);
}

static void toggle_odds(AppDicePage *self)
{
    view_set_number_setting("dice", "odds", gtk_toggle_button_get_active(self->odds_button));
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
    show_directions(self);
}

static void finalize(GObject *object)
{
    AppDicePage *self = APP_DICE_PAGE(object);
    tsr_dice_table_free(self->scatter);
    tsr_throw_free(self->thrown);
    tsr_dice_free(self->dice);
    tsr_random_free(self->random);
    G_OBJECT_CLASS(app_dice_page_parent_class)->finalize(object);
}

static void app_dice_page_class_init(AppDicePageClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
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
    gtk_widget_class_bind_template_callback(widget, change_dice);
    gtk_widget_class_bind_template_callback(widget, land);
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
    app_dice_field_set_up(self->field, "Dice to Throw", "dice", "ur");
    gtk_toggle_button_set_active(self->total_button, view_number_setting("dice", "total", false));
    gtk_toggle_button_set_active(self->odds_button, view_number_setting("dice", "odds", false));
    arrange(self);
}
