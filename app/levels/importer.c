#include "levels/importer.h"

#include <stdatomic.h>

#include "levels/report-view.h"
#include "platform/accessibility.h"
#include "view/wording/names.h"
#include "widgets/dialogs.h"

enum {
    TICK_MS = 100,
    TICKS_BEFORE_DIALOG = 3,
};

typedef struct {
    AppSelectView *view; /* weak */
    AppOpenStore *store;
    GStrv paths;
    TsrConflictChoice choice;

    atomic_uint_fast64_t done, total;
    atomic_bool cancelled;
    atomic_bool waiting; /* for another program, at this file */
    TsrReport *report;
    TsrError error;
    TsrLevelEntry *first_placed; /* on the pages that the import added, or NULL */

    guint tick_source;
    int ticks;
    AdwMessageDialog *dialog; /* weak */
} Import;

static void start(AppSelectView *view, const char *const *paths, TsrConflictChoice choice);

static void import_free(Import *import)
{
    g_clear_weak_pointer(&import->view);
    g_object_unref(import->store);
    g_strfreev(import->paths);
    tsr_report_free(import->report);
    tsr_level_entry_free(import->first_placed);
    g_free(import);
}

static bool note_progress(uint64_t done, uint64_t total, void *data)
{
    Import *import = data;
    if (done != import->done)
        import->waiting = false;
    import->done = done;
    import->total = total;
    return !import->cancelled;
}

static bool note_wait(const char *path, double seconds, void *data)
{
    Import *import = data;
    import->waiting = seconds * 1000 > TICK_MS;
    return true;
}

static void run(GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
    Import *import = data;
    const TsrStore *store = app_open_store_get(import->store);
    TsrLevelList *beyond = tsr_store_list_page(store, TSR_STORE_MAX_PAGES, NULL);
    size_t pages_before = beyond ? tsr_level_list_page_count(beyond) : 0;
    tsr_level_list_free(beyond);
    tsr_set_wait_func(note_wait, import);
    import->report = tsr_store_import(store, (const char *const *)import->paths, import->choice,
                                      note_progress, import, &import->error);
    tsr_set_wait_func(NULL, NULL);
    import->first_placed = tsr_store_next(store, pages_before * TSR_STORE_PAGE_SIZE, NULL);
    g_task_return_boolean(task, TRUE);
}

static void cancel(Import *import)
{
    import->cancelled = true;
}

static void open_progress_dialog(Import *import)
{
    static const AppChoice choices[] = {{"stop", "_Stop"}, {NULL}};
    GtkWidget *bar = g_object_new(GTK_TYPE_PROGRESS_BAR, "show-text", TRUE, NULL);
    app_name_control(bar, "Progress");
    g_set_weak_pointer(&import->dialog, app_ask(GTK_WIDGET(import->view), "Importing Levels", NULL,
                                                choices, bar, NULL));
    g_signal_connect_swapped(import->dialog, "response", G_CALLBACK(cancel), import);
}

static gboolean show_progress(gpointer data)
{
    Import *import = data;
    if (++import->ticks == TICKS_BEFORE_DIALOG && import->view)
        open_progress_dialog(import);
    if (!import->dialog || import->cancelled)
        return G_SOURCE_CONTINUE;
    GtkProgressBar *bar = GTK_PROGRESS_BAR(adw_message_dialog_get_extra_child(import->dialog));
    guint64 done = import->done;
    guint64 total = import->total;
    g_autofree char *text =
        g_strdup_printf("%" G_GUINT64_FORMAT " of %" G_GUINT64_FORMAT " files", done, total);
    if (import->waiting)
        gtk_progress_bar_set_text(bar, "Waiting for another program…");
    else
        gtk_progress_bar_set_text(bar, total ? text : "Looking for levels…");
    if (total)
        gtk_progress_bar_set_fraction(bar, (double)done / (double)total);
    else
        gtk_progress_bar_pulse(bar);
    return G_SOURCE_CONTINUE;
}

static void settle_conflicts(GtkWidget *view, const char *answer, AdwMessageDialog *dialog)
{
    const char *const *paths = g_object_get_data(G_OBJECT(dialog), "paths");
    if (g_str_equal(answer, "replace"))
        start(APP_SELECT_VIEW(view), paths, TSR_CONFLICT_REPLACE);
    else if (g_str_equal(answer, "keep-both"))
        start(APP_SELECT_VIEW(view), paths, TSR_CONFLICT_KEEP_BOTH);
}

/* `details` may be NULL. */
static void ask(Import *import, const char *heading, const char *opening, const AppChoice *choices,
                GtkWidget *details)
{
    bool same_boards = tsr_report_tally(import->report, TSR_OUTCOME_CONFLICT) == 0;
    g_autofree char *body = g_strconcat(
        opening, " Replacing moves your version to the trash. ",
        same_boards ? "You keep your scores." : "Your scores stay with your version.", NULL);
    AdwMessageDialog *dialog =
        app_ask(GTK_WIDGET(import->view), heading, body, choices, details, settle_conflicts);
    g_object_set_data_full(G_OBJECT(dialog), "paths", g_strdupv(import->paths),
                           (GDestroyNotify)g_strfreev);
}

static void ask_about_conflicts(Import *import, const char *opening, GtkWidget *details)
{
    static const AppChoice choices[] = {
        {"skip", "_Skip"},
        {"replace", "_Replace", ADW_RESPONSE_DESTRUCTIVE},
        {"keep-both", "_Keep Both", ADW_RESPONSE_SUGGESTED},
        {NULL},
    };
    ask(import, "Replace or Keep Both?", opening, choices, details);
}

