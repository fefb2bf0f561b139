#include "levels/arranger.h"

#include "internal/autoptr.h"
#include "levels/dragging.h"
#include "platform/accessibility.h"
#include "view/wording/names.h"
#include "widgets/dialogs.h"

/* Where a level was before a change. */
typedef struct {
    TsrUuid level;
    size_t number; /* 0 for My Levels */
    bool removed;
} Step;

struct _AppArranger {
    GObject parent;
    AppSelectView *view;
    AppLevelGrid *pages;
    GSimpleActionGroup *actions;
    GArray *steps;
    AdwToast *undo_toast; /* weak; it stands for the last step */
    bool arranging;
};

G_DEFINE_FINAL_TYPE(AppArranger, app_arranger, G_TYPE_OBJECT)

static const TsrStore *store_of(AppArranger *self)
{
    return app_open_store_get(app_select_view_store(self->view));
}

static void withdraw_toast(AppArranger *self)
{
    if (self->undo_toast)
        adw_toast_dismiss(self->undo_toast);
    g_clear_weak_pointer(&self->undo_toast);
}

static void remember(AppArranger *self, const TsrLevelEntry *entry, bool removed)
{
    withdraw_toast(self);
    Step step = {*tsr_level_entry_uuid(entry), tsr_level_entry_number(entry), removed};
    g_array_append_val(self->steps, step);
}

static bool put(AppArranger *self, const TsrUuid *level, size_t page, size_t place, size_t *number,
                TsrError *error)
{
    return page ? tsr_store_place(store_of(self), level, page, place, number, error)
                : tsr_store_unplace(store_of(self), level, error);
}

bool app_arranger_move(AppArranger *self, TsrUuid level, size_t page, size_t place)
{
    GtkWidget *view = GTK_WIDGET(self->view);
    g_autoptr(TsrLevelEntry) entry = app_open_store_find(app_select_view_store(self->view), &level);
    size_t number = 0;
    TsrError error;
    if (!put(self, &level, page, place, &number, &error)) {
        if (error.code == TSR_ERROR_LIMIT && page <= TSR_STORE_MAX_PAGES)
            app_toast(view, "Page %zu is full. Take a level off it first.", page);
        else
            app_show_error(view, "Could Not Move the Level", &error);
        return false;
    }
    if (entry && tsr_level_entry_number(entry) != number)
        remember(self, entry, false);
    g_autofree char *name = view_shortened(entry ? tsr_level_entry_name(entry) : "");
    g_autofree char *news = number ? g_strdup_printf("“%s” is now level %zu, on page %zu", name,
                                                     number, app_page_of_level(number))
                                   : g_strdup_printf("“%s” is now in My Levels", name);
    app_select_view_reveal(self->view, &level);
    app_announce(view, news);
    return true;
}

static TsrUuid chosen_level(AppArranger *self)
{
    return *tsr_level_entry_uuid(app_select_view_chosen(self->view));
}

static size_t chosen_number(AppArranger *self)
{
    const TsrLevelEntry *entry = app_select_view_chosen(self->view);
    return entry ? tsr_level_entry_number(entry) : 0;
}

static void shift_place(GSimpleAction *action, GVariant *amount, gpointer data)
{
    size_t number = chosen_number(data);
    gint64 place = (gint64)app_place_of_level(number) + g_variant_get_int32(amount);
    if (place >= 1 && place <= TSR_STORE_PAGE_SIZE)
        app_arranger_move(data, chosen_level(data), app_page_of_level(number), (size_t)place);
}

static void shift_page(GSimpleAction *action, GVariant *amount, gpointer data)
{
    gint64 page = (gint64)app_page_of_level(chosen_number(data)) + g_variant_get_int32(amount);
    if (page >= 1)
        app_arranger_move(data, chosen_level(data), (size_t)page, 0);
}

