#include "spinner/entries.h"

#include "spinner/raffle.h"
#include "view/host.h"
#include "view/wording/sentence.h"
#include "widgets/dialogs.h"

enum {
    TYPING_PAUSE_MS = 250,
};

struct _AppEntries {
    AdwBin parent;
    GtkTextView *view;
    GtkTextBuffer *buffer;
    GtkWidget *placeholder;
    AppListFile *file;
    GtkLabel *remarks;
    GtkExpander *expander;
    AppReadingChoices *choices;
    guint pending;
};

G_DEFINE_FINAL_TYPE(AppEntries, app_entries, ADW_TYPE_BIN)

static guint changed_signal;

static const struct {
    const char *key;
    size_t offset;
} reading_keys[] = {
    {"labels", offsetof(AppReading, labels)},           {"joined", offsetof(AppReading, joined)},
    {"weights", offsetof(AppReading, weights)},         {"skip", offsetof(AppReading, skip)},
    {"whole-lines", offsetof(AppReading, whole_lines)},
};

char *app_entries_text(AppEntries *self, AppReading *reading)
{
    char *text = NULL;
    g_object_get(self->buffer, "text", &text, NULL);
    *reading = app_reading_choices_get(self->choices);
    return text;
}

static void show_remarks(AppEntries *self, const char *text, bool is_fault)
{
    gtk_label_set_text(self->remarks, text);
    gtk_widget_set_visible(GTK_WIDGET(self->remarks), *text != '\0');
    gtk_widget_set_css_classes(GTK_WIDGET(self->remarks),
                               (const char *[]){"remarks", is_fault ? "fault" : "note", NULL});
}

TsrWheel *app_entries_read(AppEntries *self)
{
    AppReading reading;
    g_autofree char *text = app_entries_text(self, &reading);
    view_set_setting(APP_SPINNER_SETTINGS, "entries", text);
    for (size_t i = 0; i < G_N_ELEMENTS(reading_keys); i++)
        view_set_number_setting(APP_SPINNER_SETTINGS, reading_keys[i].key,
                                (int)G_STRUCT_MEMBER(guint, &reading, reading_keys[i].offset));
    TsrError error;
    TsrWheelList *list = tsr_wheel_list_new(text, strlen(text), NULL, &error);
    TsrWheel *wheel = list ? app_reading_choices_read(self->choices, list, &error) : NULL;
    if (wheel) {
        g_autofree char *remarks = app_list_remarks(list);
        show_remarks(self, remarks, false);
    } else if (!*g_strstrip(text)) {
        show_remarks(self, "", false);
        wheel = tsr_wheel_new();
    } else {
        g_autofree char *sentence = view_sentence(error.message);
        show_remarks(self, sentence, true);
        if (list && tsr_wheel_list_column(list, 1))
            gtk_expander_set_expanded(self->expander, TRUE);
    }
    tsr_wheel_list_free(list);
    return wheel;
}

bool app_entries_has_remarks(AppEntries *self)
{
    return *gtk_label_get_text(self->remarks) || gtk_widget_get_visible(GTK_WIDGET(self->file));
}

AppListFile *app_entries_file(AppEntries *self)
{
    return self->file;
}

void app_entries_flush(AppEntries *self)
{
    if (!self->pending)
        return;
    g_clear_handle_id(&self->pending, g_source_remove);
    g_signal_emit(self, changed_signal, 0);
}

static gboolean end_pause(gpointer self)
{
    app_entries_flush(self);
    return G_SOURCE_REMOVE;
}

static void note_change(AppEntries *self)
{
    bool empty = gtk_text_buffer_get_char_count(self->buffer) == 0;
    gtk_widget_set_visible(self->placeholder, empty);
    g_clear_handle_id(&self->pending, g_source_remove);
    self->pending = g_timeout_add(TYPING_PAUSE_MS, end_pause, self);
}

/* Choices belong to one list, so they go when all of it does, as on Select All and Paste. */
static void note_edit(AppEntries *self)
{
    app_list_file_forget(self->file);
    if (gtk_text_buffer_get_char_count(self->buffer) == 0)
        app_reading_choices_set(self->choices, (AppReading){0});
    note_change(self);
}

void app_entries_replace(AppEntries *self, const char *text, AppReading reading)
{
    gtk_text_buffer_set_text(self->buffer, text, -1);
    GtkTextIter start;
    gtk_text_buffer_get_start_iter(self->buffer, &start);
    gtk_text_buffer_place_cursor(self->buffer, &start);
    app_reading_choices_set(self->choices, reading);
    gtk_expander_set_expanded(self->expander, FALSE);
    note_change(self);
}

void app_entries_focus(AppEntries *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->view));
}

static void dispose(GObject *object)
{
    g_clear_handle_id(&APP_ENTRIES(object)->pending, g_source_remove);
    G_OBJECT_CLASS(app_entries_parent_class)->dispose(object);
}

static void app_entries_class_init(AppEntriesClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    g_type_ensure(app_list_file_get_type());
    g_type_ensure(app_reading_choices_get_type());
    gtk_widget_class_set_template_from_resource(widget, "/org/tessera/Tessera/spinner/entries.ui");
    gtk_widget_class_bind_template_child(widget, AppEntries, view);
    gtk_widget_class_bind_template_child(widget, AppEntries, buffer);
    gtk_widget_class_bind_template_child(widget, AppEntries, placeholder);
    gtk_widget_class_bind_template_child(widget, AppEntries, file);
    gtk_widget_class_bind_template_child(widget, AppEntries, remarks);
    gtk_widget_class_bind_template_child(widget, AppEntries, expander);
    gtk_widget_class_bind_template_child(widget, AppEntries, choices);
    gtk_widget_class_bind_template_callback(widget, note_change);
    gtk_widget_class_bind_template_callback(widget, note_edit);
    changed_signal = g_signal_new("changed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void app_entries_init(AppEntries *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    AppReading reading;
    for (size_t i = 0; i < G_N_ELEMENTS(reading_keys); i++)
        G_STRUCT_MEMBER(guint, &reading, reading_keys[i].offset) =
            (guint)view_number_setting(APP_SPINNER_SETTINGS, reading_keys[i].key, 0);
    g_autoptr(TsrWheel) classic = tsr_wheel_new_classic();
    char *classic_text = tsr_wheel_to_text(classic);
    g_autofree char *text = view_setting(APP_SPINNER_SETTINGS, "entries", classic_text);
    tsr_free(classic_text);
    app_entries_replace(self, text, reading);
}
