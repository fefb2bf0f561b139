#include "levels/select/select-view.h"

#include <string.h>

#include "levels/arrange/arrange-actions.h"
#include "levels/arrange/dragging.h"
#include "levels/arrange/page-actions.h"
#include "levels/grid/page-heading.h"
#include "levels/grid/search-field.h"
#include "levels/select/level-commands.h"
#include "levels/select/level-panel.h"
#include "levels/select/notices.h"
#include "platform/accessibility.h"
#include "widgets/listener.h"

static const char *const mode_names[] = {
    [VIEW_MODE_PAGES] = "pages",
    [VIEW_MODE_MY_LEVELS] = "mine",
    [VIEW_MODE_ARRANGE] = "arrange",
};

static const struct {
    ViewLevelAction kind;
    const char *name;
} actions[] = {
    {VIEW_LEVEL_PLAY, "level.play"},
    {VIEW_LEVEL_WATCH_MOVES, "level.watch-moves"},
    {VIEW_LEVEL_WATCH_DISTANCE, "level.watch-distance"},
    {VIEW_LEVEL_EDIT, "level.edit"},
    {VIEW_LEVEL_RENAME, "level.rename"},
    {VIEW_LEVEL_DUPLICATE, "level.duplicate"},
    {VIEW_LEVEL_EXPORT, "level.export"},
    {VIEW_LEVEL_REMOVE, "arrange.remove"},
    {VIEW_LEVEL_SHIFT, "arrange.shift-place"},
    {VIEW_LEVEL_SHIFT, "arrange.shift-page"},
    {VIEW_LEVEL_TAKE_OFF, "arrange.take-off"},
    {VIEW_LEVEL_TOGGLE, "arrange.toggle"},
    {VIEW_LEVEL_MOVE_TO, "arrange.move-to"},
};

struct _AppSelectView {
    GtkBox parent;
    GtkLabel *store_name;
    GtkWidget *new_button;
    AppNotices *notices;
    GtkOrientable *body;
    AppLevelGrid *pages;
    AppPageHeading *heading;
    AppLevelGrid *mine;
    GtkWidget *panel_area;
    AppLevelPanel *panel;
    GtkWidget *arrange_bar;
    GtkLabel *advice;
    GtkButton *toggle_button;
    GtkWidget *search;

    AppOpenStore *store;
    ViewSelect *select;
    ViewArranger *arranger;
    GActionMap *level_actions;
    GActionMap *arrange_actions;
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

ViewSelect *app_select_view_session(AppSelectView *self)
{
    return self->select;
}

static AppLevelGrid *active_grid(AppSelectView *self)
{
    bool in_pages = view_select_active_grid(self->select) == app_level_grid_model(self->pages);
    return in_pages ? self->pages : self->mine;
}

static void show_layout(AppSelectView *self)
{
    ViewSelectMode mode = view_select_mode(self->select);
    bool arranging = mode == VIEW_MODE_ARRANGE;
    bool narrow = view_select_is_narrow(self->select);
    set_style(self, "narrow", narrow);
    set_style(self, "arranging", arranging);
    set_style(self->mine, "tray", arranging);
    gtk_orientable_set_orientation(self->body,
                                   narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
    g_object_set(self->mine, "hexpand", !arranging, "vexpand", !arranging, NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->pages), mode != VIEW_MODE_MY_LEVELS);
    gtk_widget_set_visible(GTK_WIDGET(self->mine), mode != VIEW_MODE_PAGES);
    gtk_widget_set_visible(self->panel_area, !arranging);
    gtk_widget_set_visible(self->arrange_bar, arranging);
    gtk_widget_set_visible(self->new_button, !narrow);
    gtk_widget_set_child_visible(GTK_WIDGET(self->advice), !narrow);
    app_level_panel_set_compact(self->panel, narrow);
    app_level_grid_show_shape(self->pages, narrow);
    app_level_grid_show_shape(self->mine, narrow);
    g_object_notify(G_OBJECT(self), "mode");
}

static void enable(AppSelectView *self, const char *name, bool enabled)
{
    GActionMap *map =
        g_str_has_prefix(name, "level.") ? self->level_actions : self->arrange_actions;
    GAction *action = g_action_map_lookup_action(map, strchr(name, '.') + 1);
    g_simple_action_set_enabled(G_SIMPLE_ACTION(action), enabled);
}

static void show_choice(AppSelectView *self)
{
    app_level_grid_show_choice(self->pages);
    app_level_grid_show_choice(self->mine);
    set_style(self->pages, "active", active_grid(self) == self->pages);
    set_style(self->mine, "active", active_grid(self) == self->mine);
    g_auto(ViewLevelDetails) details = view_chosen_details(self->select);
    app_level_panel_show(self->panel, &details);
    gtk_button_set_label(self->toggle_button, view_arranger_toggle_label(self->arranger));
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++)
        enable(self, actions[i].name, view_select_can(self->select, actions[i].kind));
}

