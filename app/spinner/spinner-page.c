#include "internal/autoptr.h"
#include "platform/accessibility.h"
#include "spinner/face.h"
#include "spinner/page-private.h"
#include "view/host.h"
#include "widgets/dialogs.h"

G_DEFINE_FINAL_TYPE(AppSpinnerPage, app_spinner_page, APP_TYPE_PAGE)

static const AppShortcut shortcuts[] = {
    {NULL, "Spinner"},
    {"space", "Spin"},
    {"a", "Show all"},
    {"Delete", "Take the winner out, or put it back"},
    {"l", "Switch between the light and the wheel"},
    {"F9", "Show or hide the side panel"},
    {"<Control>e", "Edit the entries"},
    {"Escape", "Stop editing"},
    {"<Control>Return", "Spin, even while editing"},
    {"<Control>v", "Paste a new list"},
    {"<Control>o", "Open a list"},
    {"<Control>s", "Save the wheel"},
    {NULL},
};

/* The options are stateful actions, each remembered under its name. */
static const GActionEntry options[] = {
    {"look", NULL, "s", "'light'"},
    {"take-out", NULL, NULL, "false"},
    {"laps", NULL, "i", "0"},    /* 0 leaves them to chance */
    {"speed", NULL, "i", "100"}, /* per cent */
};

static GVariant *option(AppSpinnerPage *self, const char *name)
{
    return g_action_group_get_action_state(G_ACTION_GROUP(self->options), name);
}

static TsrSpinLook chosen_look(AppSpinnerPage *self)
{
    g_autoptr(GVariant) look = option(self, "look");
    return g_str_equal(g_variant_get_string(look, NULL), "wheel") ? TSR_SPIN_WHEEL : TSR_SPIN_LIGHT;
}

static void show_tally(AppSpinnerPage *self)
{
    size_t count = tsr_wheel_count(self->raffle.wheel);
    size_t remaining = tsr_wheel_remaining(self->raffle.wheel);
    g_autofree char *tally =
        remaining < count ? g_strdup_printf("%zu of %zu left", remaining, count)
                          : g_strdup_printf("%zu %s", count, count == 1 ? "entry" : "entries");
    gtk_label_set_text(self->tally, tally);
}

static void show_state(AppSpinnerPage *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    const AppRaffle *raffle = &self->raffle;
    bool has_winner = self->winner != APP_NO_ENTRY;
    bool winner_is_out = has_winner && tsr_wheel_is_out(raffle->wheel, self->winner);
    gtk_button_set_label(self->out_button, winner_is_out ? "Put Back" : "Take Out");
    /* A button that goes insensitive would take the focus, and so the page's keys, with it. */
    if (!has_winner && gtk_widget_has_focus(GTK_WIDGET(self->out_button)))
        gtk_widget_grab_focus(self->spin_button);
    gtk_widget_action_set_enabled(widget, "spinner.toggle-out", has_winner);
    app_results_show(self->history, raffle->history, false, "Winners are listed here.");
    app_results_show(self->out, raffle->out, true, "Winners that are taken out wait here.");
    show_tally(self);
}

static bool holds_focus(gpointer widget)
{
    GtkRoot *root = gtk_widget_get_root(widget);
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
    return focus && gtk_widget_is_ancestor(focus, widget);
}

static const char *hint(AppSpinnerPage *self)
{
    if (self->has_fault)
        return "Check the list of entries";
    if (tsr_wheel_count(self->raffle.wheel) == 0)
        return "Type, paste or drop some entries";
    if (tsr_wheel_remaining(self->raffle.wheel) == 0)
        return "No entries left";
    if (gtk_widget_is_focus(self->spin_button))
        return "Click or press Space to spin";
    return holds_focus(self) ? "Click or press Ctrl+Enter to spin" : "Click to spin";
}

