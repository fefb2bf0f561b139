#include "spinner/panel/panel.h"

#include "spinner/panel/results.h"
#include "spinner/panel/saved-wheels.h"
#include "view/spinner/wording.h"
#include "widgets/dialogs.h"
#include "widgets/files.h"
#include "widgets/page.h"

struct _AppPanel {
    AdwBin parent;
    GtkStack *tabs;
    GtkLabel *tally;
    AppSavedWheels *saved;
    AppEntries *entries;
    AppResults *history;
    AppResults *out;
    ViewSpinner *session;
};

G_DEFINE_FINAL_TYPE(AppPanel, app_panel, ADW_TYPE_BIN)

static guint focus_lost_signal;

ViewSavedWheels *app_panel_saved_wheels(AppPanel *self)
{
    return app_saved_wheels_session(self->saved);
}

AppEntries *app_panel_entries(AppPanel *self)
{
    return self->entries;
}

GtkWidget *app_panel_tabs(AppPanel *self)
{
    return GTK_WIDGET(self->tabs);
}

static void show_turns(AppPanel *self)
{
    g_autofree char *tally = view_spinner_tally(self->session);
    gtk_label_set_text(self->tally, tally);
    bool had_focus = app_holds_focus(self->tabs);
    app_results_show_history(self->history, self->session);
    app_results_show_out(self->out, self->session);
    if (had_focus && !app_holds_focus(self->tabs) &&
        !gtk_widget_child_focus(GTK_WIDGET(self->out), GTK_DIR_TAB_FORWARD))
        g_signal_emit(self, focus_lost_signal, 0);
}

void app_panel_show(AppPanel *self, ViewSpinner *session, unsigned what)
{
    self->session = session;
    if (what & VIEW_SPINNER_RAFFLE)
        show_turns(self);
    app_entries_show(self->entries, session, what);
}

void app_panel_show_tab(AppPanel *self, const char *name)
{
    gtk_stack_set_visible_child_name(self->tabs, name);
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
static void follow_tab(AppPanel *self, GParamSpec *unused, GtkStack *stack)
{
    if (app_holds_focus(stack))
        g_signal_emit(self, focus_lost_signal, 0);
    hide_covered_tabs(stack);
}

static void open_saved(AppPanel *self, const char *name)
{
    view_spinner_open_saved(self->session, name);
}

static void bring_back(GtkWidget *widget, const char *action, GVariant *label)
{
    view_spinner_bring_back(APP_PANEL(widget)->session, g_variant_get_string(label, NULL));
}

static void copy_history(GtkWidget *widget, const char *action, GVariant *unused)
{
    g_autofree char *text = view_spinner_history_lines(APP_PANEL(widget)->session);
    gdk_clipboard_set_text(gtk_widget_get_clipboard(widget), text);
    app_toast(app_panel_tabs(APP_PANEL(widget)), VIEW_HISTORY_COPIED);
}

static void write_history(GtkWidget *owner, GFile *file)
{
    g_autofree char *text = view_spinner_history_csv(APP_PANEL(owner)->session);
    g_autoptr(GError) error = NULL;
    if (g_file_replace_contents(file, text, strlen(text), NULL, FALSE, G_FILE_CREATE_NONE, NULL,
                                NULL, &error))
        app_toast(app_panel_tabs(APP_PANEL(owner)), VIEW_HISTORY_EXPORTED);
    else
        app_alert(owner, "Could Not Export the History", error->message);
}

static void export_history(GtkWidget *widget, const char *action, GVariant *unused)
{
    g_autofree char *name = view_spinner_history_file_name(APP_PANEL(widget)->session);
    app_choose_destination(widget, "Export the History", name, write_history);
}

static void answer_clear(GtkWidget *owner, const char *id, AdwMessageDialog *dialog)
{
    if (g_str_equal(id, "clear"))
        view_spinner_clear_history(APP_PANEL(owner)->session);
}

static void clear_history(GtkWidget *widget, const char *action, GVariant *unused)
{
    app_ask(widget, view_clear_history_question(), NULL, answer_clear);
}

static void app_panel_class_init(AppPanelClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    g_type_ensure(app_entries_get_type());
    g_type_ensure(app_results_get_type());
    g_type_ensure(app_saved_wheels_get_type());
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/tessera/Tessera/spinner/panel/panel.ui");
    gtk_widget_class_bind_template_child(widget, AppPanel, tabs);
    gtk_widget_class_bind_template_child(widget, AppPanel, tally);
    gtk_widget_class_bind_template_child(widget, AppPanel, saved);
    gtk_widget_class_bind_template_child(widget, AppPanel, entries);
    gtk_widget_class_bind_template_child(widget, AppPanel, history);
    gtk_widget_class_bind_template_child(widget, AppPanel, out);
    gtk_widget_class_bind_template_callback(widget, follow_tab);
    gtk_widget_class_bind_template_callback(widget, open_saved);
    gtk_widget_class_install_action(widget, "panel.bring-back", "s", bring_back);
    gtk_widget_class_install_action(widget, "panel.copy-history", NULL, copy_history);
    gtk_widget_class_install_action(widget, "panel.export-history", NULL, export_history);
    gtk_widget_class_install_action(widget, "panel.clear-history", NULL, clear_history);
    focus_lost_signal = g_signal_new("focus-lost", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0,
                                     NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void app_panel_init(AppPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    hide_covered_tabs(self->tabs);
}