/* The focus stays in the grid it was in, so that several levels can go one after another. */
static void toggle(GSimpleAction *action, GVariant *unused, gpointer data)
{
    AppArranger *self = data;
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self->view)));
    GtkWidget *grid = focus ? gtk_widget_get_ancestor(focus, APP_TYPE_LEVEL_GRID) : NULL;
    size_t page = chosen_number(self) ? 0 : app_level_grid_page(self->pages);
    g_autofree char *name =
        view_shortened(tsr_level_entry_name(app_select_view_chosen(self->view)));
    if (!app_arranger_move(self, chosen_level(self), page, 0))
        return;
    if (grid)
        gtk_widget_grab_focus(grid);
    if (page)
        app_toast(GTK_WIDGET(self->view), "“%s” is now on page %zu", name, page);
    else
        app_toast(GTK_WIDGET(self->view), "“%s” is now in My Levels", name);
}

static void add_number_field(GtkWidget *grid, int row, const char *name, size_t value, size_t most)
{
    GtkWidget *field = gtk_spin_button_new_with_range(1, (double)most, 1);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(field), (double)value);
    g_object_set(gtk_editable_get_delegate(GTK_EDITABLE(field)), "activates-default", TRUE, NULL);
    app_name_control(field, name);
    gtk_grid_attach(GTK_GRID(grid),
                    g_object_new(GTK_TYPE_LABEL, "label", name, "xalign", 0.0, NULL), 0, row, 1, 1);
    gtk_grid_attach(GTK_GRID(grid), field, 1, row, 1, 1);
}

static size_t read_number_field(AdwMessageDialog *dialog, int row)
{
    GtkGrid *grid = GTK_GRID(adw_message_dialog_get_extra_child(dialog));
    GtkSpinButton *field = GTK_SPIN_BUTTON(gtk_grid_get_child_at(grid, 1, row));
    gtk_spin_button_update(field);
    return (size_t)gtk_spin_button_get_value_as_int(field);
}

static void finish_move_to(AppArranger *self, const char *answer, AdwMessageDialog *dialog)
{
    const TsrUuid *level = g_object_get_data(G_OBJECT(dialog), "level");
    if (g_str_equal(answer, "move"))
        app_arranger_move(self, *level, read_number_field(dialog, 0), read_number_field(dialog, 1));
}

static void move_to(GSimpleAction *action, GVariant *unused, gpointer data)
{
    static const AppChoice choices[] = {
        {"cancel", "_Cancel"},
        {"move", "_Move", ADW_RESPONSE_SUGGESTED},
        {NULL},
    };
    AppArranger *self = data;
    TsrUuid level = chosen_level(self);
    size_t number = chosen_number(self);
    GtkWidget *fields = g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 12,
                                     "halign", GTK_ALIGN_CENTER, NULL);
    add_number_field(fields, 0, "Page", app_level_grid_page(self->pages), TSR_STORE_MAX_PAGES);
    add_number_field(fields, 1, "Place", number ? app_place_of_level(number) : TSR_STORE_PAGE_SIZE,
                     TSR_STORE_PAGE_SIZE);
    g_autofree char *name =
        view_shortened(tsr_level_entry_name(app_select_view_chosen(self->view)));
    AdwMessageDialog *dialog =
        app_ask(GTK_WIDGET(self->view), "Move Level", name, choices, fields, NULL);
    g_object_set_data_full(G_OBJECT(dialog), "level", g_memdup2(&level, sizeof level), g_free);
    g_signal_connect_object(dialog, "response", G_CALLBACK(finish_move_to), self,
                            G_CONNECT_SWAPPED);
}

static void undo_step(AppArranger *self)
{
    withdraw_toast(self);
    Step step = g_array_index(self->steps, Step, self->steps->len - 1);
    g_array_set_size(self->steps, self->steps->len - 1);
    size_t page = step.number ? app_page_of_level(step.number) : 0;
    TsrError error;
    bool undone = step.removed
                      ? tsr_store_restore(store_of(self), &step.level, &error)
                      : put(self, &step.level, page, app_place_of_level(step.number), NULL, &error);
    app_select_view_reveal(self->view, &step.level);
    if (undone)
        app_announce(GTK_WIDGET(self->view), "Undone");
    else
        app_show_error(GTK_WIDGET(self->view), "Could Not Undo", &error);
}

static void undo(GSimpleAction *action, GVariant *unused, gpointer data)
{
    undo_step(data);
}

