/* The spin button for a count of codes. */
#ifndef APP_CODES_COUNT_FIELD_H
#define APP_CODES_COUNT_FIELD_H

#include <gtk/gtk.h>

/* Gives it its range and its usual value, and has it show and read commas. */
void app_count_field_set_up(GtkSpinButton *button);

#endif
