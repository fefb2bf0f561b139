#include "web/levels/session.h"

#include "web/bridge/json.h"
#include "web/bridge/messages.h"

static ViewSelect *session;
static bool has_last;
static TsrUuid last;

/* The user of a browser has no such folder to look in. */
static char *without_folder(const char *text)
{
    g_autofree char *folder = g_strconcat(tsr_store_folder(view_select_store(session)), "/", NULL);
    GString *plain = g_string_new(text);
    g_string_replace(plain, folder, "", 0);
    return g_string_free(plain, FALSE);
}

static void alert(void *channel, const char *heading, const char *body)
{
    g_autofree char *plain = without_folder(body);
    web_listener(channel).alert(channel, heading, plain);
}

char *web_levels_open(void)
{
    TsrError error;
    const TsrStore *store = view_open_store(NULL, &error);
    if (!store)
        return g_strdup(error.message);
    ViewListener listener = web_listener("select");
    listener.alert = alert;
    session = view_select_new(store, true, listener);
    return NULL;
}

ViewSelect *web_select(void)
{
    return session;
}

void web_levels_come_back_to(const char *level)
{
    has_last = level && tsr_uuid_parse(level, &last, NULL);
}

void web_levels_come_back(void)
{
    if (has_last)
        view_select_return_to(session, last);
    else
        view_select_refresh(session);
    has_last = false;
}

json_t *web_store_text(const char *text)
{
    return web_taken_text(text ? without_folder(text) : NULL);
}

json_t *web_progress_bar(ViewProgressBar bar)
{
    return json_pack("{sf ss}", "fraction", bar.fraction, "text", bar.text);
}

void web_gather(void *heard, unsigned what)
{
    *(unsigned *)heard |= what;
}

json_t *web_uuid(const TsrUuid *uuid)
{
    char text[TSR_UUID_TEXT_SIZE];
    return web_text(uuid ? tsr_uuid_format(uuid, text) : NULL);
}

TsrUuid web_uuid_of(const char *text)
{
    TsrUuid uuid;
    return text && tsr_uuid_parse(text, &uuid, NULL) ? uuid : (TsrUuid){0};
}
