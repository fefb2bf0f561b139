#include "codes/series-panel.h"

#include "platform/accessibility.h"
#include "view/codes/series/batch-wording.h"
#include "view/codes/series/place.h"
#include "view/codes/series/wording.h"
#include "widgets/dialogs.h"
#include "widgets/listener.h"

struct _AppSeriesPanel {
    AdwBin parent;
    GtkWidget *intro;
    GtkWidget *choice;
    GtkDropDown *chooser;
    GtkStringList *names;
    GtkWidget *details;
    GtkLabel *pattern;
    GtkLabel *issued;
    GtkLabel *redeemed;
    GtkLabel *left;
    GtkEditable *typed;
    GtkWidget *verdict;
    GtkImage *verdict_icon;
    GtkLabel *verdict_heading;
    GtkLabel *verdict_text;
    GtkLabel *verdict_details;
    GtkLabel *trouble;
    GtkLabel *ledger;
    ViewSeriesSession *session;
    bool filling; /* the chooser is being changed, and not by the user */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE(AppSeriesPanel, app_series_panel, ADW_TYPE_BIN)

ViewSeriesSession *app_series_panel_session(AppSeriesPanel *self)
{
    return self->session;
}

static void show_names(AppSeriesPanel *self, const char *const *names, const char *chosen)
{
    guint count = names ? g_strv_length((char **)names) : 0;
    guint before = g_list_model_get_n_items(G_LIST_MODEL(self->names));
    bool same = count == before;
    for (guint i = 0; same && i < count; i++)
        same = g_str_equal(names[i], gtk_string_list_get_string(self->names, i));
    self->filling = true;
    if (!same)
        gtk_string_list_splice(self->names, 0, before, names);
    for (guint i = 0; i < count; i++) {
        if (g_str_equal(names[i], chosen))
            gtk_drop_down_set_selected(self->chooser, i);
    }
    self->filling = false;
    gtk_widget_set_visible(self->choice, count > 0);
}

static void show_ledger(AppSeriesPanel *self)
{
    const ViewSeriesFigures *figures = view_series_figures(self->session);
    gtk_label_set_text(self->ledger, figures->ledger);
    gtk_label_set_text(self->trouble, figures->trouble ? figures->trouble : "");
    gtk_widget_set_visible(GTK_WIDGET(self->trouble), figures->trouble != NULL);
    if (figures->has_series) {
        gtk_label_set_text(self->pattern, figures->pattern);
        gtk_label_set_text(self->issued, figures->issued);
        gtk_label_set_text(self->redeemed, figures->redeemed);
        gtk_label_set_text(self->left, figures->left);
    }
    show_names(self, (const char *const *)figures->names, figures->name);
    gtk_widget_set_visible(self->intro, figures->is_empty);
    gtk_widget_set_visible(self->details, figures->has_series);
    g_signal_emit(self, changed_signal, 0);
}

static void show_verdict(AppSeriesPanel *self)
{
    /* Only a redemption is green and has a tick. */
    static const struct {
        const char *icon;
        const char *style;
    } looks[] = {
        [VIEW_VERDICT_BAD] = {"dialog-error-symbolic", "error"},
        [VIEW_VERDICT_VALID] = {"edit-find-symbolic", "accent"},
        [VIEW_VERDICT_REDEEMED] = {"emblem-ok-symbolic", "success"},
        [VIEW_VERDICT_SPENT] = {"dialog-warning-symbolic", "warning"},
        [VIEW_VERDICT_UNDONE] = {"edit-undo-symbolic", "accent"},
        [VIEW_VERDICT_CANCELLED] = {"action-unavailable-symbolic", "cancelled"},
        [VIEW_VERDICT_EXPIRED] = {"alarm-symbolic", "codes-expired"},
    };
    const ViewCodeAnswer *answer = view_series_answer(self->session);
    if (!answer) {
        gtk_widget_hide(self->verdict);
        return;
    }
    gtk_image_set_from_icon_name(self->verdict_icon, looks[answer->tone].icon);
    gtk_label_set_text(self->verdict_heading, answer->heading);
    gtk_label_set_text(self->verdict_text, answer->sentence);
    gtk_label_set_text(self->verdict_details, answer->details ? answer->details : "");
    gtk_widget_set_visible(GTK_WIDGET(self->verdict_details), answer->details != NULL);
    gtk_widget_set_css_classes(self->verdict,
                               (const char *[]){"codes-verdict", looks[answer->tone].style, NULL});
    gtk_widget_show(self->verdict);
    app_bring_into_view(self->verdict);
}

static void show_actions(AppSeriesPanel *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    const ViewSeriesSession *session = self->session;
    gtk_widget_action_set_enabled(widget, "series.redeem",
                                  view_series_can(session, VIEW_CODE_REDEEM));
    gtk_widget_action_set_enabled(widget, "series.redeem-with-ref",
                                  view_series_can_ask_for_ref(session));
    gtk_widget_action_set_enabled(widget, "series.unredeem",
                                  view_series_can(session, VIEW_CODE_UNREDEEM));
    gtk_widget_action_set_enabled(widget, "series.cancel",
                                  view_series_can(session, VIEW_CODE_CANCEL));
}

static void show_change(void *widget, unsigned what)
{
    AppSeriesPanel *self = widget;
    if (what & VIEW_SERIES_LEDGER)
        show_ledger(self);
    if (what & VIEW_SERIES_VERDICT)
        show_verdict(self);
    if (what & VIEW_SERIES_ACTIONS)
        show_actions(self);
}

static void refresh(AppSeriesPanel *self)
{
    view_series_refresh(self->session);
}

static void choose_series(AppSeriesPanel *self)
{
    GtkStringObject *chosen = gtk_drop_down_get_selected_item(self->chooser);
    if (chosen && !self->filling)
        view_series_choose(self->session, gtk_string_object_get_string(chosen));
}

static void take_typing(AppSeriesPanel *self)
{
    view_series_type(self->session, gtk_editable_get_text(self->typed));
}

/* The code stays, for Redeem, but is selected, so that the next scan replaces it. */
static void judge(GtkWidget *widget, ViewCodeRequest request, const char *ref)
{
    AppSeriesPanel *self = APP_SERIES_PANEL(widget);
    gtk_widget_grab_focus(GTK_WIDGET(self->typed));
    gtk_editable_select_region(self->typed, 0, -1);
    view_series_judge(self->session, request, ref);
}

static void check_typed(GtkWidget *widget)
{
    judge(widget, VIEW_CODE_CHECK, NULL);
}

static void check(GtkWidget *widget, const char *action, GVariant *parameter)
{
    check_typed(widget);
}

static void redeem(GtkWidget *widget, const char *action, GVariant *parameter)
{
    judge(widget, VIEW_CODE_REDEEM, NULL);
}

static void unredeem(GtkWidget *widget, const char *action, GVariant *parameter)
{
    judge(widget, VIEW_CODE_UNREDEEM, NULL);
}

static void take_answer(GtkWidget *widget, const char *answer, AdwMessageDialog *dialog)
{
    if (g_str_equal(answer, "redeem"))
        judge(widget, VIEW_CODE_REDEEM, app_answer_text(dialog));
    else if (g_str_equal(answer, "withdraw"))
        judge(widget, VIEW_CODE_CANCEL, NULL);
}

static void ask_for_ref(GtkWidget *widget, const char *action, GVariant *parameter)
{
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", "Reference",
                                    "activates-default", TRUE, NULL);
    app_name_control(entry, "Reference");
    app_ask(widget, view_reference_question(), entry, take_answer);
}

