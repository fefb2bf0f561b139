/* How a game looks. From the bottom: the ground, decals, sprites and confetti. A front end may draw
 * them all in one call, or each by itself so as to keep what has not changed. */
#ifndef VIEW_PLAY_PLAYFIELD_ART_H
#define VIEW_PLAY_PLAYFIELD_ART_H

#include <glib.h>

#include "view/play/playfield.h"

/* Everything, on a playfield that has been resized to `area`. */
void view_draw_playfield(ViewCanvas *canvas, const ViewPlayfield *field, ViewBox area);

/* All of that but the ground. */
void view_draw_over_ground(ViewCanvas *canvas, const ViewPlayfield *field, ViewBox area);

/* Where a sprite is, in pixels. */
ViewBox view_sprite_box(ViewSprite sprite, ViewCamera camera);

typedef enum {
    VIEW_DECAL_GLOW,        /* of a lit plate */
    VIEW_DECAL_TRAIL,       /* on the way that a bright arrow would send its block */
    VIEW_DECAL_DESTINATION, /* and where the block would stop */
} ViewDecalKind;

/* Something that lies on the ground at one cell. */
typedef struct {
    ViewDecalKind kind;
    TsrCell cell;
    ViewLook look; /* of the block or, for a glow, the plate's colour and power */
} ViewDecal;

/* Of ViewDecal, in the order of drawing. The caller frees it. */
GArray *view_list_decals(const ViewPlayfield *field);

/* The whole pixels that a decal may touch. */
ViewBox view_decal_box(ViewDecal decal, ViewCamera camera);
void view_draw_decal(ViewCanvas *canvas, ViewDecal decal, ViewCamera camera);

#endif
