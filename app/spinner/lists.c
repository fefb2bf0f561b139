/* Brings a list to the page from a file, the clipboard, a drop or a saved wheel, and saves one. */
#include "spinner/page-private.h"
#include "view/wording/sentence.h"
#include "widgets/dialogs.h"
#include "widgets/files.h"

enum {
    UNDO_SECONDS = 12,
};

/* All that a new list displaces. */
typedef struct {
    AppSpinnerPage *page;
    char *text;
    AppReading reading;
    char *name;
    GPtrArray *out;
} Displaced;

static void free_displaced(gpointer data, GClosure *unused)
{
    Displaced *displaced = data;
    g_free(displaced->text);
    g_free(displaced->name);
    g_ptr_array_unref(displaced->out);
    g_free(displaced);
}

static void put_list(AppSpinnerPage *self, const char *text, AppReading reading, const char *name,
                     const GPtrArray *out)
{
    app_spin_stage_finish(self->stage);
    app_raffle_reset_out(&self->raffle, out);
    app_saved_wheels_set_name(self->saved, name);
    app_entries_replace(self->entries, text, reading);
    app_entries_flush(self->entries);
    app_page_take_focus(APP_PAGE(self));
    if (app_entries_has_remarks(self->entries))
        app_spinner_page_show_entries(self);
}

void app_spinner_page_drop_undo(AppSpinnerPage *self)
{
    if (self->undo_toast)
        adw_toast_dismiss(self->undo_toast);
    g_clear_weak_pointer(&self->undo_toast);
}

static void undo_replacement(AdwToast *toast, const Displaced *old)
{
    g_clear_weak_pointer(&old->page->undo_toast);
    put_list(old->page, old->text, old->reading, old->name, old->out);
}

static gpointer copy_label(gconstpointer label, gpointer unused)
{
    return g_strdup(label);
}

static void replace_list(AppSpinnerPage *self, const char *text, const char *name)
{
    app_spin_stage_finish(self->stage);
    Displaced *old = g_new(Displaced, 1);
    old->page = self;
    old->text = app_entries_text(self->entries, &old->reading);
    old->name = g_strdup(app_saved_wheels_name(self->saved));
    old->out = g_ptr_array_copy(self->raffle.out, copy_label, NULL);
    put_list(self, text, (AppReading){0}, name, NULL);

    app_spinner_page_drop_undo(self);
    g_set_weak_pointer(&self->undo_toast, app_spinner_page_toast(self, "Entries replaced"));
    adw_toast_set_button_label(self->undo_toast, "_Undo");
    adw_toast_set_timeout(self->undo_toast, UNDO_SECONDS);
    g_signal_connect_data(self->undo_toast, "button-clicked", G_CALLBACK(undo_replacement), old,
                          free_displaced, 0);
}

/* A list past a limit is kept out of the editor, which would take long to lay it out. */
static bool fits_editor(TsrWheelList *list, TsrError *error)
{
    g_autoptr(TsrWheel) wheel = list ? tsr_wheel_list_read(list, error) : NULL;
    return wheel || (list && error->code != TSR_ERROR_LIMIT);
}

static void take_text(AppSpinnerPage *self, const char *text)
{
    TsrError error;
    g_autoptr(TsrWheelList) list = tsr_wheel_list_new(text, strlen(text), NULL, &error);
    if (fits_editor(list, &error))
        replace_list(self, tsr_wheel_list_text(list), "");
    else
        app_show_error(GTK_WIDGET(self), "Could Not Read the List", &error);
}

/* A file that can't be decoded leaves the editor empty, above the menu of encodings. */
void app_spinner_page_open_file(AppPage *page, GFile *file)
{
    AppSpinnerPage *self = APP_SPINNER_PAGE(page);
    const char *path = g_file_peek_path(file);
    TsrError error;
    g_autoptr(TsrWheelList) list = tsr_wheel_list_load(path, &error);
    g_autofree char *remarks = list ? app_list_remarks(list) : view_sentence(error.message);
    if (list ? !fits_editor(list, &error) : !g_str_has_suffix(error.message, "(--encoding)")) {
        app_show_error(GTK_WIDGET(self), "Could Not Read the List", &error);
        return;
    }
    replace_list(self, list ? tsr_wheel_list_text(list) : "", "");
    app_list_file_set(app_entries_file(self->entries), path, list, remarks);
    if (*remarks)
        app_spinner_page_show_entries(self);
}

/* Undo still brings back the list from before the file. */
static void reopen_file(GtkWidget *widget, const char *action, GVariant *unused)
{
    AppSpinnerPage *self = APP_SPINNER_PAGE(widget);
    AppListFile *file = app_entries_file(self->entries);
    TsrError error;
    g_autoptr(TsrWheelList) list = app_list_file_load(file, &error);
    g_autofree char *notes = list ? app_list_remarks(list) : NULL;
    bool fits = fits_editor(list, &error);
    g_autofree char *fault = fits ? NULL : view_sentence(error.message);
    put_list(self, fits ? tsr_wheel_list_text(list) : "", (AppReading){0}, "", NULL);
    app_list_file_set_remarks(file, fits ? notes : fault);
}

static void open_chosen_file(GtkWidget *owner, GFile *file)
{
    app_spinner_page_open_file(APP_PAGE(owner), file);
}

static void choose_file(GtkWidget *widget, const char *action, GVariant *unused)
{
    app_choose_file(widget, "Open a List", "Lists and Workbooks", "txt csv tsv xlsx",
                    open_chosen_file);
}

static void finish_paste(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(AppSpinnerPage) self = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (!gtk_widget_get_root(GTK_WIDGET(self)))
        return;
    if (text && *text)
        take_text(self, text);
    else
        app_spinner_page_toast(self, "There is no text to paste");
}

static void paste(GtkWidget *widget, const char *action, GVariant *unused)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(widget), NULL, finish_paste,
                                  g_object_ref(widget));
}

static void open_saved(AppSpinnerPage *self, const char *name)
{
    TsrError error;
    g_autoptr(TsrWheel) wheel = name ? tsr_wheel_load(NULL, name, &error) : tsr_wheel_new_classic();
    if (!wheel) {
        app_show_error(GTK_WIDGET(self), "Could Not Open the Wheel", &error);
        return;
    }
    char *text = tsr_wheel_to_text(wheel);
    replace_list(self, text, name ? name : "");
    tsr_free(text);
}

static void save(GtkWidget *widget, const char *action, GVariant *unused)
{
    AppSpinnerPage *self = APP_SPINNER_PAGE(widget);
    g_autoptr(TsrWheel) wheel = app_entries_read(self->entries);
    if (wheel && tsr_wheel_count(wheel) > 0) {
        app_saved_wheels_save(self->saved, g_steal_pointer(&wheel));
        return;
    }
    app_spinner_page_show_entries(self);
    app_spinner_page_toast(self,
                           wheel ? "There are no entries to save" : "Correct the entries first");
}

void app_spinner_page_install_list_actions(GtkWidgetClass *widget)
{
    gtk_widget_class_install_action(widget, "spinner.open", NULL, choose_file);
    gtk_widget_class_install_action(widget, "spinner.reopen", NULL, reopen_file);
    gtk_widget_class_install_action(widget, "spinner.paste", NULL, paste);
    gtk_widget_class_install_action(widget, "spinner.save", NULL, save);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_o, GDK_CONTROL_MASK, "spinner.open", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_v, GDK_CONTROL_MASK, "spinner.paste", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_s, GDK_CONTROL_MASK, "spinner.save", NULL);
    gtk_widget_class_bind_template_callback(widget, open_saved);
}
