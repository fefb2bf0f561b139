#include "widgets/encodings.h"

/* Settings keep a place in this list, so it grows only at its end. */
static const struct {
    const char *label;
    const char *name;
} encodings[] = {
    {"Automatic", NULL},
    {"Arabic", "Windows-1256"},
    {"Baltic", "Windows-1257"},
    {"Central European", "Windows-1250"},
    {"Chinese, simplified", "GB18030"},
    {"Chinese, traditional", "Big5"},
    {"Cyrillic", "Windows-1251"},
    {"Greek", "Windows-1253"},
    {"Hebrew", "Windows-1255"},
    {"Japanese", "CP932"},
    {"Korean", "CP949"},
    {"Thai", "Windows-874"},
    {"Turkish", "Windows-1254"},
    {"Vietnamese", "Windows-1258"},
    {"Western", "Windows-1252"},
    {"Western, old Mac", "Macintosh"},
};

GListModel *app_encodings_new(void)
{
    GtkStringList *labels = gtk_string_list_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(encodings); i++)
        gtk_string_list_append(labels, encodings[i].label);
    return G_LIST_MODEL(labels);
}

const char *app_encoding_at(guint place)
{
    return place < G_N_ELEMENTS(encodings) ? encodings[place].name : NULL;
}