/* No spin may be running. */
static void show_all(AppSpinnerPage *self)
{
    self->winner = APP_NO_ENTRY;
    self->shows_all = true;
    self->keeps_winner = false;
    app_spin_stage_show_all(self->stage, self->raffle.wheel, chosen_look(self));
    app_spin_stage_show_hint(self->stage, hint(self));
    show_state(self);
}

/* Whoever was typing as the wheel came to rest may go on, and the room still sees who won. */
static void use_edited_list(AppSpinnerPage *self)
{
    app_raffle_set_wheel(&self->raffle, g_steal_pointer(&self->edited));
    if (!self->keeps_winner) {
        show_all(self);
        return;
    }
    self->winner = app_raffle_find(&self->raffle, self->winner_label);
    self->keeps_winner = holds_focus(self->entries);
    show_state(self);
}

static void read_entries(AppSpinnerPage *self)
{
    TsrWheel *wheel = app_entries_read(self->entries);
    self->has_fault = !wheel;
    tsr_wheel_free(self->edited);
    self->edited = wheel ? wheel : tsr_wheel_new();
    if (!app_spin_stage_is_spinning(self->stage))
        use_edited_list(self);
}

static void follow_focus(AppPage *page)
{
    AppSpinnerPage *self = APP_SPINNER_PAGE(page);
    if (self->shows_all)
        app_spin_stage_show_hint(self->stage, hint(self));
    if (self->keeps_winner && !holds_focus(self->entries)) {
        app_entries_flush(self->entries);
        self->keeps_winner = false;
    }
}

static void take_focus(AppPage *page)
{
    AppSpinnerPage *self = APP_SPINNER_PAGE(page);
    if (adw_flap_get_folded(self->flap))
        adw_flap_set_reveal_flap(self->flap, FALSE);
    gtk_widget_grab_focus(self->spin_button);
}

void app_spinner_page_show_entries(AppSpinnerPage *self)
{
    gtk_stack_set_visible_child_name(self->panel, "entries");
    adw_flap_set_reveal_flap(self->flap, TRUE);
}

AdwToast *app_spinner_page_toast(AppSpinnerPage *self, const char *text)
{
    bool covered = adw_flap_get_folded(self->flap) && adw_flap_get_reveal_flap(self->flap);
    return app_toast(covered ? GTK_WIDGET(self->panel) : GTK_WIDGET(self->stage), "%s", text);
}

static TsrSpin *plan_spin(AppSpinnerPage *self, TsrError *error)
{
    g_autoptr(TsrRandom) random = tsr_random_new(NULL, error);
    size_t winner = 0;
    if (!random || !tsr_wheel_draw(self->raffle.wheel, random, &winner, error))
        return NULL;
    TsrSpin *spin = tsr_spin_new(self->raffle.wheel, winner, chosen_look(self), random, error);
    g_autoptr(GVariant) laps = option(self, "laps");
    g_autoptr(GVariant) speed = option(self, "speed");
    if (spin) { /* a value out of range leaves the library's own */
        tsr_spin_set_laps(spin, (unsigned)g_variant_get_int32(laps), NULL);
        tsr_spin_set_speed(spin, g_variant_get_int32(speed) / 100.0, NULL);
    }
    return spin;
}

static void spin(GtkWidget *widget, const char *action, GVariant *unused)
{
    AppSpinnerPage *self = APP_SPINNER_PAGE(widget);
    if (app_spin_stage_is_spinning(self->stage))
        return;
    app_entries_flush(self->entries);
    take_focus(APP_PAGE(self));
    show_all(self);
    TsrError error;
    TsrSpin *planned = plan_spin(self, &error);
    if (planned) {
        app_spinner_page_drop_undo(self);
        self->shows_all = false;
        app_spin_stage_play(self->stage, planned);
    } else if (error.code == TSR_ERROR_EXHAUSTED) {
        app_announce(widget, hint(self));
        app_spinner_page_show_entries(self);
        if (tsr_wheel_count(self->raffle.wheel) > 0 && self->raffle.out->len > 0)
            gtk_stack_set_visible_child_name(self->panel, "out");
    } else {
        app_show_error(widget, "Could Not Spin", &error);
    }
}

