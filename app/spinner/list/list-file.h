/* The file that the list came from: what the library said of its encoding or its sheets, and a menu
 * to choose another. "chosen" gives a place in the menu. */
#ifndef APP_SPINNER_LIST_FILE_H
#define APP_SPINNER_LIST_FILE_H

#include <adwaita.h>

#include "view/spinner/list/file.h"

G_DECLARE_FINAL_TYPE(AppListFile, app_list_file, APP, LIST_FILE, AdwBin)

/* It is hidden while `file` is NULL or has nothing to say. A new file sets the menu back to its
 * first choice. */
void app_list_file_show(AppListFile *self, const ViewListFile *file, bool is_new);

#endif
