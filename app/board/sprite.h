/* One thing on a board or in a palette, filling its square. Being a widget, it moves without being
 * drawn again, and a screen reader can find it. It takes no input. */
#ifndef APP_SPRITE_H
#define APP_SPRITE_H

#include <gtk/gtk.h>

#include "view/board/camera.h"
#include "view/board/look.h"

#define APP_TYPE_SPRITE (app_sprite_get_type())
G_DECLARE_FINAL_TYPE(AppSprite, app_sprite, APP, SPRITE, GtkWidget)

AppSprite *app_sprite_new(ViewLook look);
void app_sprite_set_look(AppSprite *self, ViewLook look);
void app_sprite_set_name(AppSprite *self, const char *name);

/* For the parent's size_allocate: centres the sprite on the cell x,y, `size` cells wide. */
void app_sprite_place(AppSprite *self, ViewCamera camera, double x, double y, double size);

#endif
