#include "spinner/reading-choices.h"

#include "platform/accessibility.h"

enum {
    MOST_LINES_SKIPPED = 10,
};

struct _AppReadingChoices {
    AdwBin parent;
    GtkDropDown *labels;
    GtkDropDown *joined;
    GtkDropDown *weights;
    GtkDropDown *skip;
    GtkCheckButton *whole_lines;
    AppReading reading;
    char *offered; /* the columns in the menus, one to a line */
    bool updating;
};

G_DEFINE_FINAL_TYPE(AppReadingChoices, app_reading_choices, ADW_TYPE_BIN)

static guint changed_signal;

static void show_reading(AppReadingChoices *self)
{
    self->updating = true;
    gtk_drop_down_set_selected(self->labels, self->reading.labels);
    gtk_drop_down_set_selected(self->joined, self->reading.joined);
    gtk_drop_down_set_selected(self->weights, self->reading.weights);
    gtk_drop_down_set_selected(self->skip, self->reading.skip);
    gtk_check_button_set_active(self->whole_lines, self->reading.whole_lines != 0);
    gtk_widget_set_sensitive(GTK_WIDGET(self->labels), !self->reading.whole_lines);
    gtk_widget_set_sensitive(GTK_WIDGET(self->weights), !self->reading.whole_lines);
    gtk_widget_set_sensitive(GTK_WIDGET(self->joined),
                             !self->reading.whole_lines && self->reading.labels > 0);
    self->updating = false;
}

static void take_choice(AppReadingChoices *self)
{
    if (self->updating)
        return;
    self->reading = (AppReading){
        gtk_drop_down_get_selected(self->labels),       gtk_drop_down_get_selected(self->joined),
        gtk_drop_down_get_selected(self->weights),      gtk_drop_down_get_selected(self->skip),
        gtk_check_button_get_active(self->whole_lines),
    };
    g_signal_emit(self, changed_signal, 0);
}

AppReading app_reading_choices_get(AppReadingChoices *self)
{
    return self->reading;
}

void app_reading_choices_set(AppReadingChoices *self, AppReading reading)
{
    self->reading = reading;
}

/* Replaces all but the first `keep` items. */
static void offer(GtkDropDown *menu, guint keep, char **items)
{
    GListModel *model = gtk_drop_down_get_model(menu);
    gtk_string_list_splice(GTK_STRING_LIST(model), keep, g_list_model_get_n_items(model) - keep,
                           (const char *const *)items);
}

static void offer_columns(AppReadingChoices *self, const TsrWheelList *list)
{
    g_autoptr(GString) columns = g_string_new(NULL);
    size_t chosen =
        MAX(MAX(self->reading.labels, self->reading.joined), MAX(self->reading.weights, 1) - 1);
    for (size_t i = 0; tsr_wheel_list_column(list, i) || i < MIN(chosen, 1000); i++)
        g_string_append_printf(columns, "%s%zu: %s", i ? "\n" : "", i + 1,
                               tsr_wheel_list_column(list, i) ? tsr_wheel_list_column(list, i)
                                                              : "");
    if (g_strcmp0(columns->str, self->offered) == 0)
        return;
    g_free(self->offered);
    self->offered = g_strdup(columns->str);
    g_auto(GStrv) items = g_strsplit(columns->str, "\n", -1);
    self->updating = true;
    offer(self->labels, 1, items);
    offer(self->joined, 1, items);
    offer(self->weights, 2, items);
    self->updating = false;
}

TsrWheel *app_reading_choices_read(AppReadingChoices *self, TsrWheelList *list, TsrError *error)
{
    const AppReading *reading = &self->reading;
    g_autofree char *labels = reading->joined
                                  ? g_strdup_printf("%u+%u", reading->labels, reading->joined)
                                  : g_strdup_printf("%u", reading->labels);
    g_autofree char *weights = g_strdup_printf("%u", reading->weights - 1);
    if (reading->labels && !reading->whole_lines)
        tsr_wheel_list_set_labels(list, labels);
    if (reading->weights && !reading->whole_lines)
        tsr_wheel_list_set_weights(list, reading->weights == 1 ? "none" : weights);
    if (reading->skip)
        tsr_wheel_list_set_skip(list, reading->skip - 1);
    tsr_wheel_list_set_whole_lines(list, reading->whole_lines);
    TsrWheel *wheel = tsr_wheel_list_read(list, error);
    offer_columns(self, list);
    show_reading(self);
    return wheel;
}

static void finalize(GObject *object)
{
    g_free(APP_READING_CHOICES(object)->offered);
    G_OBJECT_CLASS(app_reading_choices_parent_class)->finalize(object);
}

static void app_reading_choices_class_init(AppReadingChoicesClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/tessera/Tessera/spinner/reading-choices.ui");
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
    for (int lines = 1; lines <= MOST_LINES_SKIPPED; lines++)
        gtk_string_list_take(GTK_STRING_LIST(gtk_drop_down_get_model(self->skip)),
                             g_strdup_printf("%d %s", lines, lines == 1 ? "line" : "lines"));
    self->updating = false;
}
