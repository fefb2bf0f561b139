/* A row that holds a file, or none. "changed" is emitted when the user chooses or removes it. */
#ifndef APP_CODES_FILE_ROW_H
#define APP_CODES_FILE_ROW_H

#include <adwaita.h>

#define APP_TYPE_FILE_ROW (app_file_row_get_type())
G_DECLARE_FINAL_TYPE(AppFileRow, app_file_row, APP, FILE_ROW, AdwActionRow)

/* `path` may be NULL, and `hint` shows while there is no file. `suffixes` is as for
 * app_choose_file(). Those two must outlive the row. */
void app_file_row_set_up(AppFileRow *self, const char *path, const char *hint,
                         const char *suffixes);

/* NULL if there is no file. */
const char *app_file_row_path(AppFileRow *self);

#endif
