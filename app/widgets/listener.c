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

typedef struct {
    GtkWidget *widget;
    char *heading, *body;
} EarlyAlert;

static gboolean show_early_alert(gpointer data)
{
    EarlyAlert *early = data;
    app_alert(early->widget, early->heading, early->body);
    g_object_unref(early->widget);
    g_free(early->heading);
    g_free(early->body);
    g_free(early);
    return G_SOURCE_REMOVE;
}

/* A session may fail as its page is being made, before there is a window to put a dialog over. */
static void alert(void *widget, const char *heading, const char *body)
{
    if (gtk_widget_get_root(widget)) {
        app_alert(widget, heading, body);
        return;
    }
    EarlyAlert early = {g_object_ref(widget), g_strdup(heading), g_strdup(body)};
    g_idle_add(show_early_alert, g_memdup2(&early, sizeof early));
}

ViewListener app_listener(GtkWidget *widget, void (*changed)(void *widget, unsigned what))
{
    return (ViewListener){widget, changed, announce, note, alert};
}
