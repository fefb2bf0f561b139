/* What the game's stage and the editor's board share: a focusable widget with sprites for
 * children, over a backdrop that is drawn again only when it, the size or the style has changed. */
#ifndef APP_SURFACE_H
#define APP_SURFACE_H

#include <gtk/gtk.h>

#include "view/art/canvas.h"

#define APP_TYPE_SURFACE (app_surface_get_type())
G_DECLARE_DERIVABLE_TYPE(AppSurface, app_surface, APP, SURFACE, GtkWidget)

struct _AppSurfaceClass {
    GtkWidgetClass parent_class;
    void (*draw_backdrop)(AppSurface *self, ViewCanvas *canvas, ViewBox area);
    /* Optional: what goes between the backdrop and the sprites, drawn for every frame. */
    void (*draw_under_sprites)(AppSurface *self, GtkSnapshot *snapshot);
};

void app_surface_forget_backdrop(AppSurface *self);

#endif
