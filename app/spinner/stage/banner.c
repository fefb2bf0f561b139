#include "spinner/stage/banner.h"

#include "platform/accessibility.h"
#include "platform/canvas.h"

struct _AppBanner {
    GtkWidget parent;
    const ViewBanner *shown;
};

G_DEFINE_FINAL_TYPE(AppBanner, app_banner, GTK_TYPE_WIDGET)

static void snapshot_banner(GtkWidget *widget, GtkSnapshot *snapshot)
{
    g_autoptr(ViewCanvas) canvas = app_canvas_new_whole(widget, snapshot);
    view_draw_banner(canvas, APP_BANNER(widget)->shown, gtk_widget_get_width(widget),
                     gtk_widget_get_height(widget));
}

void app_banner_show(AppBanner *self, const ViewBanner *shown)
{
    self->shown = shown;
    g_autofree char *name = view_banner_name(shown);
    app_name_control(GTK_WIDGET(self), name);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void app_banner_class_init(AppBannerClass *class)
{
    GTK_WIDGET_CLASS(class)->snapshot = snapshot_banner;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_LABEL);
}

static void app_banner_init(AppBanner *self)
{
}
