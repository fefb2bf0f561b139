/* One thing on a board or in a palette, filling its square. Being a widget, it moves without being
 * drawn again, and a screen reader can find it. It takes no input. */
#ifndef APP_SPRITE_H
#define APP_SPRITE_H

#include <gtk/gtk.h>
#include <tessera/editor.h>

#include "puzzle/board-art.h"

typedef enum {
    APP_SPRITE_PIECE, /* what `tool` paints */
    APP_SPRITE_SWATCH,
    APP_SPRITE_ARROW,
} AppSpriteKind;

typedef struct {
    AppSpriteKind kind;
    TsrTool tool;
    int color;
    TsrDirection direction;
    double power; /* from 0 to 1; above 0, an arrow is bright */
    double fade;  /* 1 hides the piece, but not its brackets */
    bool brackets;
} AppLook;

#define APP_TYPE_SPRITE (app_sprite_get_type())
G_DECLARE_FINAL_TYPE(AppSprite, app_sprite, APP, SPRITE, GtkWidget)

AppSprite *app_sprite_new(AppLook look);
void app_sprite_set_look(AppSprite *self, AppLook look);
void app_sprite_set_name(AppSprite *self, const char *name);

/* For the parent's size_allocate: centres the sprite on the cell x,y, `size` cells wide. */
void app_sprite_place(AppSprite *self, AppCamera camera, double x, double y, double size);

AppLook app_look_of_block(TsrBlock block);

#endif
