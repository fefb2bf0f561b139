/* The frame round the pages: switching, full screen, size, and closing. */
#include "window.h"

#include "backup.h"
#include "codes/codes-page.h"
#include "dice/dice-page.h"
#include "levels/levels-page.h"
#include "mute.h"
#include "shortcuts.h"
#include "spinner/spinner-page.h"
#include "view/backup/wording.h"
#include "view/host.h"
#include "view/levels/import/import.h"
#include "widgets/files.h"

enum {
    NARROW_BELOW = 720,
    HUGE_WIDTH = 2800,
    HUGE_HEIGHT = 1500,
};

static const struct {
    const char *name;
    const char *title;
    const char *icon;
    GType (*type)(void);
} parts[] = {
    {"spinner", "Spinner", "tessera-spinner-symbolic", app_spinner_page_get_type},
    {"dice", "Dice", "tessera-dice-symbolic", app_dice_page_get_type},
    {"codes", "Codes", "tessera-codes-symbolic", app_codes_page_get_type},
    {"levels", "Levels", "tessera-levels-symbolic", app_levels_page_get_type},
};

#define PART_COUNT ((int)G_N_ELEMENTS(parts))

struct _AppWindow {
    AdwApplicationWindow parent;
    AdwViewStack *stack;
    AdwHeaderBar *header;
    AdwViewSwitcherBar *bar;
    GtkButton *fullscreen_button;
    AppPage *pages[PART_COUNT];
    AppPage *current;
    guint fit_source;
    guint focus_source;
};

G_DEFINE_FINAL_TYPE(AppWindow, app_window, ADW_TYPE_APPLICATION_WINDOW)

static int find_part(const char *name)
{
    for (int i = 0; i < PART_COUNT; i++)
        if (g_str_equal(parts[i].name, name))
            return i;
    return -1;
}

bool app_window_has_page(const char *name)
{
    return find_part(name) >= 0;
}

static bool is_narrow(AppWindow *self)
{
    int width = gtk_widget_get_width(GTK_WIDGET(self));
    if (width == 0)
        g_object_get(self, "default-width", &width, NULL);
    return width < NARROW_BELOW;
}

AppPage *app_window_page(AppWindow *self, const char *name)
{
    int part = find_part(name);
    if (!self->pages[part]) {
        self->pages[part] =
            g_object_new(parts[part].type(), "narrow", is_narrow(self), "full-screen",
                         gtk_window_is_fullscreen(GTK_WINDOW(self)), "visible", FALSE, NULL);
        adw_bin_set_child(ADW_BIN(adw_view_stack_get_child_by_name(self->stack, name)),
                          GTK_WIDGET(self->pages[part]));
    }
    return self->pages[part];
}

/* Runs after the click that switched pages has finished moving the focus to its button. */
static gboolean focus_page(gpointer data)
{
    AppWindow *self = data;
    self->focus_source = 0;
    GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(self));
    if (!focus || !gtk_widget_is_ancestor(focus, GTK_WIDGET(self->current)))
        app_page_take_focus(self->current);
    return G_SOURCE_REMOVE;
}

static void follow_focus(AppWindow *self)
{
    if (self->current)
        app_page_follow_focus(self->current);
}

static void show_bars(AppWindow *self)
{
    bool bare = gtk_window_is_fullscreen(GTK_WINDOW(self)) && self->current &&
                APP_PAGE_GET_CLASS(self->current)->fills_screen;
    gtk_widget_set_visible(GTK_WIDGET(self->header), !bare);
    gtk_widget_set_visible(GTK_WIDGET(self->bar),
                           !bare && adw_view_switcher_bar_get_reveal(self->bar));
}

static void enter_page(AppWindow *self)
{
    const char *name = adw_view_stack_get_visible_child_name(self->stack);
    if (!name || app_window_page(self, name) == self->current)
        return;
    /* The stack alone would leave the other pages in a screen reader's view. */
    if (self->current)
        gtk_widget_hide(GTK_WIDGET(self->current));
    self->current = app_window_page(self, name);
    gtk_widget_show(GTK_WIDGET(self->current));
    show_bars(self);
    view_set_setting("window", "page", name);
    app_page_take_focus(self->current);
    if (!self->focus_source)
        self->focus_source = g_idle_add(focus_page, self);
}

void app_window_present(AppWindow *self, const char *page)
{
    g_autofree char *last = view_setting("window", "page", parts[0].name);
    page = page ? page : last;
    if (app_window_has_page(page))
        adw_view_stack_set_visible_child_name(self->stack, page);
    enter_page(self);
    gtk_window_present(GTK_WINDOW(self));
}

