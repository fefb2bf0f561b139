#include "dice/odds-panel.h"

#include <math.h>

#include "dice/dice-field.h"
#include "dice/odds-chart.h"
#include "platform/accessibility.h"
#include "view/wording/sentence.h"
#include "widgets/dialogs.h"

/* The odds of one set of dice, on their way or arrived. */
typedef struct {
    char *notation;
    GCancellable *counting; /* NULL until counting starts */
    TsrOdds *odds;
    char *fault;
} Subject;

struct _AppOddsPanel {
    AdwBin parent;
    AppOddsChart *chart;
    AppDiceField *other_field;
    GtkLabel *summary;
    GtkLabel *throws;
    GtkLabel *verdict;
    Subject own;
    Subject other;
    double distance;
    bool just_asked; /* for the comparison, which was not merely remembered */
    GArray *totals;
};

G_DEFINE_FINAL_TYPE(AppOddsPanel, app_odds_panel, ADW_TYPE_BIN)

static guint done_signal;

static char *sum_up(const Subject *subject)
{
    if (!subject->odds)
        return g_strdup(subject->fault ? subject->fault : "Counting…");
    return g_strdup_printf("Average %.15g", round(tsr_odds_mean(subject->odds) * 100) / 100 + 0.0);
}

static char *judge(const AppOddsPanel *self)
{
    if (!self->own.odds || !self->other.odds)
        return sum_up(&self->other);
    if (self->distance == 0)
        return g_strdup("The same: every total has exactly the same chance.");
    if (self->distance < 0.0001)
        return g_strdup("Not the same: under 0.01% of throws would have to change to match.");
    return g_strdup_printf("Not the same: %.2f%% of throws would have to change to match.",
                           100 * self->distance);
}

static void refresh(AppOddsPanel *self)
{
    guint count = self->totals->len;
    g_autofree char *summary = sum_up(&self->own);
    g_autofree char *verdict = judge(self);
    g_autofree char *throws = g_strdup_printf(count == 1 ? "%u throw" : "%u throws", count);
    gtk_label_set_text(self->summary, summary);
    gtk_label_set_text(self->verdict, verdict);
    gtk_label_set_text(self->throws, throws);
    gtk_widget_set_visible(GTK_WIDGET(self->verdict), self->other.notation != NULL);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "odds.clear", count > 0);
    app_odds_chart_show(self->chart, self->own.odds, self->totals, self->other.odds);
}

static bool keep_counting(uint64_t done, uint64_t total, void *cancellable)
{
    return !g_cancellable_is_cancelled(cancellable);
}

static void count_in_thread(GTask *task, gpointer panel, gpointer notation, GCancellable *counting)
{
    TsrError error;
    TsrDice *dice = tsr_dice_new(notation, NULL, &error);
    TsrOdds *odds = dice ? tsr_odds_new(dice, keep_counting, counting, &error) : NULL;
    tsr_dice_free(dice);
    if (odds)
        g_task_return_pointer(task, odds, (GDestroyNotify)tsr_odds_free);
    else
        g_task_return_new_error(task, G_IO_ERROR, G_IO_ERROR_FAILED, "%s", error.message);
}

static void take_odds(GObject *panel, GAsyncResult *result, gpointer data)
{
    if (g_cancellable_is_cancelled(g_task_get_cancellable(G_TASK(result))))
        return;
    AppOddsPanel *self = APP_ODDS_PANEL(panel);
    Subject *subject = data;
    g_autoptr(GError) error = NULL;
    subject->odds = g_task_propagate_pointer(G_TASK(result), &error);
    subject->fault = error ? view_sentence(error->message) : NULL;
    if (self->own.odds && self->other.odds)
        self->distance = tsr_odds_distance(self->own.odds, self->other.odds);
    refresh(self);
    if (subject == &self->other && self->just_asked) {
        app_bring_into_view(GTK_WIDGET(self->verdict));
        app_announce(GTK_WIDGET(self), gtk_label_get_text(self->verdict));
    }
}

