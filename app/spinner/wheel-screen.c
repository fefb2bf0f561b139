#include "spinner/wheel-screen.h"

#include "platform/accessibility.h"
#include "spinner/options.h"
#include "spinner/panel/panel.h"
#include "spinner/questions.h"
#include "spinner/register.h"
#include "spinner/stage/stage.h"
#include "widgets/dialogs.h"
#include "widgets/files.h"
#include "widgets/listener.h"

struct _AppWheelScreen {
    AppPage parent;
    AdwFlap *flap;
    AppSpinStage *stage;
    GtkWidget *spin_button;
    GtkButton *out_button;
    AppPanel *panel;

    ViewSpinner *session;
    GActionGroup *options;
    AdwToast *undo_toast; /* weak */
    guint next_spin;
};

G_DEFINE_FINAL_TYPE(AppWheelScreen, app_wheel_screen, APP_TYPE_PAGE)

static const AppShortcut shortcuts[] = {
    {NULL, "Spinner"},
    {"space", "Spin"},
    {"a", "Show all"},
    {"Delete", "Take the winner out, or put it back"},
    {"l", "Switch between the light and the wheel"},
    {"r", "Mark who is absent"},
    {"n", "The winner is not here"},
    {"w", "Draw several winners"},
    {"g", "Spin a range of numbers"},
    {"t", "Teams"},
    {"s", "Sealed raffle"},
    {"F9", "Show or hide the side panel"},
    {"<Control>e", "Edit the entries"},
    {"Escape", "Stop editing, or drawing several"},
    {"<Control>Return", "Spin, even while editing"},
    {"<Control>v", "Paste a new list"},
    {"<Control>o", "Open a list"},
    {"<Control>s", "Save the wheel"},
    {NULL},
};

static ViewSpinner *session_of(gpointer page)
{
    return APP_WHEEL_SCREEN(page)->session;
}

ViewSpinner *app_wheel_screen_session(AppWheelScreen *self)
{
    return self->session;
}

static bool tick(void *session, double now)
{
    return view_spinner_tick(session, now);
}

/* A show has no buttons, so there the stage itself holds the focus. */
static GtkWidget *spin_control(AppWheelScreen *self)
{
    return app_page_is_full_screen(APP_PAGE(self)) ? GTK_WIDGET(self->stage) : self->spin_button;
}

static void focus_spin(AppWheelScreen *self)
{
    gtk_widget_grab_focus(spin_control(self));
}

static ViewSpinnerFocus find_focus(AppWheelScreen *self)
{
    if (gtk_widget_is_focus(spin_control(self)))
        return VIEW_SPINNER_ON_SPIN;
    if (app_holds_focus(app_panel_entries(self->panel)))
        return VIEW_SPINNER_IN_ENTRIES;
    return app_holds_focus(self) ? VIEW_SPINNER_ON_OTHER_CONTROL : VIEW_SPINNER_UNFOCUSED;
}

static void follow_focus(AppPage *page)
{
    view_spinner_follow_focus(session_of(page), find_focus(APP_WHEEL_SCREEN(page)));
}

/* Over a narrow stage or beside a show, the panel is open only while it is being used. */
static bool panel_may_stay(AppWheelScreen *self)
{
    return !adw_flap_get_folded(self->flap) && !app_page_is_full_screen(APP_PAGE(self));
}

static void take_focus(AppPage *page)
{
    AppWheelScreen *self = APP_WHEEL_SCREEN(page);
    if (!panel_may_stay(self))
        adw_flap_set_reveal_flap(self->flap, FALSE);
    focus_spin(self);
}

static void show_tab(AppWheelScreen *self, const char *name)
{
    app_panel_show_tab(self->panel, name);
    adw_flap_set_reveal_flap(self->flap, TRUE);
}

static AdwToast *toast(AppWheelScreen *self, const char *text)
{
    bool covered = adw_flap_get_folded(self->flap) && adw_flap_get_reveal_flap(self->flap);
    return app_toast(covered ? app_panel_tabs(self->panel) : GTK_WIDGET(self->stage), "%s", text);
}

static void note(void *page, const char *text)
{
    toast(page, text);
}

static void undo(AppWheelScreen *self)
{
    g_clear_weak_pointer(&self->undo_toast);
    view_spinner_undo(self->session);
}

