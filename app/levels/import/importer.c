#include "levels/import/importer.h"

#include "levels/import/report-view.h"
#include "platform/accessibility.h"
#include "view/host.h"
#include "view/levels/import/import.h"
#include "widgets/dialogs.h"

/* It goes when the import is over, or with the view. */
typedef struct {
    GtkWidget *view;
    ViewImport *import;
    guint timer;
    AdwMessageDialog *dialog; /* weak */
} Importer;

static void start(GtkWidget *view, const char *const *paths, TsrConflictChoice choice);

static void open_progress(Importer *self)
{
    GtkWidget *bar = g_object_new(GTK_TYPE_PROGRESS_BAR, "show-text", TRUE, NULL);
    app_name_control(bar, "Progress");
    g_set_weak_pointer(&self->dialog,
                       app_ask(self->view, view_import_progress_question(), bar, NULL));
    g_signal_connect_swapped(self->dialog, "response", G_CALLBACK(view_import_stop), self->import);
}

static gboolean show_progress(gpointer data)
{
    Importer *self = data;
    ViewProgressBar progress = view_import_progress(self->import, view_now());
    if (!progress.shown)
        return G_SOURCE_CONTINUE;
    if (!self->dialog)
        open_progress(self);
    GtkProgressBar *bar = GTK_PROGRESS_BAR(adw_message_dialog_get_extra_child(self->dialog));
    gtk_progress_bar_set_text(bar, progress.text);
    if (progress.fraction >= 0)
        gtk_progress_bar_set_fraction(bar, progress.fraction);
    else
        gtk_progress_bar_pulse(bar);
    return G_SOURCE_CONTINUE;
}

static void close_progress(Importer *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    if (self->dialog) {
        g_signal_handlers_disconnect_by_data(self->dialog, self->import);
        gtk_window_destroy(GTK_WINDOW(self->dialog));
    }
    g_clear_weak_pointer(&self->dialog);
}

static void open_level(Importer *self)
{
    char uuid[TSR_UUID_TEXT_SIZE];
    const TsrLevelEntry *entry = view_import_level(self->import);
    bool edit = view_opening_action(entry) == VIEW_LEVEL_EDIT;
    gtk_widget_activate_action(self->view, edit ? "levels.edit" : "levels.play", "s",
                               tsr_uuid_format(tsr_level_entry_uuid(entry), uuid));
}

static void settle_conflicts(GtkWidget *view, const char *answer, AdwMessageDialog *dialog)
{
    const char *const *paths = g_object_get_data(G_OBJECT(dialog), "paths");
    if (g_str_equal(answer, "replace"))
        start(view, paths, TSR_CONFLICT_REPLACE);
    else if (g_str_equal(answer, "keep-both"))
        start(view, paths, TSR_CONFLICT_KEEP_BOTH);
}

static void show_ending(Importer *self)
{
    const ViewImportEnding *ending = view_import_ending(self->import);
    if (ending->kind == VIEW_ENDING_NONE)
        return;
    GtkWidget *details = NULL;
    if (ending->report)
        details = app_report_view_new(ending->report, gtk_widget_get_width(self->view));
    AdwMessageDialog *dialog =
        app_ask(self->view, view_import_ending_question(self->import), details, settle_conflicts);
    g_object_set_data_full(G_OBJECT(dialog), "paths",
                           g_strdupv((char **)view_import_paths(self->import)),
                           (GDestroyNotify)g_strfreev);
}

static void free_importer(gpointer data, GObject *view)
{
    Importer *self = data;
    close_progress(self);
    view_import_free(self->import);
    g_free(self);
}

static void follow(void *data, unsigned what)
{
    Importer *self = data;
    if (what & VIEW_IMPORT_RAN)
        close_progress(self);
    if (what & VIEW_IMPORT_OPENS)
        open_level(self);
    if (what & VIEW_IMPORT_OVER) {
        show_ending(self);
        g_object_weak_unref(G_OBJECT(self->view), free_importer, self);
        free_importer(self, NULL);
    }
}

static void start(GtkWidget *view, const char *const *paths, TsrConflictChoice choice)
{
    Importer *self = g_new0(Importer, 1);
    self->view = view;
    self->import = view_import_new(app_select_view_session(APP_SELECT_VIEW(view)), paths,
                                   (ViewListener){self, follow});
    self->timer = g_timeout_add(VIEW_IMPORT_TICK_MS, show_progress, self);
    g_object_weak_ref(G_OBJECT(view), free_importer, self);
    view_import_start(self->import, choice, view_now());
}

void app_import(AppSelectView *view, const char *const *paths)
{
    start(GTK_WIDGET(view), paths, TSR_CONFLICT_REPORT);
}