/* The toast dismisses itself after its button. */
static void undo_from_toast(AppArranger *self, AdwToast *toast)
{
    if (toast != self->undo_toast)
        return;
    g_clear_weak_pointer(&self->undo_toast);
    undo_step(self);
}

static void remove_level(GSimpleAction *action, GVariant *unused, gpointer data)
{
    AppArranger *self = data;
    const TsrLevelEntry *entry = app_select_view_chosen(self->view);
    TsrError error;
    if (!tsr_store_remove(store_of(self), tsr_level_entry_uuid(entry), &error)) {
        app_show_error(GTK_WIDGET(self->view), "Could Not Remove the Level", &error);
        return;
    }
    g_autofree char *name = view_shortened(tsr_level_entry_name(entry));
    bool had_file = tsr_level_entry_state(entry) != TSR_LEVEL_MISSING;
    if (had_file)
        remember(self, entry, true);
    app_select_view_refresh(self->view);
    AdwToast *toast = app_toast(GTK_WIDGET(self->view), "Removed “%s”", name);
    if (!had_file)
        return;
    g_set_weak_pointer(&self->undo_toast, toast);
    adw_toast_set_button_label(toast, "Undo");
    adw_toast_set_timeout(toast, 10);
    g_signal_connect_object(toast, "button-clicked", G_CALLBACK(undo_from_toast), self,
                            G_CONNECT_SWAPPED);
}

static void enable(AppArranger *self, const char *name, bool enabled)
{
    GAction *action = g_action_map_lookup_action(G_ACTION_MAP(self->actions), name);
    g_simple_action_set_enabled(G_SIMPLE_ACTION(action), enabled);
}

void app_arranger_update(AppArranger *self, bool arranging)
{
    bool chosen = app_select_view_chosen(self->view) != NULL;
    bool placed = chosen_number(self) > 0;
    self->arranging = arranging;
    enable(self, "shift-place", arranging && placed);
    enable(self, "shift-page", arranging && placed);
    enable(self, "take-off", arranging && placed);
    enable(self, "toggle", arranging && chosen);
    enable(self, "move-to", arranging && chosen);
    enable(self, "remove", chosen);
    enable(self, "undo", self->steps->len > 0);
}

bool app_arranger_is_arranging(AppArranger *self)
{
    return self->arranging;
}

void app_arranger_bind_keys(GtkWidgetClass *class)
{
    static const struct {
        guint key;
        int amount;
        const char *action;
    } shifts[] = {
        {GDK_KEY_Left, -1, "arrange.shift-place"},
        {GDK_KEY_Right, 1, "arrange.shift-place"},
        {GDK_KEY_Up, -APP_PAGE_SIDE, "arrange.shift-place"},
        {GDK_KEY_Down, APP_PAGE_SIDE, "arrange.shift-place"},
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

AppArranger *app_arranger_new(AppSelectView *view, AppPageGrid *pages, AppMyLevels *mine)
{
    static const GActionEntry actions[] = {
        {"shift-place", shift_place, "i"},
        {"shift-page", shift_page, "i"},
        {"toggle", toggle},
        {"take-off", toggle},
        {"move-to", move_to},
        {"remove", remove_level},
        {"undo", undo},
    };
    AppArranger *self = g_object_new(APP_TYPE_ARRANGER, NULL);
    self->view = view;
    self->pages = APP_LEVEL_GRID(pages);
    g_action_map_add_action_entries(G_ACTION_MAP(self->actions), actions, G_N_ELEMENTS(actions),
                                    self);
    gtk_widget_insert_action_group(GTK_WIDGET(view), "arrange", G_ACTION_GROUP(self->actions));
    app_dragging_attach(self, APP_LEVEL_GRID(pages));
    app_dragging_attach(self, APP_LEVEL_GRID(mine));
    return self;
}

static void finalize(GObject *object)
{
    AppArranger *self = APP_ARRANGER(object);
    withdraw_toast(self);
    g_object_unref(self->actions);
    g_array_unref(self->steps);
    G_OBJECT_CLASS(app_arranger_parent_class)->finalize(object);
}

static void app_arranger_class_init(AppArrangerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void app_arranger_init(AppArranger *self)
{
    self->actions = g_simple_action_group_new();
    self->steps = g_array_new(FALSE, FALSE, sizeof(Step));
}
