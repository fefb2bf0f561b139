#include "codes/batch-list.h"

#include "codes/batch-row.h"
#include "codes/cards-dialog.h"
#include "codes/report-dialog.h"
#include "codes/saving-bar.h"
#include "view/codes/series/batch-wording.h"
#include "widgets/dialogs.h"
#include "widgets/listener.h"

struct _AppBatchList {
    AdwBin parent;
    GtkWidget *back;
    GtkLabel *heading;
    GtkSpinner *spinner;
    GtkWidget *report;
    GtkWidget *tools;
    GtkEditable *search;
    GtkWidget *pager;
    GtkLabel *page;
    GtkLabel *notice;
    GtkScrolledWindow *scroller;
    GtkListBox *list;
    AppSavingBar *bar;
    ViewBatches *session;
    int left_from; /* the row whose codes were last shown, or -1 */
};

static guint ordered_signal;

G_DEFINE_FINAL_TYPE(AppBatchList, app_batch_list, ADW_TYPE_BIN)

static void show_rows(AppBatchList *self)
{
    int count = 0;
    for (const ViewBatchRow *batch; (batch = view_batches_row(self->session, count)); count++) {
        if (!gtk_list_box_get_row_at_index(self->list, count))
            gtk_list_box_append(self->list, g_object_new(APP_TYPE_BATCH_ROW, NULL));
        app_batch_row_show(APP_BATCH_ROW(gtk_list_box_get_row_at_index(self->list, count)), batch);
    }
    for (GtkListBoxRow *spare; (spare = gtk_list_box_get_row_at_index(self->list, count));)
        gtk_list_box_remove(self->list, GTK_WIDGET(spare));
    gtk_widget_set_visible(GTK_WIDGET(self->list), count > 0);
}

static void enable_saving(AppBatchList *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    bool is_free = !view_series_saving_is_running(app_saving_bar_session(self->bar));
    /* With the focus lost, a screen reader would not be told the outcome. */
    if (!is_free && gtk_widget_is_focus(self->report))
        gtk_widget_grab_focus(self->back);
    gtk_widget_action_set_enabled(widget, "batches.cards", is_free);
    gtk_widget_action_set_enabled(widget, "batches.report", is_free);
    gtk_widget_action_set_enabled(widget, "batches.report-all",
                                  is_free && view_batches_figures(self->session)->can_report);
}

/* The focus must not be lost with a button that has reached the end. */
static void show_pager(AppBatchList *self, const ViewBatchesFigures *figures)
{
    GtkWidget *focus = gtk_widget_get_focus_child(self->pager);
    gtk_label_set_text(self->page, figures->page ? figures->page : "");
    gtk_widget_set_visible(self->pager, figures->page != NULL);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "batches.newer", figures->has_newer);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "batches.older", figures->has_older);
    if (focus && !gtk_widget_get_sensitive(focus))
        gtk_widget_grab_focus(GTK_WIDGET(self->search));
}

static void show_change(void *widget, unsigned what)
{
    AppBatchList *self = widget;
    const ViewBatchesFigures *figures = view_batches_figures(self->session);
    gtk_label_set_text(self->heading, figures->heading);
    gtk_spinner_set_spinning(self->spinner, figures->is_busy);
    gtk_widget_set_visible(GTK_WIDGET(self->spinner), figures->is_busy);
    gtk_widget_set_visible(self->tools, figures->can_search);
    gtk_label_set_text(self->notice, figures->notice ? figures->notice : "");
    gtk_widget_set_visible(GTK_WIDGET(self->notice), figures->notice != NULL);
    gtk_widget_set_css_classes(GTK_WIDGET(self->notice),
                               (const char *[]){figures->has_failed ? "error" : "dim-label", NULL});
    show_pager(self, figures);
    show_rows(self);
    enable_saving(self);
    if (what & VIEW_BATCHES_TURNED)
        gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
}

void app_batch_list_refresh(AppBatchList *self)
{
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        view_batches_refresh(self->session);
}

static void search(AppBatchList *self)
{
    view_batches_search(self->session, gtk_editable_get_text(self->search));
}

static void turn(GtkWidget *widget, const char *action, GVariant *parameter)
{
    view_batches_turn(APP_BATCH_LIST(widget)->session, g_str_equal(action, "batches.older"));
}

static void show_codes(AppBatchList *self, const ViewBatchRow *batch)
{
    for (int i = 0; view_batches_row(self->session, i); i++) {
        if (view_batches_row(self->session, i) == batch)
            self->left_from = i;
    }
    g_signal_emit(self, ordered_signal, 0, view_batches_order(self->session, batch));
}

