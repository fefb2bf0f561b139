#include "widgets/encodings.h"

GListModel *app_encodings_new(void)
{
    GtkStringList *labels = gtk_string_list_new(NULL);
    for (size_t i = 0; view_encoding_label(i); i++)
        gtk_string_list_append(labels, view_encoding_label(i));
    return G_LIST_MODEL(labels);
}
