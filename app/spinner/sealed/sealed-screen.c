/* The sealed raffle's session, its keys, and which of its two faces is on show. */
#include "spinner/sealed/sealed-screen.h"

#include "platform/accessibility.h"
#include "spinner/sealed/outcome.h"
#include "spinner/sealed/receipt-file.h"
#include "spinner/sealed/steps.h"
#include "view/spinner/turns.h"
#include "widgets/dialogs.h"
#include "widgets/files.h"
#include "widgets/listener.h"

struct _AppSealedScreen {
    AppCover parent;
    GtkWidget *bar, *trail, *receipt_title;
    AppSealedSteps *steps;
    AppSealedOutcome *outcome;

    ViewSealed *session;
    ViewSealedStep step; /* that is on show */
    enum {
        CLOSED,
        HOSTING,  /* Back leads from a receipt to the host's raffle */
        VISITING, /* it was opened for a receipt */
    } purpose;
    guint timer;
};

G_DEFINE_FINAL_TYPE(AppSealedScreen, app_sealed_screen, APP_TYPE_COVER)

static const AppShortcut shortcuts[] = {
    {NULL, "Sealed Raffle"},
    {"<Control>Return", "Go on to the next step"},
    {"<Control>c", "Copy the seal"},
    {"space", "Spin, or replay"},
    {"a", "Show all the winners"},
    {"<Control>s", "Save the receipt"},
    {"<Control>o", "Check a receipt"},
    {"<Control>f", "Find a name in a receipt"},
    {NULL},
};

static ViewSealed *session_of(gpointer screen)
{
    return APP_SEALED_SCREEN(screen)->session;
}

static const ViewSealedPage *page_of(gpointer screen)
{
    return view_sealed_page(session_of(screen));
}

static bool has_stage(const ViewSealedPage *page)
{
    return page->step == VIEW_SEALED_WINNERS || page->step == VIEW_SEALED_HOLDS;
}

/* ---- Showing ---- */

static void take_focus(AppPage *page)
{
    AppSealedScreen *self = APP_SEALED_SCREEN(page);
    if (has_stage(page_of(self)))
        app_sealed_outcome_focus(self->outcome);
    else
        app_sealed_steps_focus(self->steps, page_of(self));
}

static void introduce_step(AppSealedScreen *self)
{
    g_autofree char *text = g_strconcat(page_of(self)->heading, ". ", page_of(self)->body, NULL);
    take_focus(APP_PAGE(self));
    app_announce(GTK_WIDGET(self), text);
}

/* A control that hides would take the focus, and so the screen's keys, with it. */
static void keep_focus(AppSealedScreen *self)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
    if (!focus || !gtk_widget_is_visible(focus))
        take_focus(APP_PAGE(self));
}

static void fit(AppSealedScreen *self)
{
    bool is_show =
        app_page_is_full_screen(APP_PAGE(self)) && page_of(self)->step == VIEW_SEALED_WINNERS;
    gtk_widget_set_visible(self->bar, !is_show);
    app_sealed_outcome_fit(self->outcome, app_page_is_narrow(APP_PAGE(self)), is_show);
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        keep_focus(self);
}

static void show_trail(AppSealedScreen *self, int number)
{
    gtk_widget_set_visible(self->trail, number > 0);
    gtk_widget_set_visible(self->receipt_title, number == 0);
    for (GtkWidget *step = gtk_widget_get_first_child(self->trail); step;
         step = gtk_widget_get_next_sibling(step))
        gtk_widget_set_css_classes(step, (const char *[]){--number == 0 ? "current" : NULL, NULL});
}

static void show_page(AppSealedScreen *self, const ViewSealedPage *page)
{
    show_trail(self, page->number);
    if (!has_stage(page))
        app_sealed_steps_show(self->steps, page);
    gtk_widget_set_visible(GTK_WIDGET(self->steps), !has_stage(page));
    gtk_widget_set_visible(GTK_WIDGET(self->outcome), has_stage(page));
    fit(self);
    if (page->step != self->step && gtk_widget_get_mapped(GTK_WIDGET(self)))
        introduce_step(self);
    self->step = page->step;
}

static gboolean spin_next(gpointer screen)
{
    APP_SEALED_SCREEN(screen)->timer = 0;
    view_sealed_spin_next(session_of(screen));
    return G_SOURCE_REMOVE;
}

