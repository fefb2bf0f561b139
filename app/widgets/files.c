#include "widgets/files.h"

#include "widgets/dialogs.h"

typedef struct {
    GtkWidget *owner; /* weak */
    AppFileFunc callback;
} Receiver;

static Receiver *receiver_new(GtkWidget *owner, AppFileFunc callback)
{
    Receiver *receiver = g_new0(Receiver, 1);
    g_set_weak_pointer(&receiver->owner, owner);
    receiver->callback = callback;
    return receiver;
}

static void receiver_free(gpointer data, GClosure *unused)
{
    Receiver *receiver = data;
    g_clear_weak_pointer(&receiver->owner);
    g_free(receiver);
}

static void deliver(const Receiver *receiver, GFile *file)
{
    static const TsrError remote = {TSR_ERROR_UNSUPPORTED,
                                    "that file is not on this computer; save a copy first"};
    if (!receiver->owner || !file)
        return;
    if (g_file_peek_path(file))
        receiver->callback(receiver->owner, file);
    else
        app_show_error(receiver->owner, "Could Not Use the File", &remote);
}

static void finish_choice(GtkNativeDialog *chooser, int response, Receiver *receiver)
{
    if (response == GTK_RESPONSE_ACCEPT) {
        g_autoptr(GFile) file = gtk_file_chooser_get_file(GTK_FILE_CHOOSER(chooser));
        deliver(receiver, file);
    }
    g_object_unref(chooser);
}

static GtkFileChooser *chooser_new(GtkWidget *owner, const char *title, GtkFileChooserAction action,
                                   AppFileFunc chosen)
{
    GtkFileChooserNative *chooser = gtk_file_chooser_native_new(
        title, GTK_WINDOW(gtk_widget_get_root(owner)), action, NULL, NULL);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    g_signal_connect_data(chooser, "response", G_CALLBACK(finish_choice),
                          receiver_new(owner, chosen), receiver_free, 0);
    return GTK_FILE_CHOOSER(chooser);
}

void app_choose_file(GtkWidget *owner, const char *title, const char *kind, const char *suffixes,
                     AppFileFunc chosen)
{
    GtkFileChooser *chooser = chooser_new(owner, title, GTK_FILE_CHOOSER_ACTION_OPEN, chosen);
    g_autoptr(GtkFileFilter) usual = gtk_file_filter_new();
    gtk_file_filter_set_name(usual, kind);
    g_auto(GStrv) list = g_strsplit(suffixes, " ", -1);
    for (char **suffix = list; *suffix; suffix++)
        gtk_file_filter_add_suffix(usual, *suffix);
    gtk_file_chooser_add_filter(chooser, usual);

    g_autoptr(GtkFileFilter) all = gtk_file_filter_new();
    gtk_file_filter_set_name(all, "All Files");
    gtk_file_filter_add_pattern(all, "*");
    gtk_file_chooser_add_filter(chooser, all);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

void app_choose_folder(GtkWidget *owner, const char *title, AppFileFunc chosen)
{
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(
        chooser_new(owner, title, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, chosen)));
}

void app_choose_destination(GtkWidget *owner, const char *title, const char *name,
                            AppFileFunc chosen)
{
    GtkFileChooser *chooser = chooser_new(owner, title, GTK_FILE_CHOOSER_ACTION_SAVE, chosen);
    g_autofree char *plain = g_strdelimit(g_strdup(name), "/\\:*?\"<>|\n\t", '-');
    gtk_file_chooser_set_current_name(chooser, plain + strspn(plain, ".~"));
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

static gboolean take_drop(GtkDropTarget *target, const GValue *value, double x, double y,
                          Receiver *receiver)
{
    for (GSList *item = g_value_get_boxed(value); item; item = item->next)
        deliver(receiver, item->data);
    return TRUE;
}

void app_accept_dropped_files(GtkWidget *owner, AppFileFunc dropped)
{
    GtkEventController *target =
        GTK_EVENT_CONTROLLER(gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY));
    gtk_event_controller_set_propagation_phase(target, GTK_PHASE_CAPTURE);
    g_signal_connect_data(target, "drop", G_CALLBACK(take_drop), receiver_new(owner, dropped),
                          receiver_free, 0);
    gtk_widget_add_controller(owner, target);
}
