#include "levels/select-view.h"

#include "levels/arranger.h"
#include "levels/level-commands.h"
#include "levels/level-panel.h"
#include "levels/notices.h"
#include "view/host.h"

typedef enum {
    MODE_PAGES,
    MODE_MINE,
    MODE_ARRANGE,
} Mode;

static const char *const mode_names[] = {"pages", "mine", "arrange"};

struct _AppSelectView {
    GtkBox parent;
    GtkLabel *store_name;
    GtkWidget *new_button;
    AppNotices *notices;
    GtkOrientable *body;
    AppPageGrid *pages;
    AppMyLevels *mine;
    GtkWidget *panel_area;
    AppLevelPanel *panel;
    GtkWidget *arrange_bar;
    GtkLabel *advice;
    GtkButton *toggle_button;

    AppOpenStore *store;
    AppArranger *arranger;
    AppLevelGrid *active; /* the grid whose chosen level the actions apply to */
    Mode mode;
    bool narrow;
};

G_DEFINE_FINAL_TYPE(AppSelectView, app_select_view, GTK_TYPE_BOX)

enum {
    PROP_MODE = 1,
};

static void set_style(gpointer widget, const char *style, bool on)
{
    if (on)
        gtk_widget_add_css_class(widget, style);
    else
        gtk_widget_remove_css_class(widget, style);
}

AppOpenStore *app_select_view_store(AppSelectView *self)
{
    return self->store;
}

const TsrLevelEntry *app_select_view_chosen(AppSelectView *self)
{
    return app_level_grid_chosen(self->active);
}

static void show_chosen(AppSelectView *self)
{
    const TsrLevelEntry *entry = app_select_view_chosen(self);
    bool in_mine = APP_IS_MY_LEVELS(self->active);
    set_style(self->pages, "active", !in_mine);
    set_style(self->mine, "active", in_mine);
    app_level_panel_show(self->panel, entry, app_level_grid_chosen_board(self->active));
    gtk_button_set_label(self->toggle_button, in_mine ? "Add to Page" : "Take Off Page");
    app_level_commands_update(self);
    app_arranger_update(self->arranger, self->mode == MODE_ARRANGE);
    app_notices_show_order_problem(self->notices, app_page_grid_problem(self->pages));
    if (entry && !in_mine && app_open_store_is_own(self->store))
        view_set_number_setting("levels", "number", (int)tsr_level_entry_number(entry));
}

static void enter_grid(AppSelectView *self, AppLevelGrid *grid)
{
    self->active = grid;
    show_chosen(self);
}

static void activate_chosen(AppSelectView *self, AppLevelGrid *grid)
{
    const char *action = APP_IS_MY_LEVELS(grid) ? "arrange.toggle" : "arrange.move-to";
    if (self->mode != MODE_ARRANGE) {
        bool unfinished =
            tsr_level_entry_state(app_level_grid_chosen(grid)) == TSR_LEVEL_UNFINISHED;
        action = unfinished ? "level.edit" : "level.play";
    }
    gtk_widget_activate_action(GTK_WIDGET(self), action, NULL);
}

void app_select_view_refresh(AppSelectView *self)
{
    app_page_grid_reload(self->pages);
    if (self->mode != MODE_PAGES)
        app_my_levels_reload(self->mine);
    app_notices_offer_drafts(self->notices, self->store);
}

