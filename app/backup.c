#include "backup.h"

#include "platform/accessibility.h"
#include "platform/settings.h"
#include "view/backup/session.h"
#include "view/backup/wording.h"
#include "widgets/dialogs.h"
#include "widgets/files.h"
#include "widgets/listener.h"

/* It goes with the window. */
typedef struct {
    GtkWidget *window;
    const AppBackupCalls *calls;
    ViewBackup *session;
    bool is_loading;
    guint timer;
    AdwMessageDialog *dialog; /* weak */
} Backup;

static Backup *backup_of(gpointer window)
{
    return g_object_get_data(window, "backup");
}

static gboolean show_progress(gpointer data)
{
    Backup *self = data;
    if (!self->dialog)
        return G_SOURCE_CONTINUE;
    GtkProgressBar *bar = GTK_PROGRESS_BAR(adw_message_dialog_get_extra_child(self->dialog));
    ViewProgress files = view_backup_progress(self->session);
    if (files.total)
        gtk_progress_bar_set_fraction(bar, (double)files.done / (double)files.total);
    else
        gtk_progress_bar_pulse(bar);
    return G_SOURCE_CONTINUE;
}

static gboolean open_progress(gpointer data)
{
    Backup *self = data;
    GtkWidget *bar = gtk_progress_bar_new();
    app_name_control(bar, "Progress");
    g_set_weak_pointer(
        &self->dialog,
        app_ask(self->window, view_backup_progress_question(self->is_loading), bar, NULL));
    g_signal_connect_swapped(self->dialog, "response", G_CALLBACK(view_backup_stop), self->session);
    self->timer = g_timeout_add(VIEW_BACKUP_TICK_MS, show_progress, self);
    return G_SOURCE_REMOVE;
}

static void close_progress(Backup *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    if (self->dialog) {
        g_signal_handlers_disconnect_by_data(self->dialog, self->session);
        gtk_window_destroy(GTK_WINDOW(self->dialog));
    }
    g_clear_weak_pointer(&self->dialog);
}

static void follow(void *inside, unsigned what)
{
    GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(inside));
    Backup *self = backup_of(window);
    close_progress(self);
    if (what & VIEW_BACKUP_SETTINGS)
        self->calls->follow_settings(window);
    if (what & VIEW_BACKUP_SAVED)
        app_toast(inside, "Backup saved");
    if (what & VIEW_BACKUP_LOADED)
        app_ask(window, view_backup_ending(self->session), NULL, NULL);
}

static void start(GtkWidget *window, GFile *file, bool is_loading)
{
    Backup *self = backup_of(window);
    if (!self || view_backup_is_running(self->session))
        return;
    self->calls->settle(window);
    self->is_loading = is_loading;
    self->timer = g_timeout_add(VIEW_BACKUP_PATIENCE_MS, open_progress, self);
    if (is_loading)
        view_backup_load(self->session, g_file_peek_path(file));
    else
        view_backup_save(self->session, g_file_peek_path(file), app_settings_all());
}

static void save(GtkWidget *window, GFile *file)
{
    start(window, file, false);
}

void app_backup_load(GtkWidget *window, GFile *file)
{
    start(window, file, true);
}

void app_backup_choose_and_save(GtkWidget *window, const char *action, GVariant *unused)
{
    g_autofree char *name = view_backup_file_name();
    app_choose_destination(window, "Save a Backup", name, save);
}

void app_backup_choose_and_load(GtkWidget *window, const char *action, GVariant *unused)
{
    app_choose_file(window, "Load a Backup", "Backups", VIEW_BACKUP_SUFFIX " zip", app_backup_load);
}

static void detach(GtkWidget *window)
{
    Backup *self = g_object_steal_data(G_OBJECT(window), "backup");
    if (!self)
        return;
    close_progress(self);
    view_backup_free(self->session);
    g_free(self);
}

void app_backup_attach(GtkWidget *window, GtkWidget *inside, const AppBackupCalls *calls)
{
    Backup *self = g_new(Backup, 1);
    *self = (Backup){window, calls, view_backup_new(app_listener(inside, follow))};
    g_object_set_data(G_OBJECT(window), "backup", self);
    g_signal_connect(window, "unrealize", G_CALLBACK(detach), NULL);
}