static void show_page(AppSelectView *self)
{
    const ViewPageHeading *heading = view_pages_heading(view_select_pages(self->select));
    app_level_grid_show_cards(self->pages, heading->spoken);
    set_style(self->pages, "finished", heading->finished);
    app_page_heading_show(self->heading, self->select);
    app_page_actions_update(GTK_WIDGET(self));
    app_notices_show_order(self->notices, self->select);
}

static void show_changes(void *widget, unsigned what)
{
    AppSelectView *self = widget;
    if (what & VIEW_SELECT_LAYOUT)
        show_layout(self);
    if (what & VIEW_SELECT_PAGES)
        show_page(self);
    if (what & VIEW_SELECT_MY_LEVELS)
        app_level_grid_show_cards(self->mine, NULL);
    if (what & VIEW_SELECT_CHOICE)
        show_choice(self);
    if (what & VIEW_SELECT_DRAFTS)
        app_notices_show_drafts(self->notices, self->select);
    if (what & VIEW_SELECT_UNDO) {
        enable(self, "arrange.undo", view_arranger_can_undo(self->arranger));
        app_arrange_actions_show_offer(widget);
    }
    if (what & VIEW_SELECT_SEARCH_ENDED)
        gtk_editable_set_text(GTK_EDITABLE(self->search), "");
    if (what & VIEW_SELECT_FOUND && gtk_widget_get_focus_child(self->search)) {
        g_autofree char *found = view_my_levels_found(view_select_my_levels(self->select));
        app_announce(widget, found);
    }
    if (what & VIEW_SELECT_FOCUS)
        gtk_widget_grab_focus(widget);
}

static void enter_grid(AppSelectView *self, AppLevelGrid *grid)
{
    view_select_enter(self->select, app_level_grid_model(grid));
}

static void activate_chosen(AppSelectView *self)
{
    ViewLevelAction kind = view_select_main_action(self->select);
    size_t i = 0;
    while (actions[i].kind != kind)
        i++;
    gtk_widget_activate_action(GTK_WIDGET(self), actions[i].name, NULL);
}

static void search(GtkWidget *widget, const char *action, GVariant *unused)
{
    AppSelectView *self = APP_SELECT_VIEW(widget);
    view_select_begin_search(self->select);
    gtk_widget_grab_focus(self->search);
}

static void catch_up(AppSelectView *self)
{
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        view_select_refresh(self->select);
}

static void name_store(AppSelectView *self)
{
    g_autofree char *name = view_select_store_name(self->select);
    if (!name)
        return;
    g_autofree char *path =
        g_filename_display_name(tsr_store_folder(view_select_store(self->select)));
    gtk_label_set_text(self->store_name, name);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->store_name), path);
}

