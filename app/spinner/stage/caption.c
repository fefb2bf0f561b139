#include "spinner/stage/caption.h"

#include "platform/accessibility.h"
#include "platform/canvas.h"

struct _AppCaption {
    GtkWidget parent;
    void (*draw)(ViewCanvas *canvas, const ViewCaption *caption, double width, double height);
    char *(*name)(const ViewCaption *caption);
    const ViewCaption *shown;
};

G_DEFINE_FINAL_TYPE(AppCaption, app_caption, GTK_TYPE_WIDGET)

AppCaption *app_caption_new_heading(void)
{
    AppCaption *self = g_object_new(app_caption_get_type(), "visible", FALSE, NULL);
    self->draw = view_draw_heading;
    self->name = view_heading_name;
    return self;
}

AppCaption *app_caption_new_winners(void)
{
    AppCaption *self = g_object_new(app_caption_get_type(), "visible", FALSE, NULL);
    self->draw = view_draw_winners;
    self->name = view_winners_name;
    return self;
}

static void snapshot_caption(GtkWidget *widget, GtkSnapshot *snapshot)
{
    const AppCaption *self = APP_CAPTION(widget);
    g_autoptr(ViewCanvas) canvas = app_canvas_new_whole(widget, snapshot);
    self->draw(canvas, self->shown, gtk_widget_get_width(widget), gtk_widget_get_height(widget));
}

void app_caption_show(AppCaption *self, const ViewCaption *shown)
{
    self->shown = shown;
    g_autofree char *name = shown ? self->name(shown) : g_strdup("");
    app_name_control(GTK_WIDGET(self), name);
    gtk_widget_set_visible(GTK_WIDGET(self), *name != '\0');
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void app_caption_class_init(AppCaptionClass *class)
{
    GTK_WIDGET_CLASS(class)->snapshot = snapshot_caption;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_LABEL);
}

static void app_caption_init(AppCaption *self)
{
}