static void click_stage(AppSpinnerPage *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "spinner.spin", NULL);
}

static void announce(AppSpinnerPage *self, const char *news, const char *label)
{
    g_autofree char *text = g_strdup_printf("%s: %s", news, label);
    app_announce(GTK_WIDGET(self), text);
}

static void record_winner(AppSpinnerPage *self, guint winner, gboolean cut_short)
{
    self->winner = winner;
    g_free(self->winner_label);
    self->winner_label = g_strdup(tsr_wheel_label(self->raffle.wheel, winner));
    app_raffle_record(&self->raffle, winner);
    g_autoptr(GVariant) take_out = option(self, "take-out");
    if (g_variant_get_boolean(take_out))
        app_raffle_set_out(&self->raffle, winner, true);
    show_state(self);
    announce(self, "Winner", self->winner_label);

    self->keeps_winner = true;
    app_entries_flush(self->entries);
    if (self->edited)
        use_edited_list(self);
    /* What cuts a spin short is a new list, which is about to be read. */
    self->keeps_winner = cut_short || holds_focus(self->entries);
}

static void toggle_out(GtkWidget *widget, const char *action, GVariant *unused)
{
    AppSpinnerPage *self = APP_SPINNER_PAGE(widget);
    bool out = !tsr_wheel_is_out(self->raffle.wheel, self->winner);
    app_raffle_set_out(&self->raffle, self->winner, out);
    show_state(self);
    announce(self, out ? "Taken out" : "Put back",
             tsr_wheel_label(self->raffle.wheel, self->winner));
}

/* Without an index, all go back. */
static void put_back(GtkWidget *widget, const char *action, GVariant *index)
{
    AppSpinnerPage *self = APP_SPINNER_PAGE(widget);
    g_autofree char *label =
        g_strdup(index ? self->raffle.out->pdata[g_variant_get_uint32(index)] : "all");
    bool loses_focus = holds_focus(self->out);
    if (index)
        app_raffle_put_back(&self->raffle, g_variant_get_uint32(index));
    else
        app_raffle_reset_out(&self->raffle, NULL);
    if (app_spin_stage_is_spinning(self->stage))
        show_state(self);
    else
        show_all(self);
    if (loses_focus && !gtk_widget_child_focus(GTK_WIDGET(self->out), GTK_DIR_TAB_FORWARD))
        take_focus(APP_PAGE(self));
    announce(self, "Put back", label);
}

static void show_all_unless_spinning(GtkWidget *widget, const char *action, GVariant *unused)
{
    if (!app_spin_stage_is_spinning(APP_SPINNER_PAGE(widget)->stage))
        show_all(APP_SPINNER_PAGE(widget));
}

static void copy_history(GtkWidget *widget, const char *action, GVariant *unused)
{
    g_autofree char *text = app_join_lines(APP_SPINNER_PAGE(widget)->raffle.history);
    gdk_clipboard_set_text(gtk_widget_get_clipboard(widget), text);
    app_spinner_page_toast(APP_SPINNER_PAGE(widget), "History copied");
}

static void answer_clear(GtkWidget *owner, const char *id, AdwMessageDialog *dialog)
{
    if (!g_str_equal(id, "clear"))
        return;
    app_raffle_forget_history(&APP_SPINNER_PAGE(owner)->raffle);
    show_state(APP_SPINNER_PAGE(owner));
}

static void clear_history(GtkWidget *widget, const char *action, GVariant *unused)
{
    static const AppChoice choices[] = {
        {"cancel", "_Cancel"}, {"clear", "C_lear", ADW_RESPONSE_DESTRUCTIVE}, {NULL}};
    app_ask(widget, "Clear the History?", "Winners that are taken out stay out.", choices, NULL,
            answer_clear);
}

