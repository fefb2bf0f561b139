#include "spinner/list/entries.h"

#include "platform/accessibility.h"
#include "spinner/list/list-file.h"
#include "spinner/list/reading-choices.h"
#include "spinner/list/table.h"
#include "view/spinner/list/arrival.h"

struct _AppEntries {
    AdwBin parent;
    AppTable *table;
    GtkTextView *view;
    GtkTextBuffer *buffer;
    GtkWidget *placeholder;
    AppListFile *file;
    GtkLabel *remarks;
    GtkExpander *expander;
    AppReadingChoices *choices;
    ViewSpinner *session;
    guint pause;
    bool updating;
};

G_DEFINE_FINAL_TYPE(AppEntries, app_entries, ADW_TYPE_BIN)

static void show_text(AppEntries *self, const ViewEntries *entries)
{
    const char *title = view_entries_choices_title(entries);
    gtk_expander_set_label(self->expander, title);
    app_name_control(GTK_WIDGET(self->expander), title);
    self->updating = true;
    gtk_text_buffer_set_text(self->buffer, view_entries_table(entries) ? "" : entries->text, -1);
    self->updating = false;
    GtkTextIter start;
    gtk_text_buffer_get_start_iter(self->buffer, &start);
    gtk_text_buffer_place_cursor(self->buffer, &start);
    gtk_expander_set_expanded(self->expander, FALSE);
}

static void show_remarks(AppEntries *self, const ViewEntries *entries)
{
    gtk_label_set_text(self->remarks, entries->remarks);
    gtk_widget_set_visible(GTK_WIDGET(self->remarks), *entries->remarks != '\0');
    gtk_widget_set_css_classes(
        GTK_WIDGET(self->remarks),
        (const char *[]){"remarks", entries->has_fault ? "fault" : "note", NULL});
    app_reading_choices_show(self->choices, entries);
    if (entries->needs_choices)
        gtk_expander_set_expanded(self->expander, TRUE);
}

static gboolean end_pause(gpointer data)
{
    AppEntries *self = data;
    self->pause = 0;
    view_spinner_read_edits(self->session);
    return G_SOURCE_REMOVE;
}

void app_entries_show(AppEntries *self, ViewSpinner *session, unsigned what)
{
    self->session = session;
    const ViewEntries *entries = view_spinner_entries(session);
    if (what & VIEW_SPINNER_TEXT)
        show_text(self, entries);
    app_table_show(self->table, session, what);
    if (what & (VIEW_SPINNER_FILE | VIEW_SPINNER_REMARKS))
        app_list_file_show(self->file, entries->file, what & VIEW_SPINNER_FILE);
    if (what & VIEW_SPINNER_REMARKS)
        show_remarks(self, entries);
    if (what & VIEW_SPINNER_AWAIT_PAUSE) {
        g_clear_handle_id(&self->pause, g_source_remove);
        self->pause = g_timeout_add(VIEW_SPINNER_PAUSE_MS, end_pause, self);
    }
}

static char *read_buffer(void *buffer)
{
    char *text = NULL;
    g_object_get(buffer, "text", &text, NULL);
    return text;
}

static void note_edit(AppEntries *self)
{
    bool is_empty = gtk_text_buffer_get_char_count(self->buffer) == 0;
    gtk_widget_set_visible(self->placeholder, is_empty);
    if (!self->updating)
        view_spinner_edit(self->session, (ViewTextField){read_buffer, self->buffer}, is_empty);
}

static void paste(AppEntries *self, const char *text)
{
    GtkTextIter start;
    GtkTextIter end;
    gtk_text_buffer_get_selection_bounds(self->buffer, &start, &end);
    bool replaces_all = gtk_text_iter_is_start(&start) && gtk_text_iter_is_end(&end);
    if (view_route_paste(text, replaces_all) == VIEW_PASTE_ALONE) {
        view_spinner_paste(self->session, text);
        return;
    }
    gtk_text_buffer_begin_user_action(self->buffer);
    gtk_text_buffer_delete(self->buffer, &start, &end);
    gtk_text_buffer_insert(self->buffer, &start, text, -1);
    gtk_text_buffer_end_user_action(self->buffer);
    gtk_text_view_scroll_mark_onscreen(self->view, gtk_text_buffer_get_insert(self->buffer));
}

static void finish_paste(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(AppEntries) self = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (text && gtk_widget_get_mapped(GTK_WIDGET(self)) &&
        !gtk_widget_get_visible(GTK_WIDGET(self->table)))
        paste(self, text);
}

/* The field would show every cell of a table. */
static void start_paste(AppEntries *self)
{
    g_signal_stop_emission_by_name(self->view, "paste-clipboard");
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(self)), NULL, finish_paste,
                                  g_object_ref(self));
}

static void take_reading(AppEntries *self)
{
    view_spinner_choose_reading(self->session, app_reading_choices_get(self->choices));
}

static void take_file_choice(AppEntries *self, guint choice)
{
    view_spinner_reopen_file(self->session, choice);
}

void app_entries_focus(AppEntries *self)
{
    if (gtk_widget_get_visible(GTK_WIDGET(self->table)))
        app_table_focus(self->table);
    else
        gtk_widget_grab_focus(GTK_WIDGET(self->view));
}

static void edit_as_text(AppEntries *self)
{
    view_spinner_edit_as_text(self->session);
    app_entries_focus(self);
}

static void dispose(GObject *object)
{
    g_clear_handle_id(&APP_ENTRIES(object)->pause, g_source_remove);
    G_OBJECT_CLASS(app_entries_parent_class)->dispose(object);
}

static void app_entries_class_init(AppEntriesClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    g_type_ensure(app_table_get_type());
    g_type_ensure(app_list_file_get_type());
    g_type_ensure(app_reading_choices_get_type());
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/tessera/Tessera/spinner/list/entries.ui");
    gtk_widget_class_bind_template_child(widget, AppEntries, table);
    gtk_widget_class_bind_template_child(widget, AppEntries, view);
    gtk_widget_class_bind_template_child(widget, AppEntries, buffer);
    gtk_widget_class_bind_template_child(widget, AppEntries, placeholder);
    gtk_widget_class_bind_template_child(widget, AppEntries, file);
    gtk_widget_class_bind_template_child(widget, AppEntries, remarks);
    gtk_widget_class_bind_template_child(widget, AppEntries, expander);
    gtk_widget_class_bind_template_child(widget, AppEntries, choices);
    gtk_widget_class_bind_template_callback(widget, take_reading);
    gtk_widget_class_bind_template_callback(widget, take_file_choice);
    gtk_widget_class_bind_template_callback(widget, note_edit);
    gtk_widget_class_bind_template_callback(widget, start_paste);
    gtk_widget_class_bind_template_callback(widget, edit_as_text);
}

static void app_entries_init(AppEntries *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
