#include "spinner/wheel-screen.h"

#include "spinner/list/entries.h"
#include "spinner/panel/results.h"
#include "spinner/panel/saved-wheels.h"
#include "spinner/stage/stage.h"
#include "view/spinner/wording.h"
#include "widgets/dialogs.h"
#include "widgets/files.h"
#include "widgets/listener.h"

struct _AppWheelScreen {
    AppPage parent;
    AdwFlap *flap;
    AppSpinStage *stage;
    GtkWidget *spin_button;
    GtkButton *out_button;
    GtkStack *panel;
    GtkLabel *tally;
    AppSavedWheels *saved;
    AppEntries *entries;
    AppResults *history;
    AppResults *out;

    ViewSpinner *session;
    GSimpleActionGroup *options;
    AdwToast *undo_toast; /* weak */
};

G_DEFINE_FINAL_TYPE(AppWheelScreen, app_wheel_screen, APP_TYPE_PAGE)

static const AppShortcut shortcuts[] = {
    {NULL, "Spinner"},
    {"space", "Spin"},
    {"a", "Show all"},
    {"Delete", "Take the winner out, or put it back"},
    {"l", "Switch between the light and the wheel"},
    {"t", "Teams"},
    {"s", "Sealed raffle"},
    {"F9", "Show or hide the side panel"},
    {"<Control>e", "Edit the entries"},
    {"Escape", "Stop editing"},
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

static bool holds_focus(gpointer widget)
{
    GtkRoot *root = gtk_widget_get_root(widget);
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
    return focus && gtk_widget_is_ancestor(focus, widget);
}

static ViewSpinnerFocus find_focus(AppWheelScreen *self)
{
    if (gtk_widget_is_focus(self->spin_button))
        return VIEW_SPINNER_ON_SPIN;
    if (holds_focus(self->entries))
        return VIEW_SPINNER_IN_ENTRIES;
    return holds_focus(self) ? VIEW_SPINNER_ON_OTHER_CONTROL : VIEW_SPINNER_UNFOCUSED;
}

static void follow_focus(AppPage *page)
{
    view_spinner_follow_focus(session_of(page), find_focus(APP_WHEEL_SCREEN(page)));
}

static void take_focus(AppPage *page)
{
    AppWheelScreen *self = APP_WHEEL_SCREEN(page);
    if (adw_flap_get_folded(self->flap))
        adw_flap_set_reveal_flap(self->flap, FALSE);
    gtk_widget_grab_focus(self->spin_button);
}

static void show_tab(AppWheelScreen *self, const char *name)
{
    gtk_stack_set_visible_child_name(self->panel, name);
    adw_flap_set_reveal_flap(self->flap, TRUE);
}

static AdwToast *toast(AppWheelScreen *self, const char *text)
{
    bool covered = adw_flap_get_folded(self->flap) && adw_flap_get_reveal_flap(self->flap);
    return app_toast(covered ? GTK_WIDGET(self->panel) : GTK_WIDGET(self->stage), "%s", text);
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

/* A button that goes insensitive, or a row that goes, would take the focus and so the page's keys
 * with it. */
static void show_raffle(AppWheelScreen *self, const ViewRaffle *raffle)
{
    bool can_toggle = view_spinner_can_toggle_out(self->session);
    gtk_button_set_label(self->out_button, view_spinner_toggle_label(self->session));
    if (!can_toggle && gtk_widget_has_focus(GTK_WIDGET(self->out_button)))
        gtk_widget_grab_focus(self->spin_button);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "spinner.toggle-out", can_toggle);
    g_autofree char *tally = view_wheel_tally(view_raffle_wheel(raffle));
    gtk_label_set_text(self->tally, tally);
    app_results_show(self->history, view_raffle_history(raffle), false);
    bool had_focus = holds_focus(self->out);
    app_results_show(self->out, view_raffle_out(raffle), true);
    if (had_focus && !holds_focus(self->out) &&
        !gtk_widget_child_focus(GTK_WIDGET(self->out), GTK_DIR_TAB_FORWARD))
        take_focus(APP_PAGE(self));
}

static void show_option(AppWheelScreen *self, const char *name, GVariant *state)
{
    GAction *action = g_action_map_lookup_action(G_ACTION_MAP(self->options), name);
    g_simple_action_set_state(G_SIMPLE_ACTION(action), state);
}

static void show_options(AppWheelScreen *self, ViewSpinnerOptions options)
{
    show_option(self, "look",
                g_variant_new_string(options.look == TSR_SPIN_WHEEL ? "wheel" : "light"));
    show_option(self, "take-out", g_variant_new_boolean(options.takes_winners_out));
    show_option(self, "laps", g_variant_new_int32(options.laps));
    show_option(self, "speed", g_variant_new_int32(options.speed));
}

static void choose_option(GSimpleAction *action, GVariant *state, gpointer page)
{
    const char *name = g_action_get_name(G_ACTION(action));
    ViewSpinnerOptions options = view_spinner_options(session_of(page));
    if (g_str_equal(name, "look"))
        options.look = g_str_equal(g_variant_get_string(state, NULL), "wheel") ? TSR_SPIN_WHEEL
                                                                               : TSR_SPIN_LIGHT;
    else if (g_str_equal(name, "take-out"))
        options.takes_winners_out = g_variant_get_boolean(state);
    else if (g_str_equal(name, "laps"))
        options.laps = g_variant_get_int32(state);
    else
        options.speed = g_variant_get_int32(state);
    view_spinner_set_options(session_of(page), options);
}

static void follow_session(void *page, unsigned what)
{
    AppWheelScreen *self = page;
    app_spin_stage_show(self->stage, what);
    if (what & VIEW_SPINNER_RAFFLE)
        show_raffle(self, view_spinner_raffle(self->session));
    if (what & VIEW_SPINNER_OPTIONS)
        show_options(self, view_spinner_options(self->session));
    app_entries_show(self->entries, self->session, what);
    if (what & VIEW_SPINNER_FOCUS_SPIN)
        take_focus(page);
    if (what & VIEW_SPINNER_SHOW_ENTRIES)
        show_tab(self, "entries");
    if (what & VIEW_SPINNER_SHOW_OUT)
        show_tab(self, "out");
    if (what & VIEW_SPINNER_OFFER_UNDO)
        offer_undo(self, view_spinner_undo_offer(self->session));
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

static void put_back(GtkWidget *widget, const char *action, GVariant *index)
{
    view_spinner_put_back(session_of(widget), g_variant_get_uint32(index));
}

static void copy_history(GtkWidget *widget, const char *action, GVariant *unused)
{
    const ViewRaffle *raffle = view_spinner_raffle(session_of(widget));
    g_autofree char *text = view_labels_text(view_raffle_history(raffle));
    gdk_clipboard_set_text(gtk_widget_get_clipboard(widget), text);
    note(widget, VIEW_HISTORY_COPIED);
}

static void answer_clear(GtkWidget *owner, const char *id, AdwMessageDialog *dialog)
{
    if (g_str_equal(id, "clear"))
        view_spinner_clear_history(session_of(owner));
}

static void clear_history(GtkWidget *widget, const char *action, GVariant *unused)
{
    app_ask(widget, view_clear_history_question(), NULL, answer_clear);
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

static void open_saved(AppWheelScreen *self, const char *name)
{
    view_spinner_open_saved(self->session, name);
}

static void edit_entries(GtkWidget *widget, const char *action, GVariant *unused)
{
    show_tab(APP_WHEEL_SCREEN(widget), "entries");
    app_entries_focus(APP_WHEEL_SCREEN(widget)->entries);
}

static void toggle_panel(GtkWidget *widget, const char *action, GVariant *unused)
{
    AdwFlap *flap = APP_WHEEL_SCREEN(widget)->flap;
    adw_flap_set_reveal_flap(flap, !adw_flap_get_reveal_flap(flap));
}

static void follow_panel(AppWheelScreen *self)
{
    bool open = adw_flap_get_reveal_flap(self->flap);
    if (!open && gtk_widget_get_mapped(self->spin_button))
        gtk_widget_grab_focus(self->spin_button);
    if (!adw_flap_get_folded(self->flap))
        view_spinner_remember_panel(open);
}

/* In a narrow window the panel covers the stage, so it starts closed. */
static void follow_fold(AppWheelScreen *self)
{
    bool folded = adw_flap_get_folded(self->flap);
    adw_flap_set_reveal_flap(self->flap, !folded && view_spinner_panel_is_open());
}

/* The stack alone would leave its covered pages in a screen reader's view. */
static void hide_covered_tabs(GtkStack *stack)
{
    GtkWidget *shown = gtk_stack_get_visible_child(stack);
    for (GtkWidget *tab = gtk_widget_get_first_child(GTK_WIDGET(stack)); shown && tab;
         tab = gtk_widget_get_next_sibling(tab))
        gtk_widget_set_visible(adw_bin_get_child(ADW_BIN(tab)), tab == shown);
}

/* GTK would pass the focus of a covered tab to the check box, and the next Space with it. */
static void follow_tab(AppWheelScreen *self, GParamSpec *unused, GtkStack *stack)
{
    if (holds_focus(stack))
        gtk_widget_grab_focus(self->spin_button);
    hide_covered_tabs(stack);
}

static bool may_close(AppPage *page)
{
    view_spinner_settle(session_of(page));
    return true;
}

static void finalize(GObject *object)
{
    AppWheelScreen *self = APP_WHEEL_SCREEN(object);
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
    install(widget, "spinner.panel", toggle_panel, GDK_KEY_F9, 0);
    install(widget, "spinner.edit", edit_entries, GDK_KEY_e, GDK_CONTROL_MASK);
    install(widget, "spinner.open", choose_file, GDK_KEY_o, GDK_CONTROL_MASK);
    install(widget, "spinner.paste", paste, GDK_KEY_v, GDK_CONTROL_MASK);
    install(widget, "spinner.copy-history", copy_history, 0, 0);
    install(widget, "spinner.clear-history", clear_history, 0, 0);
    gtk_widget_class_install_action(widget, "spinner.put-back", "u", put_back);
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
    app_page_class_bind_escape(APP_PAGE_CLASS(class));
    g_type_ensure(app_entries_get_type());
    g_type_ensure(app_results_get_type());
    g_type_ensure(app_saved_wheels_get_type());
    g_type_ensure(app_spin_stage_get_type());
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/tessera/Tessera/spinner/wheel-screen.ui");
    gtk_widget_class_bind_template_child(widget, AppWheelScreen, flap);
    gtk_widget_class_bind_template_child(widget, AppWheelScreen, stage);
    gtk_widget_class_bind_template_child(widget, AppWheelScreen, spin_button);
    gtk_widget_class_bind_template_child(widget, AppWheelScreen, out_button);
    gtk_widget_class_bind_template_child(widget, AppWheelScreen, panel);
    gtk_widget_class_bind_template_child(widget, AppWheelScreen, tally);
    gtk_widget_class_bind_template_child(widget, AppWheelScreen, saved);
    gtk_widget_class_bind_template_child(widget, AppWheelScreen, entries);
    gtk_widget_class_bind_template_child(widget, AppWheelScreen, history);
    gtk_widget_class_bind_template_child(widget, AppWheelScreen, out);
    gtk_widget_class_bind_template_callback(widget, click_stage);
    gtk_widget_class_bind_template_callback(widget, follow_fold);
    gtk_widget_class_bind_template_callback(widget, follow_panel);
    gtk_widget_class_bind_template_callback(widget, follow_tab);
    gtk_widget_class_bind_template_callback(widget, open_saved);
    install_actions(widget);
}

static void app_wheel_screen_init(AppWheelScreen *self)
{
    static const GActionEntry options[] = {
        {"look", NULL, "s", "'light'", choose_option},
        {"take-out", NULL, NULL, "false", choose_option},
        {"laps", NULL, "i", "0", choose_option},
        {"speed", NULL, "i", "100", choose_option},
    };
    self->options = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(self->options), options, G_N_ELEMENTS(options),
                                    self);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "options", G_ACTION_GROUP(self->options));
    gtk_widget_init_template(GTK_WIDGET(self));
    follow_fold(self);
    hide_covered_tabs(self->panel);

    ViewListener listener = app_listener(GTK_WIDGET(self), follow_session);
    listener.note = note;
    self->session = view_spinner_new(listener, app_saved_wheels_session(self->saved), NULL);
    app_spin_stage_attach(self->stage, view_spinner_stage(self->session), tick, self->session);
    follow_session(self, VIEW_SPINNER_EVERY_PART);
}
