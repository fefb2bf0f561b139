/* Rows of numbers to fill in, in a GtkGrid that is the extra child of a dialog. */
#ifndef APP_NUMBER_FIELD_H
#define APP_NUMBER_FIELD_H

#include <adwaita.h>

GtkWidget *app_number_fields_new(void);
void app_add_number_field(GtkWidget *grid, int row, const char *name, size_t value, size_t most);
size_t app_read_number_field(AdwMessageDialog *dialog, int row);

#endif