static void switch_look(GtkWidget *widget, const char *action, GVariant *unused)
{
    bool is_light = chosen_look(APP_SPINNER_PAGE(widget)) == TSR_SPIN_LIGHT;
    gtk_widget_activate_action(widget, "options.look", "s", is_light ? "wheel" : "light");
}

static void edit_entries(GtkWidget *widget, const char *action, GVariant *unused)
{
    app_spinner_page_show_entries(APP_SPINNER_PAGE(widget));
    app_entries_focus(APP_SPINNER_PAGE(widget)->entries);
}

static void toggle_panel(GtkWidget *widget, const char *action, GVariant *unused)
{
    AdwFlap *flap = APP_SPINNER_PAGE(widget)->flap;
    adw_flap_set_reveal_flap(flap, !adw_flap_get_reveal_flap(flap));
}

static void follow_panel(AppSpinnerPage *self)
{
    bool open = adw_flap_get_reveal_flap(self->flap);
    if (!open && gtk_widget_get_mapped(self->spin_button))
        gtk_widget_grab_focus(self->spin_button);
    if (!adw_flap_get_folded(self->flap))
        view_set_number_setting(APP_SPINNER_SETTINGS, "panel", open);
}

/* In a narrow window the panel covers the stage, so it starts closed. */
static void follow_fold(AppSpinnerPage *self)
{
    bool folded = adw_flap_get_folded(self->flap);
    adw_flap_set_reveal_flap(self->flap,
                             !folded && view_number_setting(APP_SPINNER_SETTINGS, "panel", true));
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
static void follow_tab(AppSpinnerPage *self, GParamSpec *unused, GtkStack *stack)
{
    if (holds_focus(stack))
        gtk_widget_grab_focus(self->spin_button);
    hide_covered_tabs(stack);
}

static void remember_option(AppSpinnerPage *self, const char *name, GVariant *state)
{
    g_autofree char *text = g_variant_print(state, FALSE);
    view_set_setting(APP_SPINNER_SETTINGS, name, text);
    if (g_str_equal(name, "look"))
        show_all(self);
}

/* A spin is planned for one look. */
static void change_look(AppSpinnerPage *self, GVariant *look, GSimpleAction *action)
{
    if (!app_spin_stage_is_spinning(self->stage))
        g_simple_action_set_state(action, look);
}

static void restore_options(AppSpinnerPage *self)
{
    self->options = g_simple_action_group_new();
    GActionGroup *group = G_ACTION_GROUP(self->options);
    g_action_map_add_action_entries(G_ACTION_MAP(group), options, G_N_ELEMENTS(options), NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(options); i++) {
        const char *name = options[i].name;
        g_autofree char *text = view_setting(APP_SPINNER_SETTINGS, name, "");
        g_autoptr(GVariant) state = g_variant_parse(
            g_action_group_get_action_state_type(group, name), text, NULL, NULL, NULL);
        if (state)
            g_action_group_change_action_state(group, name, state);
    }
    g_signal_connect_object(group, "action-state-changed", G_CALLBACK(remember_option), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(g_action_map_lookup_action(G_ACTION_MAP(group), "look"), "change-state",
                            G_CALLBACK(change_look), self, G_CONNECT_SWAPPED);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "options", group);
}

static bool may_close(AppPage *page)
{
    app_spin_stage_finish(APP_SPINNER_PAGE(page)->stage);
    app_entries_flush(APP_SPINNER_PAGE(page)->entries);
    return true;
}

static void finalize(GObject *object)
{
    AppSpinnerPage *self = APP_SPINNER_PAGE(object);
    app_raffle_clear(&self->raffle);
    tsr_wheel_free(self->edited);
    g_free(self->winner_label);
    g_clear_object(&self->options);
    g_clear_weak_pointer(&self->undo_toast);
    G_OBJECT_CLASS(app_spinner_page_parent_class)->finalize(object);
}

static void install_actions(GtkWidgetClass *widget)
{
    static const struct {
        const char *name;
        GtkWidgetActionActivateFunc activate;
        guint key;
        GdkModifierType modifiers;
    } actions[] = {
        {"spinner.spin", spin, GDK_KEY_space},
        {"spinner.show-all", show_all_unless_spinning, GDK_KEY_a},
        {"spinner.toggle-out", toggle_out, GDK_KEY_Delete},
        {"spinner.switch-look", switch_look, GDK_KEY_l},
        {"spinner.panel", toggle_panel, GDK_KEY_F9},
        {"spinner.edit", edit_entries, GDK_KEY_e, GDK_CONTROL_MASK},
        {"spinner.put-all-back", put_back},
        {"spinner.copy-history", copy_history},
        {"spinner.clear-history", clear_history},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++) {
        gtk_widget_class_install_action(widget, actions[i].name, NULL, actions[i].activate);
        if (actions[i].key)
            gtk_widget_class_add_binding_action(widget, actions[i].key, actions[i].modifiers,
                                                actions[i].name, NULL);
    }
    gtk_widget_class_install_action(widget, "spinner.put-back", "u", put_back);
    app_spinner_page_install_list_actions(widget);
}

static void app_spinner_page_class_init(AppSpinnerPageClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    APP_PAGE_CLASS(class)->shortcuts = shortcuts;
    APP_PAGE_CLASS(class)->take_focus = take_focus;
    APP_PAGE_CLASS(class)->follow_focus = follow_focus;
    APP_PAGE_CLASS(class)->open_file = app_spinner_page_open_file;
    APP_PAGE_CLASS(class)->may_close = may_close;
    app_page_class_bind_escape(APP_PAGE_CLASS(class));
    app_load_style("/org/tessera/Tessera/spinner/spinner.css");
    g_type_ensure(app_entries_get_type());
    g_type_ensure(app_results_get_type());
    g_type_ensure(app_saved_wheels_get_type());
    g_type_ensure(app_spin_stage_get_type());
    gtk_widget_class_set_css_name(widget, "spinnerpage");
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/tessera/Tessera/spinner/spinner-page.ui");
    gtk_widget_class_bind_template_child(widget, AppSpinnerPage, flap);
    gtk_widget_class_bind_template_child(widget, AppSpinnerPage, stage);
    gtk_widget_class_bind_template_child(widget, AppSpinnerPage, spin_button);
    gtk_widget_class_bind_template_child(widget, AppSpinnerPage, out_button);
    gtk_widget_class_bind_template_child(widget, AppSpinnerPage, panel);
    gtk_widget_class_bind_template_child(widget, AppSpinnerPage, tally);
    gtk_widget_class_bind_template_child(widget, AppSpinnerPage, saved);
    gtk_widget_class_bind_template_child(widget, AppSpinnerPage, entries);
    gtk_widget_class_bind_template_child(widget, AppSpinnerPage, history);
    gtk_widget_class_bind_template_child(widget, AppSpinnerPage, out);
    gtk_widget_class_bind_template_callback(widget, click_stage);
    gtk_widget_class_bind_template_callback(widget, follow_fold);
    gtk_widget_class_bind_template_callback(widget, follow_panel);
    gtk_widget_class_bind_template_callback(widget, follow_tab);
    gtk_widget_class_bind_template_callback(widget, read_entries);
    gtk_widget_class_bind_template_callback(widget, record_winner);
    install_actions(widget);
}

static void app_spinner_page_init(AppSpinnerPage *self)
{
    app_raffle_restore(&self->raffle);
    restore_options(self);
    gtk_widget_init_template(GTK_WIDGET(self));
    follow_fold(self);
    hide_covered_tabs(self->panel);
    app_entries_flush(self->entries);
}
