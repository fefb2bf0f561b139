#include "levels/arrange/number-field.h"

#include "platform/accessibility.h"

GtkWidget *app_number_fields_new(void)
{
    return g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 12, "halign",
                        GTK_ALIGN_CENTER, NULL);
}

void app_add_number_field(GtkWidget *grid, int row, const char *name, size_t value, size_t most)
{
    GtkWidget *field = gtk_spin_button_new_with_range(1, (double)most, 1);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(field), (double)value);
    g_object_set(gtk_editable_get_delegate(GTK_EDITABLE(field)), "activates-default", TRUE, NULL);
    app_name_control(field, name);
    gtk_grid_attach(GTK_GRID(grid),
                    g_object_new(GTK_TYPE_LABEL, "label", name, "xalign", 0.0, NULL), 0, row, 1, 1);
    gtk_grid_attach(GTK_GRID(grid), field, 1, row, 1, 1);
}

size_t app_read_number_field(AdwMessageDialog *dialog, int row)
{
    GtkGrid *grid = GTK_GRID(adw_message_dialog_get_extra_child(dialog));
    GtkSpinButton *field = GTK_SPIN_BUTTON(gtk_grid_get_child_at(grid, 1, row));
    gtk_spin_button_update(field);
    return (size_t)gtk_spin_button_get_value_as_int(field);
}
