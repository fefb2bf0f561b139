#include "view/listener.h"

#include "view/wording/sentence.h"

void view_changed(const ViewListener *listener, unsigned what)
{
    if (listener->changed)
        listener->changed(listener->data, what);
}

/* A file's name need not be UTF-8. */
G_GNUC_PRINTF(3, 0)
static void say(void (*hear)(void *, const char *), void *data, const char *format,
                va_list arguments)
{
    if (!hear)
        return;
    g_autofree char *bytes = g_strdup_vprintf(format, arguments);
    g_autofree char *text = g_utf8_make_valid(bytes, -1);
    hear(data, text);
}

void view_announce(const ViewListener *listener, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say(listener->announce, listener->data, format, arguments);
    va_end(arguments);
}

void view_note(const ViewListener *listener, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say(listener->note, listener->data, format, arguments);
    va_end(arguments);
}

void view_alert(const ViewListener *listener, const char *heading, const TsrError *error)
{
    g_autofree char *body = view_sentence(error->message);
    view_alert_text(listener, heading, body);
}

void view_alert_text(const ViewListener *listener, const char *heading, const char *body)
{
    if (listener->alert)
        listener->alert(listener->data, heading, body);
}
