#include "spinner/list/table-rows.h"

struct _AppTableRows {
    AdwBin parent;
    GtkWidget *list;
    GtkStringList *places; /* an empty item for each row */
    GPtrArray *items;      /* the list's GtkListItems that are bound */
    ViewSpinner *session;
    bool updating;
};

G_DEFINE_FINAL_TYPE(AppTableRows, app_table_rows, ADW_TYPE_BIN)

static size_t count_rows(AppTableRows *self)
{
    const ViewTable *table = view_entries_table(view_spinner_entries(self->session));
    return table ? view_table_count(table) : 0;
}

static void show_row(void *item, void *data)
{
    AppTableRows *self = data;
    guint index = gtk_list_item_get_position(item);
    if (index >= count_rows(self))
        return;
    g_auto(ViewTableRow) row = view_spinner_table_row(self->session, index);
    GtkWidget *tick = gtk_list_item_get_child(item);
    GtkWidget *cell =
        gtk_widget_get_first_child(gtk_check_button_get_child(GTK_CHECK_BUTTON(tick)));
    const char *texts[] = {row.label, row.weight, row.chance};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++, cell = gtk_widget_get_next_sibling(cell)) {
        gtk_label_set_text(GTK_LABEL(cell), texts[i]);
        gtk_widget_set_visible(cell, *texts[i] != '\0');
    }
    self->updating = true;
    gtk_check_button_set_active(GTK_CHECK_BUTTON(tick), row.is_ticked);
    self->updating = false;
    gtk_widget_set_sensitive(tick, row.can_tick);
    gtk_accessible_update_property(GTK_ACCESSIBLE(tick), GTK_ACCESSIBLE_PROPERTY_LABEL, row.label,
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, row.chance, -1);
}

static void take_tick(GtkCheckButton *tick, GtkListItem *item)
{
    GtkWidget *rows = gtk_widget_get_ancestor(GTK_WIDGET(tick), app_table_rows_get_type());
    AppTableRows *self = APP_TABLE_ROWS(rows);
    if (self && !self->updating)
        view_spinner_tick_row(self->session, gtk_list_item_get_position(item),
                              gtk_check_button_get_active(tick));
}

static GtkWidget *add_cell(GtkWidget *cells, float align, int width)
{
    GtkWidget *cell = g_object_new(GTK_TYPE_LABEL, "xalign", align, "width-chars", width,
                                   "max-width-chars", 12, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    gtk_box_append(GTK_BOX(cells), cell);
    return cell;
}

static void set_up_item(AppTableRows *self, GtkListItem *item)
{
    GtkWidget *cells = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    gtk_widget_set_hexpand(add_cell(cells, 0, 6), TRUE);
    gtk_widget_add_css_class(add_cell(cells, 1, 3), "numeric");
    gtk_widget_add_css_class(add_cell(cells, 1, 6), "numeric");
    GtkWidget *tick = g_object_new(GTK_TYPE_CHECK_BUTTON, "child", cells, NULL);
    g_signal_connect(tick, "toggled", G_CALLBACK(take_tick), item);
    gtk_list_item_set_activatable(item, FALSE);
    gtk_list_item_set_child(item, tick);
}

static void bind_item(AppTableRows *self, GtkListItem *item)
{
    g_ptr_array_add(self->items, item);
    show_row(item, self);
}

static void unbind_item(AppTableRows *self, GtkListItem *item)
{
    g_ptr_array_remove_fast(self->items, item);
}

static void make_places(AppTableRows *self, size_t count)
{
    g_autofree const char **blanks = g_new0(const char *, count + 1);
    for (size_t i = 0; i < count; i++)
        blanks[i] = "";
    GListModel *places = G_LIST_MODEL(self->places);
    gtk_string_list_splice(self->places, 0, g_list_model_get_n_items(places), NULL);
    gtk_string_list_splice(self->places, 0, 0, blanks);
}

void app_table_rows_show(AppTableRows *self, ViewSpinner *session, bool is_new)
{
    self->session = session;
    if (is_new || count_rows(self) != g_list_model_get_n_items(G_LIST_MODEL(self->places)))
        make_places(self, count_rows(self));
    else
        g_ptr_array_foreach(self->items, show_row, self);
}

bool app_table_rows_focus(AppTableRows *self)
{
    return count_rows(self) > 0 && (gtk_widget_get_focus_child(self->list) ||
                                    gtk_widget_child_focus(self->list, GTK_DIR_TAB_FORWARD));
}

/* GTK 4.8 would take Tab through every row. */
static gboolean focus(GtkWidget *widget, GtkDirectionType direction)
{
    bool is_tab = direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD;
    if (is_tab && gtk_widget_get_focus_child(widget))
        return FALSE;
    return GTK_WIDGET_CLASS(app_table_rows_parent_class)->focus(widget, direction);
}

static void finalize(GObject *object)
{
    g_ptr_array_unref(APP_TABLE_ROWS(object)->items);
    G_OBJECT_CLASS(app_table_rows_parent_class)->finalize(object);
}

static void app_table_rows_class_init(AppTableRowsClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    GTK_WIDGET_CLASS(class)->focus = focus;
}

static void app_table_rows_init(AppTableRows *self)
{
    self->items = g_ptr_array_new();
    self->places = gtk_string_list_new(NULL);
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect_object(factory, "setup", G_CALLBACK(set_up_item), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(factory, "bind", G_CALLBACK(bind_item), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(factory, "unbind", G_CALLBACK(unbind_item), self, G_CONNECT_SWAPPED);
    GtkNoSelection *model = gtk_no_selection_new(G_LIST_MODEL(self->places));
    self->list = gtk_list_view_new(GTK_SELECTION_MODEL(model), factory);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   "Table of entries", -1);
    adw_bin_set_child(ADW_BIN(self),
                      g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                   "min-content-height", 64, "child", self->list, NULL));
}
