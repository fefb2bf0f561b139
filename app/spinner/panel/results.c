#include "spinner/panel/results.h"

#include "platform/accessibility.h"
#include "view/spinner/session.h"
#include "view/spinner/wording.h"

struct _AppResults {
    AdwBin parent;
    GtkListBox *list;
    GtkLabel *placeholder;
    GPtrArray *shown; /* the labels that have had a row made */
};

G_DEFINE_FINAL_TYPE(AppResults, app_results, ADW_TYPE_BIN)

static GtkWidget *create_row(const char *label, guint index, bool put_back)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12));
    gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", label, "xalign", 0.0, "hexpand", TRUE,
                                     "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL));
    g_autofree char *name =
        put_back ? view_put_back_name(label) : view_history_row_name(index, label);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE,
                                  "focusable", !put_back, NULL);
    if (put_back) {
        GtkWidget *button =
            g_object_new(GTK_TYPE_BUTTON, "icon-name", "edit-undo-symbolic", "tooltip-text",
                         "Put Back", "has-frame", FALSE, "focus-on-click", FALSE, NULL);
        gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "u", index);
        gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "spinner.put-back");
        app_name_control(button, name);
        gtk_box_append(box, button);
    } else {
        g_autofree char *number = g_strdup_printf("%u", index + 1);
        GtkWidget *counter =
            g_object_new(GTK_TYPE_LABEL, "label", number, "width-chars", 2, "xalign", 1.0, NULL);
        gtk_widget_set_css_classes(counter, (const char *[]){"dim-label", "numeric", NULL});
        gtk_box_prepend(box, counter);
    }
    app_name_control(row, put_back ? label : name);
    return row;
}

static void remove_row(AppResults *self, int position)
{
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->list, position);
    if (row)
        gtk_list_box_remove(self->list, GTK_WIDGET(row));
}

void app_results_show(AppResults *self, const GPtrArray *labels, bool put_back)
{
    gtk_label_set_text(self->placeholder, put_back ? VIEW_NOBODY_OUT : VIEW_NO_HISTORY);
    guint same = 0;
    while (same < MIN(labels->len, self->shown->len) &&
           g_str_equal(labels->pdata[same], self->shown->pdata[same]))
        same++;
    if (same < self->shown->len) {
        for (same = 0; gtk_list_box_get_row_at_index(self->list, 0);)
            remove_row(self, 0);
        g_ptr_array_set_size(self->shown, 0);
    }
    for (guint i = same; i < labels->len; i++) {
        g_ptr_array_add(self->shown, g_strdup(labels->pdata[i]));
        if (labels->len - i <= VIEW_SPINNER_MOST_ROWS)
            gtk_list_box_prepend(self->list, create_row(labels->pdata[i], i, put_back));
        remove_row(self, VIEW_SPINNER_MOST_ROWS);
    }
}

static void finalize(GObject *object)
{
    g_ptr_array_unref(APP_RESULTS(object)->shown);
    G_OBJECT_CLASS(app_results_parent_class)->finalize(object);
}

static void app_results_class_init(AppResultsClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/tessera/Tessera/spinner/panel/results.ui");
    gtk_widget_class_bind_template_child(widget, AppResults, list);
    gtk_widget_class_bind_template_child(widget, AppResults, placeholder);
}

static void app_results_init(AppResults *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->shown = g_ptr_array_new_with_free_func(g_free);
}