static void activate_row(AppBatchList *self, GtkListBoxRow *row)
{
    show_codes(self, view_batches_row(self->session, (unsigned)gtk_list_box_row_get_index(row)));
}

static void cancel_if_agreed(GtkWidget *widget, const char *answer, AdwMessageDialog *dialog)
{
    if (g_str_equal(answer, "withdraw"))
        view_batches_cancel(APP_BATCH_LIST(widget)->session,
                            g_object_get_data(G_OBJECT(dialog), "batch"));
}

static void ask_to_cancel(AppBatchList *self, const ViewBatchRow *batch)
{
    AdwMessageDialog *dialog = app_ask(GTK_WIDGET(self), view_cancel_batch_question(batch->warning),
                                       NULL, cancel_if_agreed);
    g_object_set_data_full(G_OBJECT(dialog), "batch", g_strdup(batch->label), g_free);
}

static void act_on_batch(GtkWidget *widget, const char *action, GVariant *label)
{
    AppBatchList *self = APP_BATCH_LIST(widget);
    const ViewBatchRow *batch = view_batches_find(self->session, g_variant_get_string(label, NULL));
    if (!batch)
        return;
    if (g_str_equal(action, "batches.show"))
        show_codes(self, batch);
    else if (g_str_equal(action, "batches.cancel"))
        ask_to_cancel(self, batch);
    else if (g_str_equal(action, "batches.report"))
        app_ask_for_report(self->bar, batch->label);
#ifdef WITH_CARDS
    else
        app_ask_for_cards(self->bar, batch);
#endif
}

static void report_all(GtkWidget *widget, const char *action, GVariant *parameter)
{
    app_ask_for_report(APP_BATCH_LIST(widget)->bar, NULL);
}

void app_batch_list_set_series(AppBatchList *self, ViewSeriesSession *series)
{
    self->session = view_batches_new(app_listener(GTK_WIDGET(self), show_change), series);
    app_saving_bar_set_series(self->bar, series);
    show_change(self, VIEW_BATCHES_LISTED);
}

void app_batch_list_take_focus(AppBatchList *self)
{
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->list, self->left_from);
    self->left_from = -1;
    gtk_widget_grab_focus(row ? GTK_WIDGET(row) : self->back);
}

static void dispose(GObject *object)
{
    G_OBJECT_CLASS(app_batch_list_parent_class)->dispose(object);
    g_clear_pointer(&APP_BATCH_LIST(object)->session, view_batches_free);
}

static void app_batch_list_class_init(AppBatchListClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    ordered_signal = g_signal_new("ordered", APP_TYPE_BATCH_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
    g_type_ensure(APP_TYPE_SAVING_BAR);
    gtk_widget_class_set_template_from_resource(widget, "/org/tessera/Tessera/codes/batch-list.ui");
    gtk_widget_class_bind_template_child(widget, AppBatchList, back);
    gtk_widget_class_bind_template_child(widget, AppBatchList, heading);
    gtk_widget_class_bind_template_child(widget, AppBatchList, spinner);
    gtk_widget_class_bind_template_child(widget, AppBatchList, report);
    gtk_widget_class_bind_template_child(widget, AppBatchList, tools);
    gtk_widget_class_bind_template_child(widget, AppBatchList, search);
    gtk_widget_class_bind_template_child(widget, AppBatchList, pager);
    gtk_widget_class_bind_template_child(widget, AppBatchList, page);
    gtk_widget_class_bind_template_child(widget, AppBatchList, notice);
    gtk_widget_class_bind_template_child(widget, AppBatchList, scroller);
    gtk_widget_class_bind_template_child(widget, AppBatchList, list);
    gtk_widget_class_bind_template_child(widget, AppBatchList, bar);
    gtk_widget_class_bind_template_callback(widget, app_batch_list_refresh);
    gtk_widget_class_bind_template_callback(widget, search);
    gtk_widget_class_bind_template_callback(widget, activate_row);
    gtk_widget_class_bind_template_callback(widget, enable_saving);
    gtk_widget_class_install_action(widget, "batches.newer", NULL, turn);
    gtk_widget_class_install_action(widget, "batches.older", NULL, turn);
    gtk_widget_class_install_action(widget, "batches.show", "s", act_on_batch);
    gtk_widget_class_install_action(widget, "batches.cards", "s", act_on_batch);
    gtk_widget_class_install_action(widget, "batches.report", "s", act_on_batch);
    gtk_widget_class_install_action(widget, "batches.cancel", "s", act_on_batch);
    gtk_widget_class_install_action(widget, "batches.report-all", NULL, report_all);
}

static void app_batch_list_init(AppBatchList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->left_from = -1;
}
