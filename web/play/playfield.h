/* The picture of web_game(), and what steers it. Points are in CSS pixels from its top left. */
#ifndef WEB_PLAY_PLAYFIELD_H
#define WEB_PLAY_PLAYFIELD_H

#include "web/bridge/bridge.h"

WEB_EXPORT void web_playfield_resize(double width, double height);
WEB_EXPORT bool web_playfield_tick(double now);
WEB_EXPORT WEB_JSON(Scene) web_playfield_scene(void);
WEB_EXPORT WEB_JSON(Sprites) web_playfield_sprites(void);
WEB_EXPORT WEB_JSON(Layout) web_playfield_layout(void);

/* The two layers: what changes only with the camera, and all that is over it. Of the second,
 * only the box that was last taken is drawn, which after a resize is the whole. */
WEB_EXPORT void web_playfield_draw_ground(void);
WEB_EXPORT WEB_JSON(Stale) web_playfield_take_stale(void);
WEB_EXPORT void web_playfield_draw_pieces(void);

/* As in view/play/steering.h. */
WEB_EXPORT void web_playfield_choose_next(bool backwards);
WEB_EXPORT void web_playfield_choose_towards(int direction);
WEB_EXPORT void web_playfield_push(int direction);
WEB_EXPORT void web_playfield_hover(double x, double y);
WEB_EXPORT void web_playfield_leave(void);
WEB_EXPORT void web_playfield_press(double x, double y);
WEB_EXPORT void web_playfield_touch(double x, double y);
WEB_EXPORT void web_playfield_drag(double across, double down);
WEB_EXPORT void web_playfield_lift(void);

/* For a screen reader: chooses the block, or follows the arrow, with this index among the sprites.
 */
WEB_EXPORT void web_playfield_activate(size_t sprite);

/* As in view/play/lens.h. These tell no listener. */
WEB_EXPORT void web_playfield_zoom(double factor, double x, double y);
WEB_EXPORT void web_playfield_pan(double across, double down);
WEB_EXPORT void web_playfield_toggle_zoom(void);

#endif