static void switch_page(GtkWidget *widget, const char *action, GVariant *name)
{
    adw_view_stack_set_visible_child_name(APP_WINDOW(widget)->stack,
                                          g_variant_get_string(name, NULL));
}

static void toggle_fullscreen(GtkWidget *widget, const char *action, GVariant *unused)
{
    g_object_set(widget, "fullscreened", !gtk_window_is_fullscreen(GTK_WINDOW(widget)), NULL);
}

static gboolean leave_fullscreen(GtkWidget *widget, GVariant *unused, gpointer data)
{
    if (!gtk_window_is_fullscreen(GTK_WINDOW(widget)))
        return FALSE;
    gtk_window_unfullscreen(GTK_WINDOW(widget));
    return TRUE;
}

static void show_fullscreen_state(AppWindow *self)
{
    bool full = gtk_window_is_fullscreen(GTK_WINDOW(self));
    const char *name = full ? "Leave Full Screen" : "Full Screen";
    g_object_set(self->fullscreen_button, "tooltip-text", name, "icon-name",
                 full ? "view-restore-symbolic" : "view-fullscreen-symbolic", NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->fullscreen_button),
                                   GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    adw_header_bar_set_show_end_title_buttons(self->header, !full);
    show_bars(self);
    for (int i = 0; i < PART_COUNT; i++)
        if (self->pages[i])
            g_object_set(self->pages[i], "full-screen", full, NULL);
    if (self->current && APP_PAGE_GET_CLASS(self->current)->fills_screen &&
        !app_holds_focus(self->current))
        app_page_take_focus(self->current);
}

static void show_shortcuts(GtkWidget *widget, const char *action, GVariant *unused)
{
    GType types[PART_COUNT];
    int first = find_part(adw_view_stack_get_visible_child_name(APP_WINDOW(widget)->stack));
    for (int i = 0; i < PART_COUNT; i++)
        types[i] = parts[(first + i) % PART_COUNT].type();
    app_shortcuts_show(GTK_WINDOW(widget), types, PART_COUNT);
}

/* The spinner alone keeps anything back from the settings, and it never objects to closing. */
static void settle_spinner(GtkWidget *widget)
{
    AppPage *spinner = APP_WINDOW(widget)->pages[find_part("spinner")];
    if (spinner)
        app_page_may_close(spinner);
}

/* A page reads the settings as it is made, and the spinner would write its old list back. */
static void follow_settings(GtkWidget *widget)
{
    AppWindow *self = APP_WINDOW(widget);
    int spinner = find_part("spinner");
    if (self->current == self->pages[spinner])
        self->current = NULL;
    self->pages[spinner] = NULL;
    adw_bin_set_child(ADW_BIN(adw_view_stack_get_child_by_name(self->stack, "spinner")), NULL);
    enter_page(self);
    AppPage *dice = self->pages[find_part("dice")];
    if (dice)
        app_dice_page_reload(APP_DICE_PAGE(dice));
    gtk_widget_activate_action(widget, "app.recall-appearance", NULL);
}

bool app_window_offer_receipt(AppWindow *self, GFile *file)
{
    if (!app_spinner_page_offer_file(APP_SPINNER_PAGE(app_window_page(self, "spinner")), file))
        return false;
    app_window_present(self, "spinner");
    return true;
}

/* A level, a pack or a receipt opens on its page, and a backup loads, wherever it is dropped. */
static void open_dropped(GtkWidget *widget, GFile *file)
{
    AppWindow *self = APP_WINDOW(widget);
    g_autofree char *name = g_file_get_basename(file);
    if (view_is_backup_name(name)) {
        app_backup_load(widget, file);
        return;
    }
    g_autofree char *lower = g_ascii_strdown(name, -1);
    if (g_str_has_suffix(lower, ".json") && app_window_offer_receipt(self, file))
        return;
    if (view_is_levels_name(name) || !APP_PAGE_GET_CLASS(self->current)->open_file)
        app_window_present(self, "levels");
    app_page_open_file(self->current, file);
}

static gboolean fit_size(gpointer data)
{
    AppWindow *self = data;
    self->fit_source = 0;
    if (gtk_widget_get_width(data) >= HUGE_WIDTH && gtk_widget_get_height(data) >= HUGE_HEIGHT)
        gtk_widget_add_css_class(data, "huge");
    else
        gtk_widget_remove_css_class(data, "huge");
    for (int i = 0; i < PART_COUNT; i++)
        if (self->pages[i])
            g_object_set(self->pages[i], "narrow", is_narrow(self), NULL);
    return G_SOURCE_REMOVE;
}

