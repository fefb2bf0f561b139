#include "spinner/sealed/rows.h"

#include "platform/accessibility.h"
#include "view/spinner/wording.h"

struct _AppSealedRows {
    AdwBin parent;
    GtkListBox *list;
    GPtrArray *keys; /* all that each row says */
    guint given;     /* since the last finish */
};

G_DEFINE_FINAL_TYPE(AppSealedRows, app_sealed_rows, ADW_TYPE_BIN)

static GtkWidget *create_row(const ViewSealedRow *row)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12));
    gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", row->label, "xalign", 0.0, "hexpand",
                                     TRUE, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                     "max-width-chars", 1, NULL));
    gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", row->detail, "css-classes",
                                     (const char *[]){"detail", "numeric", NULL}, NULL));
    GtkWidget *widget =
        g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", row->id != NULL, NULL);
    if (row->has_won)
        gtk_widget_add_css_class(widget, "winner");
    if (row->id) {
        gtk_actionable_set_action_target(GTK_ACTIONABLE(widget), "s", row->id);
        gtk_actionable_set_action_name(GTK_ACTIONABLE(widget), "sealed.earlier");
    }
    g_autofree char *name = g_strconcat(row->label, *row->detail ? ", " : "", row->detail, NULL);
    app_name_control(widget, name);
    return widget;
}

static void remove_the_rest(AppSealedRows *self)
{
    for (guint i = self->keys->len; i > self->given; i--)
        gtk_list_box_remove(self->list,
                            GTK_WIDGET(gtk_list_box_get_row_at_index(self->list, (int)i - 1)));
    g_ptr_array_set_size(self->keys, (int)self->given);
}

void app_sealed_rows_add(const ViewSealedRow *row, void *rows)
{
    AppSealedRows *self = rows;
    g_autofree char *key = g_strjoin("\n", row->label, row->detail, row->id, NULL);
    if (self->given == self->keys->len || !g_str_equal(key, self->keys->pdata[self->given])) {
        remove_the_rest(self);
        gtk_list_box_append(self->list, create_row(row));
        g_ptr_array_add(self->keys, g_steal_pointer(&key));
    }
    self->given++;
}

void app_sealed_rows_finish(AppSealedRows *self, size_t more)
{
    if (more > 0) {
        g_autofree char *text = view_more_rows(more);
        app_sealed_rows_add(&(ViewSealedRow){NULL, text, ""}, self);
    }
    remove_the_rest(self);
    gtk_widget_set_visible(GTK_WIDGET(self), self->given > 0);
    self->given = 0;
}

static void finalize(GObject *object)
{
    g_ptr_array_unref(APP_SEALED_ROWS(object)->keys);
    G_OBJECT_CLASS(app_sealed_rows_parent_class)->finalize(object);
}

static void app_sealed_rows_class_init(AppSealedRowsClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void app_sealed_rows_init(AppSealedRows *self)
{
    self->keys = g_ptr_array_new_with_free_func(g_free);
    self->list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE,
                              "css-classes", (const char *[]){"boxed-list", NULL}, NULL);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->list));
}