static void follow_session(void *screen, unsigned what)
{
    AppSealedScreen *self = screen;
    app_sealed_outcome_show(self->outcome, what);
    if (what & VIEW_SPINNER_RAFFLE && self->purpose != CLOSED)
        show_page(self, page_of(self));
    if (what & VIEW_SPINNER_AWAIT_NEXT) {
        g_clear_handle_id(&self->timer, g_source_remove);
        self->timer = g_timeout_add(VIEW_SPINNER_NEXT_MS, spin_next, self);
    }
}

/* ---- Coming and going ---- */

/* The command may have drawn the raffle meanwhile. */
static void follow_window(AppSealedScreen *self, GParamSpec *unused, GtkWindow *window)
{
    if (gtk_window_is_active(window))
        view_sealed_refresh(self->session);
}

static bool start(AppCover *cover)
{
    g_signal_connect_object(gtk_widget_get_root(GTK_WIDGET(cover)), "notify::is-active",
                            G_CALLBACK(follow_window), cover, G_CONNECT_SWAPPED);
    return view_sealed_is_under_way();
}

static void enter(AppCover *cover)
{
    AppSealedScreen *self = APP_SEALED_SCREEN(cover);
    const ViewSpinner *spinner = app_cover_spinner(cover);
    if (self->purpose == VISITING)
        return;
    self->purpose = HOSTING;
    view_sealed_enter(self->session, view_spinner_copy_remaining(spinner),
                      view_spinner_title(spinner));
}

static void leave(AppCover *cover)
{
    APP_SEALED_SCREEN(cover)->purpose = CLOSED;
    view_sealed_leave(session_of(cover));
}

static void go_back(GtkWidget *widget, const char *action, GVariant *unused)
{
    if (APP_SEALED_SCREEN(widget)->purpose == HOSTING && page_of(widget)->number == 0)
        view_sealed_start_over(session_of(widget));
    else
        app_cover_close(APP_COVER(widget));
}

static bool escape(AppCover *cover)
{
    bool is_full = app_page_is_full_screen(APP_PAGE(cover));
    return gtk_widget_activate_action(GTK_WIDGET(cover), is_full ? "win.fullscreen" : "sealed.back",
                                      NULL);
}

/* ---- Receipts ---- */

static void check(AppSealedScreen *self, void (*judge)(ViewSealed *, const char *),
                  const char *receipt)
{
    if (self->purpose == CLOSED)
        self->purpose = VISITING;
    app_sealed_outcome_clear_fields(self->outcome);
    judge(self->session, receipt);
    app_cover_open(APP_COVER(self));
    introduce_step(self);
}

static void host(AppSealedScreen *self)
{
    bool is_open = self->purpose != CLOSED;
    self->purpose = HOSTING;
    if (is_open)
        enter(APP_COVER(self));
    else
        app_cover_open(APP_COVER(self));
}

static void open_file(GtkWidget *widget, GFile *file)
{
    const char *path = g_file_peek_path(file);
    if (view_sealed_take_up(path))
        host(APP_SEALED_SCREEN(widget));
    else
        check(APP_SEALED_SCREEN(widget), view_sealed_check_file, path);
}

static void check_earlier(GtkWidget *widget, const char *action, GVariant *id)
{
    g_autofree char *seal = g_variant_dup_string(id, NULL); /* its row is about to go */
    check(APP_SEALED_SCREEN(widget), view_sealed_check_earlier, seal);
}

static bool take_file(AppCover *cover, GFile *file)
{
    if (!app_is_receipt(file))
        return false;
    open_file(GTK_WIDGET(cover), file);
    return true;
}

void app_sealed_screen_check_receipt(AppSealedScreen *self)
{
    app_choose_file(GTK_WIDGET(self), "Check a Receipt", "Receipts", "json", open_file);
}

static void save_to(GtkWidget *widget, GFile *file)
{
    g_autofree char *receipt = view_sealed_receipt(session_of(widget));
    if (receipt && app_save_receipt(widget, file, receipt))
        app_toast(widget, "Receipt saved");
}

/* ---- Actions ---- */

static void go_on(AppSealedScreen *self)
{
    if (has_stage(page_of(self)))
        app_sealed_outcome_go_on(self->outcome);
    else
        app_sealed_steps_go_on(self->steps, self->session);
}

static void save(AppSealedScreen *self)
{
    g_autofree char *name = view_sealed_file_name(self->session);
    if (page_of(self)->has_receipt)
        app_choose_destination(GTK_WIDGET(self), "Save the Receipt", name, save_to);
}