static void offer_undo(AppWheelScreen *self, const char *offer)
{
    if (self->undo_toast)
        adw_toast_dismiss(self->undo_toast);
    g_clear_weak_pointer(&self->undo_toast);
    if (!offer)
        return;
    g_set_weak_pointer(&self->undo_toast, toast(self, offer));
    adw_toast_set_button_label(self->undo_toast, "_Undo");
    adw_toast_set_timeout(self->undo_toast, VIEW_SPINNER_UNDO_SECONDS);
    g_signal_connect_object(self->undo_toast, "button-clicked", G_CALLBACK(undo), self,
                            G_CONNECT_SWAPPED);
}

/* A button that goes insensitive would take the focus, and so the page's keys, with it. */
static void show_buttons(AppWheelScreen *self)
{
    const char *label = view_spinner_spin_label(self->session);
    gtk_button_set_label(GTK_BUTTON(self->spin_button), label);
    app_name_control(GTK_WIDGET(self->stage),
                     app_page_is_full_screen(APP_PAGE(self)) ? label : "Stage");
    bool has_winner = view_spinner_can_toggle_out(self->session);
    gtk_button_set_label(self->out_button, view_spinner_toggle_label(self->session));
    if (!has_winner && gtk_widget_has_focus(GTK_WIDGET(self->out_button)))
        focus_spin(self);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "spinner.toggle-out", has_winner);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "spinner.excuse", has_winner);
}

static gboolean spin_next(gpointer screen)
{
    APP_WHEEL_SCREEN(screen)->next_spin = 0;
    view_spinner_spin_next(session_of(screen));
    return G_SOURCE_REMOVE;
}

static void follow_session(void *page, unsigned what)
{
    AppWheelScreen *self = page;
    bool is_show = app_page_is_full_screen(page);
    app_spin_stage_show(self->stage, what);
    if (what & VIEW_SPINNER_RAFFLE)
        show_buttons(self);
    if (what & VIEW_SPINNER_OPTIONS)
        app_option_actions_show(self->options, view_spinner_options(self->session));
    app_panel_show(self->panel, self->session, what);
    if (what & VIEW_SPINNER_FOCUS_SPIN)
        take_focus(page);
    if ((what & VIEW_SPINNER_SHOW_ENTRIES) && !is_show)
        show_tab(self, "entries");
    if ((what & VIEW_SPINNER_SHOW_OUT) && !is_show)
        show_tab(self, "out");
    if (what & VIEW_SPINNER_OFFER_UNDO)
        offer_undo(self, view_spinner_undo_offer(self->session));
    if (what & VIEW_SPINNER_OFFER_ROUND)
        app_ask_new_round(page, self->session);
    if (what & VIEW_SPINNER_AWAIT_NEXT) {
        g_clear_handle_id(&self->next_spin, g_source_remove);
        self->next_spin = g_timeout_add(VIEW_SPINNER_NEXT_MS, spin_next, self);
    }
}

/* The actions that the session takes as they are. */
static const struct {
    const char *name;
    void (*take)(ViewSpinner *session);
    guint key;
    GdkModifierType modifiers;
} commands[] = {
    {"spinner.spin", view_spinner_spin, GDK_KEY_space},
    {"spinner.show-all", view_spinner_show_all, GDK_KEY_a},
    {"spinner.toggle-out", view_spinner_toggle_out, GDK_KEY_Delete},
    {"spinner.excuse", view_spinner_excuse_winner, GDK_KEY_n},
    {"spinner.switch-look", view_spinner_switch_look, GDK_KEY_l},
    {"spinner.put-all-back", view_spinner_put_all_back},
    {"spinner.save", view_spinner_save, GDK_KEY_s, GDK_CONTROL_MASK},
};

static void pass_on(GtkWidget *widget, const char *action, GVariant *unused)
{
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        if (g_str_equal(action, commands[i].name))
            commands[i].take(session_of(widget));
}

static void click_stage(AppWheelScreen *self)
{
    view_spinner_spin(self->session);
}

static const struct {
    const char *name;
    void (*open)(GtkWidget *owner, ViewSpinner *session);
    guint key;
} dialogs[] = {
    {"spinner.register", app_register_open, GDK_KEY_r},
    {"spinner.several", app_ask_several_winners, GDK_KEY_w},
    {"spinner.range", app_ask_range, GDK_KEY_g},
};