AppSelectView *app_select_view_new(AppOpenStore *store)
{
    AppSelectView *self = g_object_new(APP_TYPE_SELECT_VIEW, NULL);
    GtkWidget *widget = GTK_WIDGET(self);
    self->store = g_object_ref(store);
    self->select = view_select_new(app_open_store_get(store), app_open_store_is_own(store),
                                   app_listener(widget, show_changes));
    self->arranger = view_arranger_new(self->select);
    ViewMyLevels *mine = view_select_my_levels(self->select);
    app_level_grid_bind(self->pages, view_pages_grid(view_select_pages(self->select)),
                        "Previous Page", "Next Page");
    app_level_grid_bind(self->mine, view_my_levels_grid(mine), "Earlier Levels", "More Levels");
    self->search = app_add_search_field(self->mine, mine);
    self->level_actions = app_level_commands_attach(widget, self->select);
    self->arrange_actions = app_arrange_actions_attach(widget, self->select, self->arranger);
    app_page_actions_attach(widget, self->select, self->arranger);
    app_dragging_attach(self->arranger, self->pages, self->mine);
    name_store(self);
    show_changes(self, VIEW_SELECT_LAYOUT | VIEW_SELECT_PAGES | VIEW_SELECT_MY_LEVELS |
                           VIEW_SELECT_CHOICE | VIEW_SELECT_UNDO);
    g_signal_connect_object(store, "changed", G_CALLBACK(catch_up), self, G_CONNECT_SWAPPED);
    g_signal_connect_after(self, "map", G_CALLBACK(catch_up), NULL);
    return self;
}

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(active_grid(APP_SELECT_VIEW(widget))));
}

/* The buttons ask before there is a session. */
static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    const ViewSelect *select = APP_SELECT_VIEW(object)->select;
    g_value_set_string(value, mode_names[select ? view_select_mode(select) : VIEW_MODE_PAGES]);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    for (ViewSelectMode mode = 0; mode < G_N_ELEMENTS(mode_names); mode++)
        if (g_strcmp0(g_value_get_string(value), mode_names[mode]) == 0)
            view_select_set_mode(APP_SELECT_VIEW(object)->select, mode);
}

/* The children and the imports borrow the sessions, and are gone by now. */
static void finalize(GObject *object)
{
    AppSelectView *self = APP_SELECT_VIEW(object);
    view_arranger_free(self->arranger);
    view_select_free(self->select);
    g_object_unref(self->store);
    G_OBJECT_CLASS(app_select_view_parent_class)->finalize(object);
}

static void bind_template(GtkWidgetClass *widget)
{
    g_type_ensure(APP_TYPE_LEVEL_PANEL);
    g_type_ensure(APP_TYPE_NOTICES);
    g_type_ensure(APP_TYPE_LEVEL_GRID);
    gtk_widget_class_set_template_from_resource(
        widget, "/org/tessera/Tessera/levels/select/select-view.ui");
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
    object->finalize = finalize;
    widget->grab_focus = grab_focus;
    g_object_class_install_property(
        object, PROP_MODE,
        g_param_spec_string("mode", NULL, NULL, mode_names[0],
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
    bind_template(widget);
    gtk_widget_class_set_css_name(widget, "levelselect");
    gtk_widget_class_install_property_action(widget, "select.mode", "mode");
    gtk_widget_class_install_action(widget, "select.search", NULL, search);
    for (ViewSelectMode mode = 0; mode < G_N_ELEMENTS(mode_names); mode++)
        gtk_widget_class_add_binding_action(widget, GDK_KEY_1 + mode, GDK_CONTROL_MASK,
                                            "select.mode", "s", mode_names[mode]);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_f, GDK_CONTROL_MASK, "select.search", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_n, GDK_CONTROL_MASK, "levels.new", NULL);
    app_level_commands_bind_keys(widget);
    app_arrange_actions_bind_keys(widget);
    app_page_actions_bind_keys(widget);
}

static void app_select_view_init(AppSelectView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->heading = g_object_new(APP_TYPE_PAGE_HEADING, NULL);
    gtk_box_prepend(GTK_BOX(self->pages), GTK_WIDGET(self->heading));
    gpointer grids[] = {self->pages, self->mine};
    for (size_t i = 0; i < G_N_ELEMENTS(grids); i++) {
        g_signal_connect_swapped(grids[i], "entered", G_CALLBACK(enter_grid), self);
        g_signal_connect_swapped(grids[i], "activated", G_CALLBACK(activate_chosen), self);
    }
}
