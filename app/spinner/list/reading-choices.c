#include "spinner/list/reading-choices.h"

#include "platform/accessibility.h"

struct _AppReadingChoices {
    AdwBin parent;
    GtkDropDown *labels;
    GtkDropDown *joined;
    GtkDropDown *weights;
    GtkDropDown *skip;
    GtkCheckButton *whole_lines;
    char **offered; /* the columns in the menus */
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

/* Replaces all but the first `keep` items. */
static void offer(GtkDropDown *menu, guint keep, char **items)
{
    GListModel *model = gtk_drop_down_get_model(menu);
    gtk_string_list_splice(GTK_STRING_LIST(model), keep, g_list_model_get_n_items(model) - keep,
                           (const char *const *)items);
}

static void offer_columns(AppReadingChoices *self, char **columns)
{
    if (self->offered &&
        g_strv_equal((const char *const *)columns, (const char *const *)self->offered))
        return;
    g_strfreev(self->offered);
    self->offered = g_strdupv(columns);
    offer(self->labels, 1, columns);
    offer(self->joined, 1, columns);
    offer(self->weights, 2, columns);
}

void app_reading_choices_show(AppReadingChoices *self, const ViewEntries *entries)
{
    ViewReading reading = entries->reading;
    self->updating = true;
    offer_columns(self, entries->columns);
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

static void finalize(GObject *object)
{
    g_strfreev(APP_READING_CHOICES(object)->offered);
    G_OBJECT_CLASS(app_reading_choices_parent_class)->finalize(object);
}

static void app_reading_choices_class_init(AppReadingChoicesClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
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

/* The focus goes to a button inside, which does not take the drop-down's name. */
static void name_menu(GtkDropDown *menu, const char *name)
{
    app_name_control(gtk_widget_get_first_child(GTK_WIDGET(menu)), name);
}

static void app_reading_choices_init(AppReadingChoices *self)
{
    self->updating = true;
    gtk_widget_init_template(GTK_WIDGET(self));
    name_menu(self->labels, "Labels");
    name_menu(self->joined, "Joined with");
    name_menu(self->weights, "Weights");
    name_menu(self->skip, "Skip at the top");
    g_auto(GStrv) skips = view_reading_skips();
    offer(self->skip, 2, skips);
    self->updating = false;
}