static void open_dialog(GtkWidget *widget, const char *action, GVariant *unused)
{
    view_spinner_stop(session_of(widget));
    for (size_t i = 0; i < G_N_ELEMENTS(dialogs); i++)
        if (g_str_equal(action, dialogs[i].name))
            dialogs[i].open(widget, session_of(widget));
}

/* Once there is nothing here for it to end, Escape is the window's. */
static gboolean escape(GtkWidget *widget, GVariant *unused, gpointer data)
{
    AppWheelScreen *self = APP_WHEEL_SCREEN(widget);
    bool was_busy = view_spinner_stop(self->session) || !gtk_widget_is_focus(spin_control(self)) ||
                    (!panel_may_stay(self) && adw_flap_get_reveal_flap(self->flap));
    take_focus(APP_PAGE(self));
    return was_busy;
}

static void open_file(AppPage *page, GFile *file)
{
    view_spinner_open_file(session_of(page), g_file_peek_path(file));
}

/* By way of the page, since it may be for another screen. */
static void open_chosen_file(GtkWidget *owner, GFile *file)
{
    app_page_open_file(
        APP_PAGE(gtk_widget_get_ancestor(gtk_widget_get_parent(owner), APP_TYPE_PAGE)), file);
}

static void choose_file(GtkWidget *widget, const char *action, GVariant *unused)
{
    app_choose_file(widget, "Open a List", "Lists and Workbooks", "txt csv tsv xlsx",
                    open_chosen_file);
}

static void finish_paste(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(AppWheelScreen) self = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (gtk_widget_get_root(GTK_WIDGET(self)))
        view_spinner_paste(self->session, text);
}

static void paste(GtkWidget *widget, const char *action, GVariant *unused)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(widget), NULL, finish_paste,
                                  g_object_ref(widget));
}

static void edit_entries(GtkWidget *widget, const char *action, GVariant *unused)
{
    show_tab(APP_WHEEL_SCREEN(widget), "entries");
    app_entries_focus(app_panel_entries(APP_WHEEL_SCREEN(widget)->panel));
}

static void toggle_panel(GtkWidget *widget, const char *action, GVariant *unused)
{
    AdwFlap *flap = APP_WHEEL_SCREEN(widget)->flap;
    adw_flap_set_reveal_flap(flap, !adw_flap_get_reveal_flap(flap));
}

/* The flap alone would leave a closed panel in a screen reader's view of the show. */
static void hide_closed_panel(AppWheelScreen *self)
{
    gtk_widget_set_visible(adw_bin_get_child(ADW_BIN(self->panel)),
                           adw_flap_get_reveal_flap(self->flap) ||
                               !app_page_is_full_screen(APP_PAGE(self)));
}

static void follow_panel(AppWheelScreen *self)
{
    bool open = adw_flap_get_reveal_flap(self->flap);
    hide_closed_panel(self);
    if (!open && gtk_widget_get_mapped(GTK_WIDGET(self)))
        focus_spin(self);
    if (panel_may_stay(self))
        view_spinner_remember_panel(open);
}

static void follow_fold(AppWheelScreen *self)
{
    adw_flap_set_reveal_flap(self->flap, panel_may_stay(self) && view_spinner_panel_is_open());
}

static void follow_full_screen(AppWheelScreen *self)
{
    bool is_show = app_page_is_full_screen(APP_PAGE(self));
    app_spin_stage_set_show(self->stage, is_show);
    gtk_widget_set_focusable(GTK_WIDGET(self->stage), is_show);
    show_buttons(self);
    follow_fold(self);
    hide_closed_panel(self);
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        focus_spin(self);
}

/* The command may have drawn meanwhile, or a night may have passed. */
static void follow_window(AppWheelScreen *self, GParamSpec *unused, GtkWindow *window)
{
    if (gtk_window_is_active(window))
        view_spinner_refresh(self->session);
}

static void map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(app_wheel_screen_parent_class)->map(widget);
    g_signal_connect_swapped(gtk_widget_get_root(widget), "notify::is-active",
                             G_CALLBACK(follow_window), widget);
    view_spinner_refresh(session_of(widget));
}

