#include "spinner/list/table.h"

#include "spinner/list/menus.h"
#include "spinner/list/table-rows.h"

struct _AppTable {
    AdwBin parent;
    GtkWidget *names;
    GtkDropDown *labels;
    GtkDropDown *joined;
    GtkWidget *weighing;
    GtkDropDown *weights;
    GtkCheckButton *all;
    GtkLabel *tally;
    AppTableRows *rows;
    ViewSpinner *session;
    bool updating;
};

G_DEFINE_FINAL_TYPE(AppTable, app_table, ADW_TYPE_BIN)

static void show_columns(AppTable *self, const ViewEntries *entries)
{
    app_offer_items(self->labels, 1, entries->columns);
    app_offer_items(self->joined, 1, entries->columns);
    app_offer_items(self->weights, 2, entries->columns);
    gtk_drop_down_set_selected(self->labels, entries->shown.labels);
    gtk_drop_down_set_selected(self->joined, entries->shown.joined);
    gtk_drop_down_set_selected(self->weights, entries->shown.weights);
    gtk_widget_set_sensitive(GTK_WIDGET(self->joined), view_reading_can_join(entries->shown));
    bool has_choice = view_table_has_choice(view_entries_table(entries));
    gtk_widget_set_visible(self->names, has_choice);
    gtk_widget_set_visible(self->weighing, has_choice);
}

static void show_ticks(AppTable *self, const ViewTable *table)
{
    bool is_all = view_table_is_all_ticked(table);
    gtk_check_button_set_active(self->all, is_all);
    gtk_check_button_set_inconsistent(self->all, !is_all && view_table_ticked(table) > 0);
    gtk_widget_set_sensitive(GTK_WIDGET(self->all), view_table_count(table) > 0);
    /* With no rows, the message that asks for a column stands right under the menus. */
    gtk_widget_set_visible(GTK_WIDGET(self->rows), view_table_count(table) > 0);
    g_autofree char *tally = view_table_tally(table);
    gtk_label_set_text(self->tally, tally);
}

void app_table_show(AppTable *self, ViewSpinner *session, unsigned what)
{
    self->session = session;
    const ViewEntries *entries = view_spinner_entries(session);
    const ViewTable *table = view_entries_table(entries);
    gtk_widget_set_visible(GTK_WIDGET(self), table != NULL);
    if (table && (what & VIEW_SPINNER_REMARKS)) {
        self->updating = true;
        show_columns(self, entries);
        show_ticks(self, table);
        self->updating = false;
    }
    if (what & (VIEW_SPINNER_TEXT | VIEW_SPINNER_REMARKS | VIEW_SPINNER_RAFFLE))
        app_table_rows_show(self->rows, session, what & VIEW_SPINNER_TEXT);
}

void app_table_focus(AppTable *self)
{
    if (!app_table_rows_focus(self->rows))
        gtk_widget_grab_focus(GTK_WIDGET(self->labels));
}

static void take_columns(AppTable *self)
{
    if (self->updating)
        return;
    ViewReading reading = view_spinner_entries(self->session)->shown;
    reading.labels = gtk_drop_down_get_selected(self->labels);
    reading.joined = gtk_drop_down_get_selected(self->joined);
    reading.weights = gtk_drop_down_get_selected(self->weights);
    view_spinner_choose_reading(self->session, reading);
}

static void take_all(AppTable *self)
{
    if (!self->updating)
        view_spinner_tick_all_rows(self->session, gtk_check_button_get_active(self->all));
}

static void app_table_class_init(AppTableClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    g_type_ensure(app_table_rows_get_type());
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/tessera/Tessera/spinner/list/table.ui");
    gtk_widget_class_bind_template_child(widget, AppTable, names);
    gtk_widget_class_bind_template_child(widget, AppTable, labels);
    gtk_widget_class_bind_template_child(widget, AppTable, joined);
    gtk_widget_class_bind_template_child(widget, AppTable, weighing);
    gtk_widget_class_bind_template_child(widget, AppTable, weights);
    gtk_widget_class_bind_template_child(widget, AppTable, all);
    gtk_widget_class_bind_template_child(widget, AppTable, tally);
    gtk_widget_class_bind_template_child(widget, AppTable, rows);
    gtk_widget_class_bind_template_callback(widget, take_columns);
    gtk_widget_class_bind_template_callback(widget, take_all);
}

static void app_table_init(AppTable *self)
{
    self->updating = true;
    gtk_widget_init_template(GTK_WIDGET(self));
    app_name_menu(self->labels, "Labels");
    app_name_menu(self->joined, "Joined with");
    app_name_menu(self->weights, "Weights");
    self->updating = false;
}