static void ask_to_cancel(GtkWidget *widget, const char *action, GVariant *parameter)
{
    g_autofree char *warning = view_series_cancel_warning(APP_SERIES_PANEL(widget)->session);
    app_ask(widget, view_cancel_code_question(warning), NULL, take_answer);
}

static void take_ledger(GtkWidget *widget, const char *answer, AdwMessageDialog *dialog)
{
    if (g_str_equal(answer, "use"))
        view_series_use_ledger(APP_SERIES_PANEL(widget)->session, app_answer_text(dialog));
}

static void ask_for_ledger(GtkWidget *widget, const char *action, GVariant *parameter)
{
    g_autofree char *remembered = view_remembered_ledger();
    GtkWidget *entry =
        g_object_new(GTK_TYPE_ENTRY, "text", remembered, "activates-default", TRUE, NULL);
    app_name_control(entry, "Ledger");
    app_ask(widget, view_ledger_question(), entry, take_ledger);
}

static void dispose(GObject *object)
{
    G_OBJECT_CLASS(app_series_panel_parent_class)->dispose(object);
    g_clear_pointer(&APP_SERIES_PANEL(object)->session, view_series_session_free);
}

static void app_series_panel_class_init(AppSeriesPanelClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    changed_signal = g_signal_new("changed", APP_TYPE_SERIES_PANEL, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/tessera/Tessera/codes/series-panel.ui");
    gtk_widget_class_bind_template_child(widget, AppSeriesPanel, intro);
    gtk_widget_class_bind_template_child(widget, AppSeriesPanel, choice);
    gtk_widget_class_bind_template_child(widget, AppSeriesPanel, chooser);
    gtk_widget_class_bind_template_child(widget, AppSeriesPanel, names);
    gtk_widget_class_bind_template_child(widget, AppSeriesPanel, details);
    gtk_widget_class_bind_template_child(widget, AppSeriesPanel, pattern);
    gtk_widget_class_bind_template_child(widget, AppSeriesPanel, issued);
    gtk_widget_class_bind_template_child(widget, AppSeriesPanel, redeemed);
    gtk_widget_class_bind_template_child(widget, AppSeriesPanel, left);
    gtk_widget_class_bind_template_child(widget, AppSeriesPanel, typed);
    gtk_widget_class_bind_template_child(widget, AppSeriesPanel, verdict);
    gtk_widget_class_bind_template_child(widget, AppSeriesPanel, verdict_icon);
    gtk_widget_class_bind_template_child(widget, AppSeriesPanel, verdict_heading);
    gtk_widget_class_bind_template_child(widget, AppSeriesPanel, verdict_text);
    gtk_widget_class_bind_template_child(widget, AppSeriesPanel, verdict_details);
    gtk_widget_class_bind_template_child(widget, AppSeriesPanel, trouble);
    gtk_widget_class_bind_template_child(widget, AppSeriesPanel, ledger);
    gtk_widget_class_bind_template_callback(widget, refresh);
    gtk_widget_class_bind_template_callback(widget, choose_series);
    gtk_widget_class_bind_template_callback(widget, check_typed);
    gtk_widget_class_bind_template_callback(widget, take_typing);
    gtk_widget_class_install_action(widget, "series.check", NULL, check);
    gtk_widget_class_install_action(widget, "series.redeem", NULL, redeem);
    gtk_widget_class_install_action(widget, "series.redeem-with-ref", NULL, ask_for_ref);
    gtk_widget_class_install_action(widget, "series.unredeem", NULL, unredeem);
    gtk_widget_class_install_action(widget, "series.cancel", NULL, ask_to_cancel);
    gtk_widget_class_install_action(widget, "series.ledger", NULL, ask_for_ledger);
}

static void app_series_panel_init(AppSeriesPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    /* The focus goes to a button inside, which does not take the drop-down's name. */
    app_name_control(gtk_widget_get_first_child(GTK_WIDGET(self->chooser)), "Chosen series");
    self->session = view_series_session_new(app_listener(GTK_WIDGET(self), show_change));
    gtk_label_set_text(self->ledger, view_series_figures(self->session)->ledger);
    show_actions(self);
}
