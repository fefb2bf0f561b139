#include "spinner/list/reading-choices.h"

#include "spinner/list/menus.h"

struct _AppReadingChoices {
    AdwBin parent;
    GtkDropDown *labels;
    GtkDropDown *joined;
    GtkDropDown *weights;
    GtkDropDown *skip;
    GtkCheckButton *whole_lines;
    bool updating;
};

G_DEFINE_FINAL_TYPE(AppReadingChoices, app_reading_choices, ADW_TYPE_BIN)

static guint changed_signal;

static void take_choice(AppReadingChoices *self)
{
    if (!self->updating)
        g_signal_emit(self, changed_signal, 0);
}

ViewReading app_reading_choices_get(AppReadingChoices *self)
{
    return (ViewReading){
        gtk_drop_down_get_selected(self->labels),       gtk_drop_down_get_selected(self->joined),
        gtk_drop_down_get_selected(self->weights),      gtk_drop_down_get_selected(self->skip),
        gtk_check_button_get_active(self->whole_lines),
    };
}

/* A table has those menus for its headings. */
static void show_columns(AppReadingChoices *self, bool shows)
{
    GtkDropDown *menus[] = {self->labels, self->joined, self->weights};
    for (size_t i = 0; i < G_N_ELEMENTS(menus); i++) {
        gtk_widget_set_visible(GTK_WIDGET(menus[i]), shows);
        gtk_widget_set_visible(gtk_widget_get_prev_sibling(GTK_WIDGET(menus[i])), shows);
    }
}

void app_reading_choices_show(AppReadingChoices *self, const ViewEntries *entries)
{
    ViewReading reading = entries->shown;
    self->updating = true;
    show_columns(self, !view_entries_table(entries));
    app_offer_items(self->labels, 1, entries->columns);
    app_offer_items(self->joined, 1, entries->columns);
    app_offer_items(self->weights, 2, entries->columns);
    gtk_drop_down_set_selected(self->labels, reading.labels);
    gtk_drop_down_set_selected(self->joined, reading.joined);
    gtk_drop_down_set_selected(self->weights, reading.weights);
    gtk_drop_down_set_selected(self->skip, reading.skip);
    gtk_check_button_set_active(self->whole_lines, reading.whole_lines);
    gtk_widget_set_sensitive(GTK_WIDGET(self->labels), view_reading_can_choose_columns(reading));
    gtk_widget_set_sensitive(GTK_WIDGET(self->weights), view_reading_can_choose_columns(reading));
    gtk_widget_set_sensitive(GTK_WIDGET(self->joined), view_reading_can_join(reading));
    self->updating = false;
}

static void app_reading_choices_class_init(AppReadingChoicesClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(
        widget, "/org/tessera/Tessera/spinner/list/reading-choices.ui");
    gtk_widget_class_bind_template_child(widget, AppReadingChoices, labels);
    gtk_widget_class_bind_template_child(widget, AppReadingChoices, joined);
    gtk_widget_class_bind_template_child(widget, AppReadingChoices, weights);
    gtk_widget_class_bind_template_child(widget, AppReadingChoices, skip);
    gtk_widget_class_bind_template_child(widget, AppReadingChoices, whole_lines);
    gtk_widget_class_bind_template_callback(widget, take_choice);
    changed_signal = g_signal_new("changed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void app_reading_choices_init(AppReadingChoices *self)
{
    self->updating = true;
    gtk_widget_init_template(GTK_WIDGET(self));
    app_name_menu(self->labels, "Labels");
    app_name_menu(self->joined, "Joined with");
    app_name_menu(self->weights, "Weights");
    app_name_menu(self->skip, "Skip at the top");
    g_auto(GStrv) skips = view_reading_skips();
    app_offer_items(self->skip, 2, skips);
    self->updating = false;
}
