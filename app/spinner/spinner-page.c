/* Which of the spinner's screens is on show. */
#include "spinner/spinner-page.h"

#include "spinner/sealed/sealed-screen.h"
#include "spinner/teams/teams-screen.h"
#include "spinner/way-out.h"
#include "spinner/wheel-screen.h"

enum {
    WHEEL,
    TEAMS,
    SEALED,
    SCREEN_COUNT,
};

static GType (*const screen_types[SCREEN_COUNT])(void) = {
    [WHEEL] = app_wheel_screen_get_type,
    [TEAMS] = app_teams_screen_get_type,
    [SEALED] = app_sealed_screen_get_type,
};

struct _AppSpinnerPage {
    AppPage parent;
    AppPage *screens[SCREEN_COUNT];
    AppPage *current;
    bool has_started;
};

G_DEFINE_FINAL_TYPE(AppSpinnerPage, app_spinner_page, APP_TYPE_PAGE)

static ViewSpinner *session_of(AppSpinnerPage *self)
{
    return app_wheel_screen_session(APP_WHEEL_SCREEN(self->screens[WHEEL]));
}

static void show_screen(AppSpinnerPage *self, AppPage *screen)
{
    AppPage *last = self->current;
    if (screen == last)
        return;
    view_spinner_settle(session_of(self));
    self->current = screen;
    if (APP_IS_COVER(screen) && APP_COVER_GET_CLASS(screen)->enter)
        APP_COVER_GET_CLASS(screen)->enter(APP_COVER(screen));
    if (self->current != screen) /* it has declined */
        return;
    for (int i = 0; i < SCREEN_COUNT; i++)
        gtk_widget_set_visible(GTK_WIDGET(self->screens[i]), self->screens[i] == screen);
    app_page_take_focus(screen);
    if (APP_IS_COVER(last) && APP_COVER_GET_CLASS(last)->leave)
        APP_COVER_GET_CLASS(last)->leave(APP_COVER(last));
}

static void answer_cover(AppSpinnerPage *self, gboolean show, AppPage *cover)
{
    if (show || cover == self->current)
        show_screen(self, show ? cover : self->screens[WHEEL]);
}

static void open_cover(GtkWidget *widget, const char *action, GVariant *unused)
{
    AppSpinnerPage *self = APP_SPINNER_PAGE(widget);
    show_screen(self, self->screens[g_str_equal(action, "screens.teams") ? TEAMS : SEALED]);
}

static void check_receipt(GtkWidget *widget, const char *action, GVariant *unused)
{
    app_sealed_screen_check_receipt(APP_SEALED_SCREEN(APP_SPINNER_PAGE(widget)->screens[SEALED]));
}

bool app_spinner_page_offer_file(AppSpinnerPage *self, GFile *file)
{
    for (int i = WHEEL + 1; i < SCREEN_COUNT; i++) {
        const AppCoverClass *class = APP_COVER_GET_CLASS(self->screens[i]);
        if (class->take_file && class->take_file(APP_COVER(self->screens[i]), file))
            return true;
    }
    return false;
}

static void open_file(AppPage *page, GFile *file)
{
    AppSpinnerPage *self = APP_SPINNER_PAGE(page);
    if (app_spinner_page_offer_file(self, file))
        return;
    show_screen(self, self->screens[WHEEL]);
    app_page_open_file(self->current, file);
}

static void take_focus(AppPage *page)
{
    app_page_take_focus(APP_SPINNER_PAGE(page)->current);
}

static void follow_focus(AppPage *page)
{
    app_page_follow_focus(APP_SPINNER_PAGE(page)->current);
}

static bool may_close(AppPage *page)
{
    for (int i = 0; i < SCREEN_COUNT; i++)
        if (!app_page_may_close(APP_SPINNER_PAGE(page)->screens[i]))
            return false;
    return true;
}

static void root(GtkWidget *widget)
{
    AppSpinnerPage *self = APP_SPINNER_PAGE(widget);
    GTK_WIDGET_CLASS(app_spinner_page_parent_class)->root(widget);
    if (self->has_started)
        return;
    self->has_started = true;
    for (int i = WHEEL + 1; i < SCREEN_COUNT; i++) {
        const AppCoverClass *class = APP_COVER_GET_CLASS(self->screens[i]);
        if (class->start && class->start(APP_COVER(self->screens[i])))
            show_screen(self, self->screens[i]);
    }
}

static void finalize(GObject *object)
{
    g_object_unref(APP_SPINNER_PAGE(object)->screens[WHEEL]);
    G_OBJECT_CLASS(app_spinner_page_parent_class)->finalize(object);
}

/* The list lasts as long as the program, as the classes do. */
static const AppShortcut *gather_shortcuts(void)
{
    GArray *all = g_array_new(TRUE, FALSE, sizeof(AppShortcut));
    for (int i = 0; i < SCREEN_COUNT; i++) {
        const AppPageClass *class = g_type_class_ref(screen_types[i]());
        for (const AppShortcut *row = class->shortcuts; row && row->title; row++)
            g_array_append_vals(all, row, 1);
    }
    return (const AppShortcut *)g_array_free(all, FALSE);
}

static void app_spinner_page_class_init(AppSpinnerPageClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget->root = root;
    APP_PAGE_CLASS(class)->shortcuts = gather_shortcuts();
    APP_PAGE_CLASS(class)->fills_screen = true;
    APP_PAGE_CLASS(class)->take_focus = take_focus;
    APP_PAGE_CLASS(class)->follow_focus = follow_focus;
    APP_PAGE_CLASS(class)->open_file = open_file;
    APP_PAGE_CLASS(class)->may_close = may_close;
    app_load_style("/org/tessera/Tessera/spinner/spinner.css");
    gtk_widget_class_set_css_name(widget, "spinnerpage");
    gtk_widget_class_install_action(widget, "screens.teams", NULL, open_cover);
    gtk_widget_class_install_action(widget, "screens.sealed", NULL, open_cover);
    gtk_widget_class_install_action(widget, "screens.check-receipt", NULL, check_receipt);
}

static void app_spinner_page_init(AppSpinnerPage *self)
{
    /* The covers borrow its session, so it must be the last to go. */
    self->current = self->screens[WHEEL] =
        g_object_ref_sink(g_object_new(screen_types[WHEEL](), NULL));
    for (int i = WHEEL + 1; i < SCREEN_COUNT; i++) {
        self->screens[i] = APP_PAGE(app_cover_new(screen_types[i](), session_of(self)));
        g_signal_connect_swapped(self->screens[i], "asked", G_CALLBACK(answer_cover), self);
    }
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    for (int i = 0; i < SCREEN_COUNT; i++) {
        g_object_set(self->screens[i], "visible", i == WHEEL, "vexpand", TRUE, NULL);
        g_object_bind_property(self, "narrow", self->screens[i], "narrow", G_BINDING_DEFAULT);
        g_object_bind_property(self, "full-screen", self->screens[i], "full-screen",
                               G_BINDING_DEFAULT);
        gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->screens[i]));
    }
    GtkOverlay *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", box, NULL);
    app_way_out_add(overlay, GTK_WIDGET(self));
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(overlay));
}
