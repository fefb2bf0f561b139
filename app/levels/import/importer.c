#include "levels/import/importer.h"

#include "levels/import/report-view.h"
#include "levels/progress-dialog.h"
#include "view/host.h"
#include "view/levels/import/import.h"
#include "widgets/dialogs.h"

/* What one try imports, and how. */
typedef struct {
    GStrv paths;
    TsrConflictChoice choice;
    ViewWins wins;
} Terms;

/* It goes when the import is over, or with the view. */
typedef struct {
    GtkWidget *view;
    ViewImport *import;
    Terms *terms;
    AppProgressDialog *progress;
} Importer;

static void start(GtkWidget *view, Terms *terms);

static void free_terms(gpointer data)
{
    Terms *terms = data;
    g_strfreev(terms->paths);
    g_free(terms);
}

static ViewProgressBar read_progress(void *import)
{
    return view_import_progress(import, view_now());
}

static void stop(void *import)
{
    view_import_stop(import);
}

static void open_level(Importer *self)
{
    char uuid[TSR_UUID_TEXT_SIZE];
    const TsrLevelEntry *entry = view_import_level(self->import);
    bool edit = view_opening_action(entry) == VIEW_LEVEL_EDIT;
    gtk_widget_activate_action(self->view, edit ? "levels.edit" : "levels.play", "s",
                               tsr_uuid_format(tsr_level_entry_uuid(entry), uuid));
}

static void try_again(GtkWidget *view, const char *answer, AdwMessageDialog *dialog)
{
    Terms *terms = g_object_get_data(G_OBJECT(dialog), "terms");
    if (terms && view_import_next_try(answer, &terms->choice, &terms->wins))
        start(view, g_object_steal_data(G_OBJECT(dialog), "terms"));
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
        app_ask(self->view, view_import_ending_question(self->import), details, try_again);
    g_object_set_data_full(G_OBJECT(dialog), "terms", g_steal_pointer(&self->terms), free_terms);
}

static void free_importer(gpointer data, GObject *view)
{
    Importer *self = data;
    g_clear_pointer(&self->progress, app_progress_dialog_free);
    view_import_free(self->import);
    g_clear_pointer(&self->terms, free_terms);
    g_free(self);
}

static void follow(void *data, unsigned what)
{
    Importer *self = data;
    if (what & VIEW_IMPORT_RAN)
        g_clear_pointer(&self->progress, app_progress_dialog_free);
    if (what & VIEW_IMPORT_OPENS)
        open_level(self);
    if (what & VIEW_IMPORT_OVER) {
        show_ending(self);
        g_object_weak_unref(G_OBJECT(self->view), free_importer, self);
        free_importer(self, NULL);
    }
}

/* Takes over the terms. */
static void start(GtkWidget *view, Terms *terms)
{
    Importer *self = g_new(Importer, 1);
    *self = (Importer){view, .terms = terms};
    self->import = view_import_new(app_select_view_session(APP_SELECT_VIEW(view)),
                                   (const char *const *)terms->paths, (ViewListener){self, follow});
    self->progress = app_progress_dialog_new(view, view_import_progress_question(), read_progress,
                                             stop, self->import);
    g_object_weak_ref(G_OBJECT(view), free_importer, self);
    view_import_set_wins(self->import, terms->wins);
    view_import_start(self->import, terms->choice, view_now());
}

void app_import(AppSelectView *view, const char *const *paths)
{
    Terms first = {g_strdupv((char **)paths), TSR_CONFLICT_REPORT, VIEW_WINS_ASK};
    start(GTK_WIDGET(view), g_memdup2(&first, sizeof first));
}