static void allocate(GtkWidget *widget, int width, int height, int baseline)
{
    AppWindow *self = APP_WINDOW(widget);
    GTK_WIDGET_CLASS(app_window_parent_class)->size_allocate(widget, width, height, baseline);
    /* The layout may not change while it is being worked out. */
    if (!self->fit_source)
        self->fit_source = g_idle_add_full(G_PRIORITY_HIGH_IDLE, fit_size, self, NULL);
}

static gboolean request_close(GtkWindow *window)
{
    AppWindow *self = APP_WINDOW(window);
    for (int i = 0; i < PART_COUNT; i++) {
        if (self->pages[i] && !app_page_may_close(self->pages[i])) {
            adw_view_stack_set_visible_child_name(self->stack, parts[i].name);
            return GDK_EVENT_STOP;
        }
    }
    int width = 0;
    int height = 0;
    gtk_window_get_default_size(window, &width, &height);
    view_set_number_setting("window", "width", width);
    view_set_number_setting("window", "height", height);
    view_set_number_setting("window", "maximized", gtk_window_is_maximized(window));
    return GTK_WINDOW_CLASS(app_window_parent_class)->close_request(window);
}

static void dispose(GObject *object)
{
    AppWindow *self = APP_WINDOW(object);
    g_clear_handle_id(&self->fit_source, g_source_remove);
    g_clear_handle_id(&self->focus_source, g_source_remove);
    if (self->stack)
        g_signal_handlers_disconnect_by_data(self->stack, self);
    self->stack = NULL;
    self->current = NULL;
    G_OBJECT_CLASS(app_window_parent_class)->dispose(object);
}

static void app_window_class_init(AppWindowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    widget->size_allocate = allocate;
    GTK_WINDOW_CLASS(class)->close_request = request_close;
    gtk_widget_class_set_template_from_resource(widget, "/org/tessera/Tessera/window.ui");
    gtk_widget_class_bind_template_child(widget, AppWindow, stack);
    gtk_widget_class_bind_template_child(widget, AppWindow, header);
    gtk_widget_class_bind_template_child(widget, AppWindow, bar);
    gtk_widget_class_bind_template_child(widget, AppWindow, fullscreen_button);
    gtk_widget_class_install_action(widget, "win.page", "s", switch_page);
    gtk_widget_class_install_action(widget, "win.fullscreen", NULL, toggle_fullscreen);
    gtk_widget_class_install_action(widget, "win.shortcuts", NULL, show_shortcuts);
    gtk_widget_class_install_action(widget, "win.save-backup", NULL, app_backup_choose_and_save);
    gtk_widget_class_install_action(widget, "win.load-backup", NULL, app_backup_choose_and_load);
    gtk_widget_class_add_binding(widget, GDK_KEY_Escape, 0, leave_fullscreen, NULL);
}

static void app_window_init(AppWindow *self)
{
    static const AppBackupCalls backup_calls = {settle_spinner, follow_settings};
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int i = 0; i < PART_COUNT; i++)
        adw_view_stack_add_titled_with_icon(self->stack, adw_bin_new(), parts[i].name,
                                            parts[i].title, parts[i].icon);
    g_signal_connect_swapped(self->stack, "notify::visible-child", G_CALLBACK(enter_page), self);
    g_signal_connect(self, "notify::fullscreened", G_CALLBACK(show_fullscreen_state), NULL);
    g_signal_connect(self, "notify::focus-widget", G_CALLBACK(follow_focus), NULL);
    app_accept_dropped_files(GTK_WIDGET(self), open_dropped);
    app_backup_attach(GTK_WIDGET(self), GTK_WIDGET(self->stack), &backup_calls);
    app_mute_attach(GTK_WIDGET(self), GTK_WIDGET(self->stack));

    gtk_window_set_default_size(GTK_WINDOW(self),
                                CLAMP(view_number_setting("window", "width", 1040), 360, 8192),
                                CLAMP(view_number_setting("window", "height", 720), 400, 8192));
    if (view_number_setting("window", "maximized", false))
        gtk_window_maximize(GTK_WINDOW(self));
}

AppWindow *app_window_new(GtkApplication *application)
{
    return g_object_new(app_window_get_type(), "application", application, NULL);
}
