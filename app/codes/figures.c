#include "codes/figures.h"

#include "view/wording/numbers.h"

char *app_figure_of_codes(uint64_t count)
{
    g_autofree char *figure = view_grouped_count(count);
    return g_strconcat(figure, count == 1 ? " code" : " codes", NULL);
}

void app_show_figure(GtkLabel *label, uint64_t count)
{
    g_autofree char *figure = view_grouped_count(count);
    gtk_label_set_text(label, figure);
}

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
    g_auto(GStrv) groups = g_strsplit_set(gtk_editable_get_text(GTK_EDITABLE(button)), ",. '", -1);
    g_autofree char *digits = g_strjoinv("", groups);
    guint64 number;
    bool whole = g_ascii_string_to_unsigned(digits, 10, 0, G_MAXUINT64, &number, NULL);
    *value = whole ? (double)number : gtk_spin_button_get_value(button);
    return TRUE;
}

void app_group_spin_digits(GtkSpinButton *button)
{
    g_signal_connect(button, "output", G_CALLBACK(write_spin), NULL);
    g_signal_connect(button, "input", G_CALLBACK(read_spin), NULL);
    write_spin(button);
}
