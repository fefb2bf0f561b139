#include "spinner/cover.h"

typedef struct {
    ViewSpinner *spinner;
} AppCoverPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(AppCover, app_cover, APP_TYPE_PAGE)

static guint asked_signal;

AppCover *app_cover_new(GType type, ViewSpinner *spinner)
{
    AppCover *self = g_object_new(type, NULL);
    AppCoverPrivate *state = app_cover_get_instance_private(self);
    state->spinner = spinner;
    return self;
}

ViewSpinner *app_cover_spinner(AppCover *self)
{
    const AppCoverPrivate *state = app_cover_get_instance_private(self);
    return state->spinner;
}

void app_cover_open(AppCover *self)
{
    g_signal_emit(self, asked_signal, 0, TRUE);
}

void app_cover_close(AppCover *self)
{
    g_signal_emit(self, asked_signal, 0, FALSE);
}

static void go_back(GtkWidget *widget, const char *action, GVariant *unused)
{
    app_cover_close(APP_COVER(widget));
}

static gboolean escape(GtkWidget *widget, GVariant *unused, gpointer data)
{
    AppCover *self = APP_COVER(widget);
    const AppCoverClass *class = APP_COVER_GET_CLASS(self);
    if (!class->escape || !class->escape(self))
        app_cover_close(self);
    return TRUE;
}

static void app_cover_class_init(AppCoverClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_install_action(widget, "cover.close", NULL, go_back);
    gtk_widget_class_add_binding(widget, GDK_KEY_Escape, 0, escape, NULL);
    asked_signal = g_signal_new("asked", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
}

static void app_cover_init(AppCover *self)
{
}
