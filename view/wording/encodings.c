#include "view/wording/encodings.h"

#include <glib.h>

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

const char *view_encoding_label(size_t place)
{
    return place < G_N_ELEMENTS(encodings) ? encodings[place].label : NULL;
}

const char *view_encoding_name(size_t place)
{
    return place < G_N_ELEMENTS(encodings) ? encodings[place].name : NULL;
}

bool view_asks_for_encoding(const TsrError *error)
{
    return g_str_has_suffix(error->message, "(--encoding)");
}
