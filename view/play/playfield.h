/* The picture of a game at one moment: where its board, blocks and arrows are, and how they look.
 * It never changes the game. Points and sizes are in the front end's pixels. */
#ifndef VIEW_PLAY_PLAYFIELD_H
#define VIEW_PLAY_PLAYFIELD_H

#include "view/board/camera.h"
#include "view/board/look.h"
#include "view/play/arrow.h"
#include "view/play/lens.h"
#include "view/play/milestone.h"
#include "view/play/sliding.h"

typedef struct ViewPlayfield ViewPlayfield;

/* What is drawn over the game. Any block may be VIEW_NO_BLOCK. */
typedef struct {
    size_t chosen;     /* in brackets */
    size_t armed[2];   /* these show their arrows */
    bool all_armed;    /* and now so do the rest */
    ViewArrow pointed; /* bright, with the place where it would take its block */
    ViewArrow hint;    /* likewise, and shown whatever is armed */
} ViewHighlights;

/* A block or an arrow, centred on the cell x,y and `size` cells wide. */
typedef struct {
    ViewLook look;
    double x, y, size;
    const char *name; /* for a screen reader; borrowed until the playfield changes */
    size_t block;     /* that it is, or that it slides */
} ViewSprite;

/* The game is borrowed until another, on the same board, takes its place. */
ViewPlayfield *view_playfield_new(const TsrGame *game);
void view_playfield_free(ViewPlayfield *field);

/* Shows a game as it stands, with nothing highlighted. */
void view_playfield_set_game(ViewPlayfield *field, const TsrGame *game);
const TsrGame *view_playfield_game(const ViewPlayfield *field);

/* NULL highlights nothing. */
void view_playfield_highlight(ViewPlayfield *field, const ViewHighlights *highlights);
ViewHighlights view_playfield_highlights(const ViewPlayfield *field);

/* Lays the board out. The camera changes only here, until the lens is zoomed in. Then it also
 * follows the block that is chosen or sliding. */
void view_playfield_resize(ViewPlayfield *field, double width, double height);
ViewCamera view_playfield_camera(const ViewPlayfield *field);
ViewLens *view_playfield_lens(ViewPlayfield *field);

/* As view_lens_toggle(), on the block that it follows. */
void view_playfield_toggle_zoom(ViewPlayfield *field);

/* Each starts something moving, unless the user wants less motion. A slide is one that the game has
 * made, and is shown after any that are still being shown. */
void view_playfield_slide(ViewPlayfield *field, TsrSlide slide);
void view_playfield_nudge(ViewPlayfield *field, ViewArrow arrow);
void view_playfield_celebrate(ViewPlayfield *field, ViewFinished finished);

void view_playfield_advance(ViewPlayfield *field, double seconds);
/* Puts every block where the game has it. */
void view_playfield_finish_slides(ViewPlayfield *field);
bool view_playfield_is_sliding(const ViewPlayfield *field);
/* Is anything still to change by itself: a block, a light or the confetti? */
bool view_playfield_is_changing(const ViewPlayfield *field);

ViewPose view_playfield_pose(const ViewPlayfield *field, size_t block);
/* Whether confetti is in the air and, unless `seconds` is NULL, for how long it has been. */
bool view_playfield_has_confetti(const ViewPlayfield *field, double *seconds);
void view_playfield_draw_confetti(const ViewPlayfield *field, ViewCanvas *canvas);

/* The blocks by their index, and then the arrows, which hide while a block slides. */
size_t view_playfield_sprite_count(const ViewPlayfield *field);
ViewSprite view_playfield_sprite(const ViewPlayfield *field, size_t index);

/* The block at a point, and the arrow at or near one. */
size_t view_playfield_block_at(const ViewPlayfield *field, double x, double y);
ViewArrow view_playfield_arrow_at(const ViewPlayfield *field, double x, double y);

/* The block that a fingertip at this point is most likely meant for, if it is near any. */
size_t view_playfield_block_near(const ViewPlayfield *field, double x, double y);

#endif
