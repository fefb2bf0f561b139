#include "codes/next-batch.h"

#include "platform/accessibility.h"
#include "widgets/listener.h"

struct _AppNextBatch {
    AdwBin parent;
    GtkExpander *expander;
    GtkLabel *summary;
    GtkEditable *label;
    GtkEditable *expiry;
    GtkLabel *note;
    ViewNextBatch *session;
};

G_DEFINE_FINAL_TYPE(AppNextBatch, app_next_batch, ADW_TYPE_BIN)

ViewNextBatch *app_next_batch_session(AppNextBatch *self)
{
    return self->session;
}

static void show_words(AppNextBatch *self)
{
    const ViewNextBatchWords *words = view_next_batch_words(self->session);
    const char *title =
        gtk_expander_get_expanded(self->expander) ? VIEW_NEXT_BATCH_TITLE : words->summary;
    gtk_label_set_text(self->summary, title);
    app_name_control(GTK_WIDGET(self->expander), title);
    gtk_label_set_text(self->note, words->note);
    gtk_widget_set_css_classes(
        GTK_WIDGET(self->note),
        (const char *[]){"caption", words->has_fault ? "error" : "dim-label", NULL});
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->expiry),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, words->note, -1);
}

static void show_change(void *widget, unsigned what)
{
    AppNextBatch *self = widget;
    show_words(self);
    if (what & VIEW_NEXT_BATCH_LABEL_SPENT)
        gtk_editable_set_text(self->label, "");
    if (what & VIEW_NEXT_BATCH_REFUSED) {
        gtk_expander_set_expanded(self->expander, TRUE);
        gtk_widget_grab_focus(GTK_WIDGET(self->expiry));
    }
}

void app_next_batch_refresh(AppNextBatch *self)
{
    view_next_batch_fill(self->session, gtk_editable_get_text(self->label),
                         gtk_editable_get_text(self->expiry));
}

void app_next_batch_set_series(AppNextBatch *self, const ViewSeriesSession *series)
{
    self->session = view_next_batch_new(app_listener(GTK_WIDGET(self), show_change), series);
    show_words(self);
}

static void finalize(GObject *object)
{
    view_next_batch_free(APP_NEXT_BATCH(object)->session);
    G_OBJECT_CLASS(app_next_batch_parent_class)->finalize(object);
}

static void app_next_batch_class_init(AppNextBatchClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget, "/org/tessera/Tessera/codes/next-batch.ui");
    gtk_widget_class_bind_template_child(widget, AppNextBatch, expander);
    gtk_widget_class_bind_template_child(widget, AppNextBatch, summary);
    gtk_widget_class_bind_template_child(widget, AppNextBatch, label);
    gtk_widget_class_bind_template_child(widget, AppNextBatch, expiry);
    gtk_widget_class_bind_template_child(widget, AppNextBatch, note);
    gtk_widget_class_bind_template_callback(widget, app_next_batch_refresh);
    gtk_widget_class_bind_template_callback(widget, show_words);
}

static void app_next_batch_init(AppNextBatch *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
