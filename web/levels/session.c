#include "web/levels/session.h"

#include "web/bridge/messages.h"

static ViewSelect *session;
static bool has_last;
static TsrUuid last;

char *web_levels_open(void)
{
    TsrError error;
    const TsrStore *store = view_open_store(NULL, &error);
    if (!store)
        return g_strdup(error.message);
    session = view_select_new(store, true, web_listener("select"));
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
        view_select_reveal(session, last);
    else
        view_select_refresh(session);
    has_last = false;
}
