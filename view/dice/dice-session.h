/* The dice table: the chosen dice, their throws, and how those land. */
#ifndef VIEW_DICE_DICE_SESSION_H
#define VIEW_DICE_DICE_SESSION_H

#include "view/dice/die-art.h"
#include "view/dice/odds-session.h"

enum {
    VIEW_DICE_SCENE = 1 << 0, /* the table was cleared, or has a new throw: start ticking */
    VIEW_DICE_FRAME = 1 << 1, /* its dice have moved */
    VIEW_DICE_TEXTS = 1 << 2,
};

typedef struct ViewDiceSession ViewDiceSession;

/* `odds` is borrowed, and is told of the dice and of each throw that lands. Throws come from
 * `seed`, or from the system if that is NULL. */
ViewDiceSession *view_dice_session_new(ViewListener listener, ViewOddsSession *odds,
                                       const char *seed);
void view_dice_session_free(ViewDiceSession *session);

/* The dice to throw. Choosing others clears the table. */
ViewDiceChoice *view_dice_session_choice(ViewDiceSession *session);

/* Does nothing while the last throw is still landing. */
void view_dice_session_throw(ViewDiceSession *session, double now);

/* The same for a front end that can't wait for a long throw, which is only begun. This is then
 * true, and the front end has view_long_throw() make it. Other throws do nothing until it is
 * finished or given up, or other dice are chosen. */
bool view_dice_session_begin_throw(ViewDiceSession *session, double now);

/* Both do nothing unless a throw was begun. A `reason` that is not NULL is an alert. */
void view_dice_session_finish_throw(ViewDiceSession *session, GBytes *parcel, double now);
void view_dice_session_give_up_throw(ViewDiceSession *session, const char *reason);

/* True while a throw is landing. Once it has, it is counted and announced. */
bool view_dice_session_tick(ViewDiceSession *session, double now);

/* Its page is no longer on show, so a throw that is landing does so in silence. */
void view_dice_session_leave(ViewDiceSession *session);

/* NULL for an empty table. It lasts until VIEW_DICE_SCENE. */
const ViewDiceScene *view_dice_session_scene(const ViewDiceSession *session);

typedef struct {
    double opacity; /* 0 until the die appears, and 1 once it lies on the table */
    double growth;  /* on each side, as a share of its size: a falling die is nearer the eye */
} ViewDieFall;

/* How a die of the scene looks at the last tick. */
ViewDieFall view_dice_session_fall(const ViewDiceSession *session, size_t die);

/* Both are remembered. */
bool view_dice_session_shows_total(const ViewDiceSession *session);
void view_dice_session_show_total(ViewDiceSession *session, bool shown);
bool view_dice_session_shows_odds(const ViewDiceSession *session);
void view_dice_session_show_odds(ViewDiceSession *session, bool shown);

/* The caller frees each text. The working leads up to the total, as in "[6 4] + 2 =" and "12". */
char *view_dice_session_working(const ViewDiceSession *session);
char *view_dice_session_total(const ViewDiceSession *session);

typedef enum {
    VIEW_THROW_BY_CLICK,
    VIEW_THROW_BY_CLICK_OR_SPACE,
    VIEW_THROW_BY_TAP,
} ViewThrowBy;

/* How to throw and, unless `brief`, how to read the dice. */
char *view_dice_session_directions(const ViewDiceSession *session, ViewThrowBy by, bool brief);

/* The fragment of a link to the dice, or NULL after an alert. The caller frees it. */
char *view_dice_session_link(const ViewDiceSession *session);

/* Puts a link's dice on the table, or alerts. The user's own dice stay remembered, and wait with
 * their tally until the link is closed, its dice are kept, or others are chosen. */
void view_dice_session_open_link(ViewDiceSession *session, const char *fragment);
bool view_dice_session_shows_link(const ViewDiceSession *session);
void view_dice_session_close_link(ViewDiceSession *session);
void view_dice_session_keep_link(ViewDiceSession *session);

#endif
