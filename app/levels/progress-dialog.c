#include "levels/progress-dialog.h"

#include "platform/accessibility.h"
#include "view/levels/import/import.h"
#include "widgets/dialogs.h"

struct AppProgressDialog {
    GtkWidget *owner;
    ViewQuestion question;
    ViewProgressBar (*read)(void *data);
    void (*stop)(void *data);
    void *data;
    guint timer;
    AdwMessageDialog *dialog; /* weak */
};

static void stop_work(AppProgressDialog *self)
{
    self->stop(self->data);
}

static void open_dialog(AppProgressDialog *self)
{
    GtkWidget *bar = g_object_new(GTK_TYPE_PROGRESS_BAR, "show-text", TRUE, NULL);
    app_name_control(bar, "Progress");
    g_set_weak_pointer(&self->dialog, app_ask(self->owner, self->question, bar, NULL));
    g_signal_connect_swapped(self->dialog, "response", G_CALLBACK(stop_work), self);
}

static gboolean show_progress(gpointer data)
{
    AppProgressDialog *self = data;
    ViewProgressBar progress = self->read(self->data);
    if (!progress.shown)
        return G_SOURCE_CONTINUE;
    if (!self->dialog)
        open_dialog(self);
    GtkProgressBar *bar = GTK_PROGRESS_BAR(adw_message_dialog_get_extra_child(self->dialog));
    gtk_progress_bar_set_text(bar, progress.text);
    if (progress.fraction >= 0)
        gtk_progress_bar_set_fraction(bar, progress.fraction);
    else
        gtk_progress_bar_pulse(bar);
    return G_SOURCE_CONTINUE;
}

AppProgressDialog *app_progress_dialog_new(GtkWidget *owner, ViewQuestion question,
                                           ViewProgressBar (*read)(void *data),
                                           void (*stop)(void *data), void *data)
{
    AppProgressDialog *self = g_new(AppProgressDialog, 1);
    *self = (AppProgressDialog){owner, question, read, stop, data};
    self->timer = g_timeout_add(VIEW_IMPORT_TICK_MS, show_progress, self);
    return self;
}

void app_progress_dialog_free(AppProgressDialog *self)
{
    g_source_remove(self->timer);
    if (self->dialog) {
        g_signal_handlers_disconnect_by_data(self->dialog, self);
        gtk_window_destroy(GTK_WINDOW(self->dialog));
    }
    g_clear_weak_pointer(&self->dialog);
    g_free(self);
}
