/* Large numbers for people. The caller frees each result. */
#ifndef APP_CODES_FIGURES_H
#define APP_CODES_FIGURES_H

#include <gtk/gtk.h>
#include <stdbool.h>
#include <stdint.h>

/* "1 code" or "2,500 codes". */
char *app_figure_of_codes(uint64_t count);

void app_show_figure(GtkLabel *label, uint64_t count);

/* Has a spin button show and read its number with commas too. */
void app_group_spin_digits(GtkSpinButton *button);

#endif
