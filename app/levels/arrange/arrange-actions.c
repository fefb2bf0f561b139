#include "levels/arrange/arrange-actions.h"

#include "levels/arrange/number-field.h"
#include "levels/grid/level-grid.h"
#include "view/wording/names.h"
#include "widgets/dialogs.h"

typedef struct {
    ViewSelect *select;
    ViewArranger *arranger;
    AdwToast *offer; /* weak */
} Arranging;

static Arranging *state_of(GtkWidget *owner)
{
    return g_object_get_data(G_OBJECT(owner), "arranging");
}

static void shift_place(GSimpleAction *action, GVariant *places, gpointer owner)
{
    view_arranger_shift_place(state_of(owner)->arranger, g_variant_get_int32(places));
}

static void shift_page(GSimpleAction *action, GVariant *pages, gpointer owner)
{
    view_arranger_shift_page(state_of(owner)->arranger, g_variant_get_int32(pages));
}

static void toggle(GSimpleAction *action, GVariant *unused, gpointer owner)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(owner));
    GtkWidget *grid = focus ? gtk_widget_get_ancestor(focus, APP_TYPE_LEVEL_GRID) : NULL;
    view_arranger_toggle(state_of(owner)->arranger,
                         grid ? app_level_grid_model(APP_LEVEL_GRID(grid)) : NULL);
}

static void finish_move_to(GtkWidget *owner, const char *answer, AdwMessageDialog *dialog)
{
    const TsrUuid *level = g_object_get_data(G_OBJECT(dialog), "level");
    if (g_str_equal(answer, "move"))
        view_arranger_move(state_of(owner)->arranger, *level, app_read_number_field(dialog, 0),
                           app_read_number_field(dialog, 1));
}

static void move_to(GSimpleAction *action, GVariant *unused, gpointer owner)
{
    size_t page = 0;
    size_t place = 0;
    view_arranger_suggest(state_of(owner)->arranger, &page, &place);
    GtkWidget *fields = app_number_fields_new();
    app_add_number_field(fields, 0, "Page", page, TSR_STORE_MAX_PAGES);
    app_add_number_field(fields, 1, "Place", place, TSR_STORE_PAGE_SIZE);
    const TsrLevelEntry *entry = view_select_chosen(state_of(owner)->select);
    TsrUuid *level = g_memdup2(tsr_level_entry_uuid(entry), sizeof *level);
    g_autofree char *name = view_shortened(tsr_level_entry_name(entry));
    AdwMessageDialog *dialog = app_ask(owner, view_move_question(name), fields, finish_move_to);
    g_object_set_data_full(G_OBJECT(dialog), "level", level, g_free);
}

static void remove_level(GSimpleAction *action, GVariant *unused, gpointer owner)
{
    view_arranger_remove(state_of(owner)->arranger);
}

static void undo(GSimpleAction *action, GVariant *unused, gpointer owner)
{
    view_arranger_undo(state_of(owner)->arranger);
}

/* The toast dismisses itself after its button. */
static void take_offer(GtkWidget *owner, AdwToast *toast)
{
    Arranging *state = state_of(owner);
    if (toast != state->offer)
        return;
    g_clear_weak_pointer(&state->offer);
    view_arranger_undo(state->arranger);
}

static void withdraw_offer(Arranging *state)
{
    if (state->offer)
        adw_toast_dismiss(state->offer);
    g_clear_weak_pointer(&state->offer);
}

void app_arrange_actions_show_offer(GtkWidget *owner)
{
    Arranging *state = state_of(owner);
    withdraw_offer(state);
    const char *offer = view_arranger_undo_offer(state->arranger);
    if (!offer)
        return;
    AdwToast *toast = app_toast(owner, "%s", offer);
    g_set_weak_pointer(&state->offer, toast);
    adw_toast_set_button_label(toast, "Undo");
    adw_toast_set_timeout(toast, VIEW_UNDO_OFFER_SECONDS);
    g_signal_connect_object(toast, "button-clicked", G_CALLBACK(take_offer), owner,
                            G_CONNECT_SWAPPED);
}

void app_arrange_actions_bind_keys(GtkWidgetClass *class)
{
    static const struct {
        guint key;
        int amount;
        const char *action;
    } shifts[] = {
        {GDK_KEY_Left, -1, "arrange.shift-place"},
        {GDK_KEY_Right, 1, "arrange.shift-place"},
        {GDK_KEY_Up, -VIEW_PAGE_SIDE, "arrange.shift-place"},
        {GDK_KEY_Down, VIEW_PAGE_SIDE, "arrange.shift-place"},
        {GDK_KEY_Page_Up, -1, "arrange.shift-page"},
        {GDK_KEY_Page_Down, 1, "arrange.shift-page"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(shifts); i++)
        gtk_widget_class_add_binding_action(class, shifts[i].key, GDK_SHIFT_MASK, shifts[i].action,
                                            "i", shifts[i].amount);
    gtk_widget_class_add_binding_action(class, GDK_KEY_Delete, 0, "arrange.take-off", NULL);
    gtk_widget_class_add_binding_action(class, GDK_KEY_Delete, GDK_CONTROL_MASK, "arrange.remove",
                                        NULL);
    gtk_widget_class_add_binding_action(class, GDK_KEY_m, GDK_CONTROL_MASK, "arrange.move-to",
                                        NULL);
    gtk_widget_class_add_binding_action(class, GDK_KEY_z, GDK_CONTROL_MASK, "arrange.undo", NULL);
}

static void free_state(gpointer state)
{
    withdraw_offer(state);
    g_free(state);
}

GActionMap *app_arrange_actions_attach(GtkWidget *owner, ViewSelect *select, ViewArranger *arranger)
{
    static const GActionEntry entries[] = {
        {"shift-place", shift_place, "i"},
        {"shift-page", shift_page, "i"},
        {"toggle", toggle},
        {"take-off", toggle},
        {"move-to", move_to},
        {"remove", remove_level},
        {"undo", undo},
    };
    Arranging state = {select, arranger};
    g_object_set_data_full(G_OBJECT(owner), "arranging", g_memdup2(&state, sizeof state),
                           free_state);
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, G_N_ELEMENTS(entries), owner);
    gtk_widget_insert_action_group(owner, "arrange", G_ACTION_GROUP(actions));
    return G_ACTION_MAP(actions);
}
