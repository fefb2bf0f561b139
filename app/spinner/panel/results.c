#include "spinner/panel/results.h"

#include "platform/accessibility.h"
#include "view/spinner/wording.h"

struct _AppResults {
    AdwBin parent;
    GtkListBox *list;
    GtkLabel *placeholder;
    GtkLabel *footnote;
};

G_DEFINE_FINAL_TYPE(AppResults, app_results, ADW_TYPE_BIN)

typedef size_t (*EachFunc)(const ViewSpinner *session, ViewTurnFunc add_row, void *data);
typedef GtkWidget *(*RowFunc)(const ViewTurnRow *turn);

static GtkWidget *create_faint_label(const char *text)
{
    return g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 1.0, "css-classes",
                        (const char *[]){"dim-label", "numeric", NULL}, NULL);
}

static GtkBox *create_line(const ViewTurnRow *turn)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10));
    gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", turn->label, "xalign", 0.0, "hexpand",
                                     TRUE, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL));
    if (*turn->detail) {
        GtkWidget *detail = create_faint_label(turn->detail);
        gtk_widget_add_css_class(detail, "caption");
        gtk_box_append(box, detail);
    }
    return box;
}

static GtkWidget *create_win_row(const ViewTurnRow *turn)
{
    GtkBox *line = create_line(turn);
    gtk_widget_set_margin_end(GTK_WIDGET(line), 8);
    g_autofree char *number = g_strdup_printf("%zu", turn->number);
    GtkWidget *counter = create_faint_label(number);
    gtk_label_set_width_chars(GTK_LABEL(counter), 2);
    gtk_box_prepend(line, counter);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", line, "activatable", FALSE, NULL);
    g_autofree char *name = view_history_row_name(turn->number - 1, turn->label);
    app_name_control(row, name);
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   turn->detail, -1);
    return row;
}

static GtkWidget *create_out_row(const ViewTurnRow *turn)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "icon-name", "edit-undo-symbolic", "tooltip-text", "Put Back",
                     "has-frame", FALSE, "focus-on-click", FALSE, NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", turn->label);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "panel.bring-back");
    g_autofree char *name = view_put_back_name(turn->label);
    app_name_control(button, name);
    GtkBox *line = create_line(turn);
    gtk_box_append(line, button);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", line, "activatable", FALSE,
                                  "focusable", FALSE, NULL);
    app_name_control(row, turn->label);
    return row;
}

/* Rows are slow to make, and one may hold the focus, so those that are still true are kept. */
typedef struct {
    GtkListBox *list;
    RowFunc create_row;
    GHashTable *unclaimed; /* the old rows, by what they say */
    int count;
} Update;

static void place_row(const ViewTurnRow *turn, void *data)
{
    Update *update = data;
    g_autofree char *key = g_strdup_printf("%zu\n%s\n%s", turn->number, turn->label, turn->detail);
    GtkWidget *row = g_hash_table_lookup(update->unclaimed, key);
    if (row) {
        g_hash_table_remove(update->unclaimed, key);
    } else {
        row = update->create_row(turn);
        g_object_set_data_full(G_OBJECT(row), "key", g_steal_pointer(&key), g_free);
        gtk_list_box_prepend(update->list, row);
    }
    g_object_set_data(G_OBJECT(row), "rank", GINT_TO_POINTER(++update->count));
}

static int newest_first(GtkListBoxRow *one, GtkListBoxRow *other, gpointer unused)
{
    return GPOINTER_TO_INT(g_object_get_data(G_OBJECT(other), "rank")) -
           GPOINTER_TO_INT(g_object_get_data(G_OBJECT(one), "rank"));
}

static void show(AppResults *self, const ViewSpinner *session, EachFunc each, RowFunc create_row)
{
    g_autoptr(GHashTable) unclaimed = g_hash_table_new(g_str_hash, g_str_equal);
    GtkListBoxRow *row = NULL;
    for (int i = 0; (row = gtk_list_box_get_row_at_index(self->list, i)); i++)
        g_hash_table_insert(unclaimed, g_object_get_data(G_OBJECT(row), "key"), row);
    size_t more = each(session, place_row, &(Update){self->list, create_row, unclaimed});
    g_autoptr(GList) stale = g_hash_table_get_values(unclaimed);
    for (const GList *item = stale; item; item = item->next)
        gtk_list_box_remove(self->list, item->data);
    gtk_list_box_invalidate_sort(self->list);

    g_autofree char *rest = view_more_rows(more);
    gtk_label_set_text(self->footnote, rest);
    gtk_widget_set_visible(GTK_WIDGET(self->footnote), more > 0);
}

void app_results_show_history(AppResults *self, const ViewSpinner *session)
{
    gtk_label_set_text(self->placeholder, VIEW_NO_HISTORY);
    show(self, session, view_spinner_each_win, create_win_row);
}

void app_results_show_out(AppResults *self, const ViewSpinner *session)
{
    gtk_label_set_text(self->placeholder, VIEW_NOBODY_OUT);
    show(self, session, view_spinner_each_out, create_out_row);
}

static void app_results_class_init(AppResultsClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/tessera/Tessera/spinner/panel/results.ui");
    gtk_widget_class_bind_template_child(widget, AppResults, list);
    gtk_widget_class_bind_template_child(widget, AppResults, placeholder);
    gtk_widget_class_bind_template_child(widget, AppResults, footnote);
}

static void app_results_init(AppResults *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_list_box_set_sort_func(self->list, newest_first, NULL, NULL);
}