static void ask_about_differences(Import *import, const char *opening, GtkWidget *details)
{
    static const AppChoice choices[] = {
        {"skip", "_Keep Mine"},
        {"replace", "_Replace", ADW_RESPONSE_DESTRUCTIVE},
        {NULL},
    };
    ask(import, "Replace Your Version?", opening, choices, details);
}

static bool any_differs(const TsrReport *report)
{
    for (size_t i = 0; i < tsr_report_count(report); i++)
        if (tsr_report_differs(report, i))
            return true;
    return false;
}

static void show_report(Import *import)
{
    static const AppChoice choices[] = {{"close", "_Close"}, {NULL}};
    g_autofree char *summary = app_report_summary(import->report);
    GtkWidget *details =
        tsr_report_count(import->report)
            ? app_report_view_new(import->report, gtk_widget_get_width(GTK_WIDGET(import->view)))
            : NULL;
    if (tsr_report_tally(import->report, TSR_OUTCOME_CONFLICT) > 0) {
        g_autofree char *opening = g_strconcat(
            summary, " A level is in conflict when you have it with a different board.", NULL);
        ask_about_conflicts(import, opening, details);
    } else if (any_differs(import->report)) {
        g_autofree char *opening = g_strconcat(
            summary, " You have the same board as a file, but with other details.", NULL);
        ask_about_differences(import, opening, details);
    } else {
        app_ask(GTK_WIDGET(import->view), "Import Finished", summary, choices, details, NULL);
    }
}

/* The first level that is new, or else the first of all. */
static const TsrUuid *first_level(const TsrReport *report)
{
    const TsrUuid *first = NULL;
    for (size_t i = 0; i < tsr_report_count(report); i++) {
        const TsrUuid *uuid = tsr_report_uuid(report, i);
        if (uuid && tsr_report_outcome(report, i) == TSR_OUTCOME_ADDED)
            return uuid;
        first = first ? first : uuid;
    }
    return first;
}

static void refuse_level(Import *import)
{
    TsrError error = {TSR_ERROR_INVALID, "it is not a level"};
    g_autofree char *name = g_filename_display_basename(import->paths[0]);
    for (size_t i = 0; i < tsr_report_count(import->report); i++)
        g_snprintf(error.message, sizeof error.message, "%s: %s", name,
                   tsr_report_message(import->report, i));
    app_show_error(GTK_WIDGET(import->view), "Could Not Open the Level", &error);
}

static void open_level(Import *import)
{
    const TsrUuid *uuid = first_level(import->report);
    TsrLevelEntry *entry = uuid ? app_open_store_find(import->store, uuid) : NULL;
    GtkWidget *view = GTK_WIDGET(import->view);
    g_autofree char *name = view_shortened(entry ? tsr_level_entry_name(entry) : "this level");
    if (tsr_report_tally(import->report, TSR_OUTCOME_CONFLICT) > 0) {
        g_autofree char *opening = g_strdup_printf("You have “%s” with a different board.", name);
        ask_about_conflicts(import, opening, NULL);
    } else if (!entry || tsr_report_tally(import->report, TSR_OUTCOME_PROBLEM) > 0) {
        refuse_level(import);
    } else {
        char text[TSR_UUID_TEXT_SIZE];
        bool unfinished = tsr_level_entry_state(entry) == TSR_LEVEL_UNFINISHED;
        gtk_widget_activate_action(view, unfinished ? "levels.edit" : "levels.play", "s",
                                   tsr_uuid_format(uuid, text));
        if (!tsr_report_tally(import->report, TSR_OUTCOME_PRESENT) &&
            !tsr_level_entry_number(entry))
            app_toast(view, "“%s” has joined My Levels", name);
        if (any_differs(import->report) || tsr_report_tally(import->report, TSR_OUTCOME_NOTE) > 0)
            show_report(import);
    }
    tsr_level_entry_free(entry);
}

static void show_result(Import *import)
{
    GtkWidget *view = GTK_WIDGET(import->view);
    if (!import->report && import->error.code == TSR_ERROR_CANCELLED) {
        app_toast(view, "Stopped. Import again to finish.");
    } else if (!import->report) {
        app_show_error(view, "Could Not Import", &import->error);
    } else if (!import->paths[1] && !g_file_test(import->paths[0], G_FILE_TEST_IS_DIR)) {
        open_level(import);
    } else {
        const TsrUuid *first = import->first_placed ? tsr_level_entry_uuid(import->first_placed)
                                                    : first_level(import->report);
        if (first)
            app_select_view_reveal(import->view, first);
        show_report(import);
    }
}

static void finish(GObject *unused, GAsyncResult *result, gpointer data)
{
    Import *import = data;
    g_clear_handle_id(&import->tick_source, g_source_remove);
    if (import->dialog) {
        g_signal_handlers_disconnect_by_data(import->dialog, import);
        gtk_window_destroy(GTK_WINDOW(import->dialog));
    }
    g_clear_weak_pointer(&import->dialog);
    if (import->view)
        show_result(import);
    import_free(import);
}

static void start(AppSelectView *view, const char *const *paths, TsrConflictChoice choice)
{
    Import *import = g_new0(Import, 1);
    g_set_weak_pointer(&import->view, view);
    import->store = g_object_ref(app_select_view_store(view));
    import->paths = g_strdupv((char **)paths);
    import->choice = choice;
    import->tick_source = g_timeout_add(TICK_MS, show_progress, import);
    g_autoptr(GTask) task = g_task_new(NULL, NULL, finish, import);
    g_task_set_task_data(task, import, NULL);
    g_task_run_in_thread(task, run);
}

void app_import(AppSelectView *view, const char *const *paths)
{
    start(view, paths, TSR_CONFLICT_REPORT);
}
