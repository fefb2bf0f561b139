/* The main menu's two items for a backup. */
#ifndef APP_BACKUP_H
#define APP_BACKUP_H

#include <gtk/gtk.h>

/* Before a backup is saved or loaded the window puts its pages' state in the settings, and after
 * a load it may have to show other settings. */
typedef struct {
    void (*settle)(GtkWidget *window);
    void (*follow_settings)(GtkWidget *window);
} AppBackupCalls;

/* Once, for the window that the other calls take. Toasts show over `inside`. The calls are
 * borrowed. */
void app_backup_attach(GtkWidget *window, GtkWidget *inside, const AppBackupCalls *calls);

void app_backup_choose_and_save(GtkWidget *window, const char *action, GVariant *unused);
void app_backup_choose_and_load(GtkWidget *window, const char *action, GVariant *unused);
void app_backup_load(GtkWidget *window, GFile *file);

#endif
