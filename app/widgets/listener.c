#include "widgets/listener.h"

#include "platform/accessibility.h"
#include "widgets/dialogs.h"

static void announce(void *widget, const char *text)
{
    app_announce(widget, text);
}

static void note(void *widget, const char *text)
{
    app_toast(widget, "%s", text);
}

static void alert(void *widget, const char *heading, const char *body)
{
    app_alert(widget, heading, body);
}

ViewListener app_listener(GtkWidget *widget, void (*changed)(void *widget, unsigned what))
{
    return (ViewListener){widget, changed, announce, note, alert};
}