static void copy_seal(AppSealedScreen *self)
{
    g_autofree char *seal = view_sealed_seal_text(self->session);
    if (!*seal)
        return;
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), seal);
    app_toast(GTK_WIDGET(self), VIEW_SEAL_COPIED);
}

static void answer_discard(GtkWidget *owner, const char *id, AdwMessageDialog *dialog)
{
    if (g_str_equal(id, "discard"))
        view_sealed_discard(session_of(owner));
}

static void ask_to_discard(AppSealedScreen *self)
{
    app_ask(GTK_WIDGET(self), view_sealed_discard_question(), NULL, answer_discard);
}

static void find_name(AppSealedScreen *self)
{
    app_sealed_outcome_focus_search(self->outcome);
}

/* Each is either the screen's or the session's. */
static const struct {
    const char *name;
    void (*act)(AppSealedScreen *self);
    void (*take)(ViewSealed *session);
    guint key;
    GdkModifierType modifiers;
} commands[] = {
    {"sealed.go-on", go_on},
    {"sealed.save", save, NULL, GDK_KEY_s, GDK_CONTROL_MASK},
    {"sealed.copy", copy_seal, NULL, GDK_KEY_c, GDK_CONTROL_MASK},
    {"sealed.discard", ask_to_discard},
    {"sealed.check", app_sealed_screen_check_receipt, NULL, GDK_KEY_o, GDK_CONTROL_MASK},
    {"sealed.find", find_name, NULL, GDK_KEY_f, GDK_CONTROL_MASK},
    {"sealed.show-seal", NULL, view_sealed_show_seal},
    {"sealed.spin", NULL, view_sealed_spin, GDK_KEY_space},
    {"sealed.show-all", NULL, view_sealed_show_all, GDK_KEY_a},
    {"sealed.start-over", NULL, view_sealed_start_over},
};

static void obey(GtkWidget *widget, const char *action, GVariant *unused)
{
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (!g_str_equal(action, commands[i].name))
            continue;
        if (commands[i].act)
            commands[i].act(APP_SEALED_SCREEN(widget));
        else
            commands[i].take(session_of(widget));
    }
}

static void install_actions(GtkWidgetClass *widget)
{
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        gtk_widget_class_install_action(widget, commands[i].name, NULL, obey);
        if (commands[i].key)
            gtk_widget_class_add_binding_action(widget, commands[i].key, commands[i].modifiers,
                                                commands[i].name, NULL);
    }
    gtk_widget_class_install_action(widget, "sealed.back", NULL, go_back);
    gtk_widget_class_install_action(widget, "sealed.earlier", "s", check_earlier);
}

static void finalize(GObject *object)
{
    AppSealedScreen *self = APP_SEALED_SCREEN(object);
    g_clear_handle_id(&self->timer, g_source_remove);
    view_sealed_free(self->session);
    G_OBJECT_CLASS(app_sealed_screen_parent_class)->finalize(object);
}

static void app_sealed_screen_class_init(AppSealedScreenClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    APP_PAGE_CLASS(class)->shortcuts = shortcuts;
    APP_PAGE_CLASS(class)->take_focus = take_focus;
    APP_COVER_CLASS(class)->start = start;
    APP_COVER_CLASS(class)->enter = enter;
    APP_COVER_CLASS(class)->leave = leave;
    APP_COVER_CLASS(class)->escape = escape;
    APP_COVER_CLASS(class)->take_file = take_file;
    app_load_style("/org/tessera/Tessera/spinner/sealed/sealed.css");
    gtk_widget_class_set_css_name(widget, "sealedscreen");
    g_type_ensure(app_sealed_outcome_get_type());
    g_type_ensure(app_sealed_steps_get_type());
    gtk_widget_class_set_template_from_resource(
        widget, "/org/tessera/Tessera/spinner/sealed/sealed-screen.ui");
    gtk_widget_class_bind_template_child(widget, AppSealedScreen, bar);
    gtk_widget_class_bind_template_child(widget, AppSealedScreen, trail);
    gtk_widget_class_bind_template_child(widget, AppSealedScreen, receipt_title);
    gtk_widget_class_bind_template_child(widget, AppSealedScreen, steps);
    gtk_widget_class_bind_template_child(widget, AppSealedScreen, outcome);
    gtk_widget_class_bind_template_callback(widget, fit);
    install_actions(widget);
}

static void app_sealed_screen_init(AppSealedScreen *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->session = view_sealed_new(app_listener(GTK_WIDGET(self), follow_session));
    app_sealed_outcome_attach(self->outcome, self->session);
}