static void lay_out(AppSelectView *self)
{
    bool arranging = self->mode == MODE_ARRANGE;
    set_style(self, "narrow", self->narrow);
    set_style(self, "arranging", arranging);
    set_style(self->mine, "tray", arranging);
    gtk_orientable_set_orientation(self->body, self->narrow ? GTK_ORIENTATION_VERTICAL
                                                            : GTK_ORIENTATION_HORIZONTAL);
    g_object_set(self->mine, "hexpand", !arranging, "vexpand", !arranging, NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->pages), self->mode != MODE_MINE);
    gtk_widget_set_visible(GTK_WIDGET(self->mine), self->mode != MODE_PAGES);
    gtk_widget_set_visible(self->panel_area, !arranging);
    gtk_widget_set_visible(self->arrange_bar, arranging);
    gtk_widget_set_visible(self->new_button, !self->narrow);
    gtk_widget_set_child_visible(GTK_WIDGET(self->advice), !self->narrow);
    app_level_panel_set_compact(self->panel, self->narrow);
    app_page_grid_set_spare_page(self->pages, arranging);

    /* By [narrow][arranging]. */
    static const struct {
        int columns, rows;
    } shapes[2][2] = {{{4, 4}, {2, 4}}, {{2, 3}, {3, 1}}};
    app_level_grid_set_shape(APP_LEVEL_GRID(self->pages), APP_PAGE_SIDE, APP_PAGE_SIDE,
                             self->narrow);
    app_my_levels_set_shape(self->mine, shapes[self->narrow][arranging].columns,
                            shapes[self->narrow][arranging].rows, self->narrow);
}

void app_select_view_set_narrow(AppSelectView *self, bool narrow)
{
    self->narrow = narrow;
    lay_out(self);
}

static void switch_mode(AppSelectView *self, Mode mode)
{
    if (mode == self->mode)
        return;
    self->mode = mode;
    if (mode != MODE_ARRANGE)
        self->active = mode == MODE_MINE ? APP_LEVEL_GRID(self->mine) : APP_LEVEL_GRID(self->pages);
    lay_out(self);
    app_select_view_refresh(self);
    g_object_notify(G_OBJECT(self), "mode");
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

void app_select_view_reveal(AppSelectView *self, const TsrUuid *uuid)
{
    TsrLevelEntry *entry = app_open_store_find(self->store, uuid);
    if (!entry) {
        app_select_view_refresh(self);
        return;
    }
    size_t number = tsr_level_entry_number(entry);
    if (self->mode != MODE_ARRANGE)
        switch_mode(self, number ? MODE_PAGES : MODE_MINE);
    app_select_view_refresh(self);
    if (number)
        app_page_grid_reveal(self->pages, number);
    else
        app_my_levels_reveal(self->mine, tsr_level_entry_uuid(entry));
    tsr_level_entry_free(entry);
    enter_grid(self, number ? APP_LEVEL_GRID(self->pages) : APP_LEVEL_GRID(self->mine));
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void search(GtkWidget *widget, const char *action, GVariant *unused)
{
    AppSelectView *self = APP_SELECT_VIEW(widget);
    if (self->mode == MODE_PAGES)
        switch_mode(self, MODE_MINE);
    app_my_levels_focus_search(self->mine);
}

static void catch_up(AppSelectView *self)
{
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        app_select_view_refresh(self);
}

static void name_store(AppSelectView *self)
{
    const char *folder = tsr_store_folder(app_open_store_get(self->store));
    g_autofree char *name = g_filename_display_basename(folder);
    g_autofree char *path = g_filename_display_name(folder);
    g_autofree char *text = g_strconcat("Store: ", name, NULL);
    gtk_label_set_text(self->store_name, text);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->store_name), path);
}

AppSelectView *app_select_view_new(AppOpenStore *store)
{
    AppSelectView *self = g_object_new(APP_TYPE_SELECT_VIEW, NULL);
    self->store = g_object_ref(store);
    self->active = APP_LEVEL_GRID(self->pages);
    self->arranger = app_arranger_new(self, self->pages, self->mine);
    app_page_grid_set_store(self->pages, store);
    app_my_levels_set_store(self->mine, store);
    lay_out(self);
    if (app_open_store_is_own(store))
        app_page_grid_reveal(self->pages,
                             (size_t)MAX(view_number_setting("levels", "number", 1), 1));
    else
        name_store(self);
    g_signal_connect_object(store, "changed", G_CALLBACK(catch_up), self, G_CONNECT_SWAPPED);
    g_signal_connect_after(self, "map", G_CALLBACK(catch_up), NULL);
    return self;
}

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(APP_SELECT_VIEW(widget)->active));
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_string(value, mode_names[APP_SELECT_VIEW(object)->mode]);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    for (Mode mode = 0; mode < G_N_ELEMENTS(mode_names); mode++)
        if (g_strcmp0(g_value_get_string(value), mode_names[mode]) == 0)
            switch_mode(APP_SELECT_VIEW(object), mode);
}