static void unmap(GtkWidget *widget)
{
    g_signal_handlers_disconnect_by_func(gtk_widget_get_root(widget), follow_window, widget);
    g_clear_handle_id(&APP_WHEEL_SCREEN(widget)->next_spin, g_source_remove);
    view_spinner_stop(session_of(widget));
    view_spinner_settle(session_of(widget));
    GTK_WIDGET_CLASS(app_wheel_screen_parent_class)->unmap(widget);
}

static bool may_close(AppPage *page)
{
    view_spinner_settle(session_of(page));
    return true;
}

static void finalize(GObject *object)
{
    AppWheelScreen *self = APP_WHEEL_SCREEN(object);
    g_clear_handle_id(&self->next_spin, g_source_remove);
    view_spinner_free(self->session);
    g_clear_object(&self->options);
    g_clear_weak_pointer(&self->undo_toast);
    G_OBJECT_CLASS(app_wheel_screen_parent_class)->finalize(object);
}

static void install(GtkWidgetClass *widget, const char *name, GtkWidgetActionActivateFunc activate,
                    guint key, GdkModifierType modifiers)
{
    gtk_widget_class_install_action(widget, name, NULL, activate);
    if (key)
        gtk_widget_class_add_binding_action(widget, key, modifiers, name, NULL);
}

static void install_actions(GtkWidgetClass *widget)
{
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        install(widget, commands[i].name, pass_on, commands[i].key, commands[i].modifiers);
    for (size_t i = 0; i < G_N_ELEMENTS(dialogs); i++)
        install(widget, dialogs[i].name, open_dialog, dialogs[i].key, 0);
    install(widget, "spinner.panel", toggle_panel, GDK_KEY_F9, 0);
    install(widget, "spinner.edit", edit_entries, GDK_KEY_e, GDK_CONTROL_MASK);
    install(widget, "spinner.open", choose_file, GDK_KEY_o, GDK_CONTROL_MASK);
    install(widget, "spinner.paste", paste, GDK_KEY_v, GDK_CONTROL_MASK);
    gtk_widget_class_add_binding(widget, GDK_KEY_Escape, 0, escape, NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_t, 0, "screens.teams", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_s, 0, "screens.sealed", NULL);
}

static void app_wheel_screen_class_init(AppWheelScreenClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    APP_PAGE_CLASS(class)->shortcuts = shortcuts;
    APP_PAGE_CLASS(class)->take_focus = take_focus;
    APP_PAGE_CLASS(class)->follow_focus = follow_focus;
    APP_PAGE_CLASS(class)->open_file = open_file;
    APP_PAGE_CLASS(class)->may_close = may_close;
    widget->map = map;
    widget->unmap = unmap;
    g_type_ensure(app_panel_get_type());
    g_type_ensure(app_spin_stage_get_type());
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/tessera/Tessera/spinner/wheel-screen.ui");
    gtk_widget_class_bind_template_child(widget, AppWheelScreen, flap);
    gtk_widget_class_bind_template_child(widget, AppWheelScreen, stage);
    gtk_widget_class_bind_template_child(widget, AppWheelScreen, spin_button);
    gtk_widget_class_bind_template_child(widget, AppWheelScreen, out_button);
    gtk_widget_class_bind_template_child(widget, AppWheelScreen, panel);
    gtk_widget_class_bind_template_callback(widget, click_stage);
    gtk_widget_class_bind_template_callback(widget, follow_fold);
    gtk_widget_class_bind_template_callback(widget, follow_panel);
    gtk_widget_class_bind_template_callback(widget, focus_spin);
    install_actions(widget);
}

static void app_wheel_screen_init(AppWheelScreen *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    follow_fold(self);
    ViewListener listener = app_listener(GTK_WIDGET(self), follow_session);
    listener.note = note;
    self->session = view_spinner_new(listener, app_panel_saved_wheels(self->panel), NULL);
    self->options = app_option_actions_new(self->session);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "options", self->options);
    app_spin_stage_attach(self->stage, view_spinner_stage(self->session), tick, self->session);
    follow_session(self, VIEW_SPINNER_EVERY_PART);
    g_signal_connect_after(self, "notify::full-screen", G_CALLBACK(follow_full_screen), NULL);
}