static void start_counting(AppOddsPanel *self, Subject *subject)
{
    if (!subject->notation || subject->counting || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    subject->counting = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(self, subject->counting, take_odds, subject);
    g_task_set_task_data(task, g_strdup(subject->notation), g_free);
    g_task_run_in_thread(task, count_in_thread);
}

static void clear_subject(Subject *subject)
{
    g_cancellable_cancel(subject->counting);
    g_clear_object(&subject->counting);
    g_clear_pointer(&subject->odds, tsr_odds_free);
    g_clear_pointer(&subject->notation, g_free);
    g_clear_pointer(&subject->fault, g_free);
}

static void set_subject(AppOddsPanel *self, Subject *subject, const char *notation)
{
    clear_subject(subject);
    subject->notation = *notation ? g_strdup(notation) : NULL;
    start_counting(self, subject);
    refresh(self);
}

void app_odds_panel_set_dice(AppOddsPanel *self, const char *notation)
{
    g_array_set_size(self->totals, 0);
    set_subject(self, &self->own, notation);
}

void app_odds_panel_add_throw(AppOddsPanel *self, int64_t total)
{
    g_array_append_val(self->totals, total);
    refresh(self);
}

static void compare(AppOddsPanel *self)
{
    self->just_asked = gtk_widget_get_mapped(GTK_WIDGET(self));
    set_subject(self, &self->other, app_dice_field_notation(self->other_field));
}

static void finish_comparing(AppOddsPanel *self)
{
    g_signal_emit(self, done_signal, 0);
}

static void clear_throws(GtkWidget *widget, const char *action, GVariant *unused)
{
    AppOddsPanel *self = APP_ODDS_PANEL(widget);
    g_array_set_size(self->totals, 0);
    g_signal_emit(self, done_signal, 0);
    refresh(self);
}

static void map(GtkWidget *widget)
{
    AppOddsPanel *self = APP_ODDS_PANEL(widget);
    GTK_WIDGET_CLASS(app_odds_panel_parent_class)->map(widget);
    start_counting(self, &self->own);
    start_counting(self, &self->other);
}

/* A running count holds a reference, so it is cancelled as soon as the panel leaves its window. */
static void unroot(GtkWidget *widget)
{
    AppOddsPanel *self = APP_ODDS_PANEL(widget);
    g_cancellable_cancel(self->own.counting);
    g_cancellable_cancel(self->other.counting);
    GTK_WIDGET_CLASS(app_odds_panel_parent_class)->unroot(widget);
}

static void finalize(GObject *object)
{
    AppOddsPanel *self = APP_ODDS_PANEL(object);
    clear_subject(&self->own);
    clear_subject(&self->other);
    g_array_unref(self->totals);
    G_OBJECT_CLASS(app_odds_panel_parent_class)->finalize(object);
}

static void app_odds_panel_class_init(AppOddsPanelClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget->map = map;
    widget->unroot = unroot;
    done_signal = g_signal_new("done", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
    g_type_ensure(app_dice_field_get_type());
    g_type_ensure(app_odds_chart_get_type());
    gtk_widget_class_set_template_from_resource(widget, "/org/tessera/Tessera/dice/odds-panel.ui");
    gtk_widget_class_bind_template_child(widget, AppOddsPanel, chart);
    gtk_widget_class_bind_template_child(widget, AppOddsPanel, other_field);
    gtk_widget_class_bind_template_child(widget, AppOddsPanel, summary);
    gtk_widget_class_bind_template_child(widget, AppOddsPanel, throws);
    gtk_widget_class_bind_template_child(widget, AppOddsPanel, verdict);
    gtk_widget_class_bind_template_callback(widget, compare);
    gtk_widget_class_bind_template_callback(widget, finish_comparing);
    gtk_widget_class_install_action(widget, "odds.clear", NULL, clear_throws);
}

static void app_odds_panel_init(AppOddsPanel *self)
{
    self->totals = g_array_new(FALSE, FALSE, sizeof(int64_t));
    gtk_widget_init_template(GTK_WIDGET(self));
    app_dice_field_set_up(self->other_field, "Dice to Compare", "versus", "");
}
