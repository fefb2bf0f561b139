#include "dice/odds-panel.h"

#include "dice/dice-field.h"
#include "dice/odds-chart.h"
#include "platform/accessibility.h"
#include "widgets/listener.h"

struct _AppOddsPanel {
    AdwBin parent;
    AppOddsChart *chart;
    AppDiceField *other_field;
    GtkLabel *summary;
    GtkLabel *throws;
    GtkLabel *comparison;
    ViewOddsSession *session;
};

G_DEFINE_FINAL_TYPE(AppOddsPanel, app_odds_panel, ADW_TYPE_BIN)

static guint done_signal;

static void refresh(void *widget, unsigned what)
{
    AppOddsPanel *self = widget;
    g_autofree char *summary = view_odds_session_summary(self->session);
    g_autofree char *throws = view_odds_session_throws(self->session);
    g_autofree char *comparison = view_odds_session_comparison(self->session);
    gtk_label_set_text(self->summary, summary);
    gtk_label_set_text(self->throws, throws);
    gtk_label_set_text(self->comparison, comparison ? comparison : "");
    gtk_widget_set_visible(GTK_WIDGET(self->comparison), comparison != NULL);
    gtk_widget_action_set_enabled(widget, "odds.clear",
                                  view_odds_session_can_forget(self->session));
    app_odds_chart_show(self->chart, view_odds_session_chart(self->session));
    if (what & VIEW_ODDS_ANSWERED)
        app_bring_into_view(GTK_WIDGET(self->comparison));
}

ViewOddsSession *app_odds_panel_session(AppOddsPanel *self)
{
    return self->session;
}

static void finish_comparing(AppOddsPanel *self)
{
    g_signal_emit(self, done_signal, 0);
}

static void clear_throws(GtkWidget *widget, const char *action, GVariant *unused)
{
    AppOddsPanel *self = APP_ODDS_PANEL(widget);
    g_signal_emit(self, done_signal, 0);
    view_odds_session_forget_throws(self->session);
}

static void map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(app_odds_panel_parent_class)->map(widget);
    view_odds_session_set_in_view(APP_ODDS_PANEL(widget)->session, true);
}

static void unmap(GtkWidget *widget)
{
    view_odds_session_set_in_view(APP_ODDS_PANEL(widget)->session, false);
    GTK_WIDGET_CLASS(app_odds_panel_parent_class)->unmap(widget);
}

static void dispose(GObject *object)
{
    G_OBJECT_CLASS(app_odds_panel_parent_class)->dispose(object);
    g_clear_pointer(&APP_ODDS_PANEL(object)->session, view_odds_session_free);
}

static void app_odds_panel_class_init(AppOddsPanelClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    widget->map = map;
    widget->unmap = unmap;
    done_signal = g_signal_new("done", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
    g_type_ensure(app_dice_field_get_type());
    g_type_ensure(app_odds_chart_get_type());
    gtk_widget_class_set_template_from_resource(widget, "/org/tessera/Tessera/dice/odds-panel.ui");
    gtk_widget_class_bind_template_child(widget, AppOddsPanel, chart);
    gtk_widget_class_bind_template_child(widget, AppOddsPanel, other_field);
    gtk_widget_class_bind_template_child(widget, AppOddsPanel, summary);
    gtk_widget_class_bind_template_child(widget, AppOddsPanel, throws);
    gtk_widget_class_bind_template_child(widget, AppOddsPanel, comparison);
    gtk_widget_class_bind_template_callback(widget, finish_comparing);
    gtk_widget_class_install_action(widget, "odds.clear", NULL, clear_throws);
}

static void app_odds_panel_init(AppOddsPanel *self)
{
    self->session = view_odds_session_new(app_listener(GTK_WIDGET(self), refresh));
    gtk_widget_init_template(GTK_WIDGET(self));
    app_dice_field_set_up(self->other_field, "Dice to Compare",
                          view_odds_session_choice(self->session));
}
