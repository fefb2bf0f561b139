#include "codes/count-field.h"

#include "view/codes/order.h"
#include "view/wording/numbers.h"

static gboolean write_spin(GtkSpinButton *button)
{
    g_autofree char *figure = view_grouped_count((uint64_t)gtk_spin_button_get_value(button));
    if (!g_str_equal(figure, gtk_editable_get_text(GTK_EDITABLE(button))))
        gtk_editable_set_text(GTK_EDITABLE(button), figure);
    return TRUE;
}

/* What is not a whole number leaves the value as it was. */
static int read_spin(GtkSpinButton *button, double *value)
{
    uint64_t number = 0;
    bool whole = view_read_code_count(gtk_editable_get_text(GTK_EDITABLE(button)), &number);
    *value = whole ? (double)number : gtk_spin_button_get_value(button);
    return TRUE;
}

void app_count_field_set_up(GtkSpinButton *button)
{
    gtk_spin_button_set_range(button, 1, VIEW_MOST_CODES);
    gtk_spin_button_set_value(button, (double)view_usual_code_count());
    g_signal_connect(button, "output", G_CALLBACK(write_spin), NULL);
    g_signal_connect(button, "input", G_CALLBACK(read_spin), NULL);
    write_spin(button);
}