static void dispose(GObject *object)
{
    AppSelectView *self = APP_SELECT_VIEW(object);
    if (self->arranger) {
        g_signal_handlers_disconnect_by_data(self->pages, self);
        g_signal_handlers_disconnect_by_data(self->mine, self);
    }
    g_clear_object(&self->arranger);
    g_clear_object(&self->store);
    G_OBJECT_CLASS(app_select_view_parent_class)->dispose(object);
}

static void bind_template(GtkWidgetClass *widget)
{
    g_type_ensure(APP_TYPE_LEVEL_PANEL);
    g_type_ensure(APP_TYPE_MY_LEVELS);
    g_type_ensure(APP_TYPE_NOTICES);
    g_type_ensure(APP_TYPE_PAGE_GRID);
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/tessera/Tessera/levels/select-view.ui");
    gtk_widget_class_bind_template_child(widget, AppSelectView, store_name);
    gtk_widget_class_bind_template_child(widget, AppSelectView, new_button);
    gtk_widget_class_bind_template_child(widget, AppSelectView, notices);
    gtk_widget_class_bind_template_child(widget, AppSelectView, body);
    gtk_widget_class_bind_template_child(widget, AppSelectView, pages);
    gtk_widget_class_bind_template_child(widget, AppSelectView, mine);
    gtk_widget_class_bind_template_child(widget, AppSelectView, panel_area);
    gtk_widget_class_bind_template_child(widget, AppSelectView, panel);
    gtk_widget_class_bind_template_child(widget, AppSelectView, arrange_bar);
    gtk_widget_class_bind_template_child(widget, AppSelectView, advice);
    gtk_widget_class_bind_template_child(widget, AppSelectView, toggle_button);
}

static void app_select_view_class_init(AppSelectViewClass *class)
{
    GObjectClass *object = G_OBJECT_CLASS(class);
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    object->get_property = get_property;
    object->set_property = set_property;
    object->dispose = dispose;
    widget->grab_focus = grab_focus;
    g_object_class_install_property(
        object, PROP_MODE,
        g_param_spec_string("mode", NULL, NULL, mode_names[0],
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
    bind_template(widget);
    gtk_widget_class_set_css_name(widget, "levelselect");
    gtk_widget_class_install_property_action(widget, "select.mode", "mode");
    gtk_widget_class_install_action(widget, "select.search", NULL, search);
    for (Mode mode = 0; mode < G_N_ELEMENTS(mode_names); mode++)
        gtk_widget_class_add_binding_action(widget, GDK_KEY_1 + mode, GDK_CONTROL_MASK,
                                            "select.mode", "s", mode_names[mode]);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_f, GDK_CONTROL_MASK, "select.search", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_n, GDK_CONTROL_MASK, "levels.new", NULL);
    app_level_commands_install(widget);
    app_arranger_bind_keys(widget);
}

static void app_select_view_init(AppSelectView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gpointer grids[] = {self->pages, self->mine};
    for (size_t i = 0; i < G_N_ELEMENTS(grids); i++) {
        g_signal_connect_swapped(grids[i], "changed", G_CALLBACK(show_chosen), self);
        g_signal_connect_swapped(grids[i], "entered", G_CALLBACK(enter_grid), self);
        g_signal_connect_swapped(grids[i], "activated", G_CALLBACK(activate_chosen), self);
    }
}
