/* Files that the user chooses or drops. */
#ifndef APP_FILES_H
#define APP_FILES_H

#include <gtk/gtk.h>

/* Called only for a file that has a local path, so g_file_peek_path() is never NULL. */
typedef void (*AppFileFunc)(GtkWidget *owner, GFile *file);

/* `kind` names the files, as in "Levels", and `suffixes` reads "blevel level json". */
void app_choose_file(GtkWidget *owner, const char *title, const char *kind, const char *suffixes,
                     AppFileFunc chosen);
void app_choose_folder(GtkWidget *owner, const char *title, AppFileFunc chosen);
/* `name` is a suggestion, and may be users' text. */
void app_choose_destination(GtkWidget *owner, const char *title, const char *name,
                            AppFileFunc chosen);

/* Takes files dropped anywhere in `owner`, even on a text field. */
void app_accept_dropped_files(GtkWidget *owner, AppFileFunc dropped);

#endif
