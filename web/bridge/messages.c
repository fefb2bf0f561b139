#include "web/bridge/messages.h"

#include "web/bridge/imports.h"
#include "web/bridge/json.h"

static void changed(void *channel, unsigned what)
{
    web_tell_changed(channel, what);
}

static void announce(void *channel, const char *text)
{
    web_tell_announcement(text);
}

static void note(void *channel, const char *text)
{
    web_tell_note(text);
}

static void alert(void *channel, const char *heading, const char *body)
{
    web_tell_alert(heading, body);
}

ViewListener web_listener(const char *channel)
{
    return (ViewListener){(void *)channel, changed, announce, note, alert};
}

void web_send(const char *channel, json_t *value)
{
    g_autofree char *json = web_json_text(value);
    web_tell_json(channel, json);
}

void web_send_bytes(const char *channel, const void *bytes, size_t size)
{
    web_tell_bytes(channel, bytes, size);
}
