/* The session of game.h, as its parts know it. */
#ifndef VIEW_PLAY_GAME_CHANGES_H
#define VIEW_PLAY_GAME_CHANGES_H

typedef struct ViewGame ViewGame;

/* What the listener hears has changed. */
enum {
    VIEW_GAME_PLAYFIELD = 1 << 0, /* and perhaps view_game_wants_ticks() */
    VIEW_GAME_CONTROLS = 1 << 1,  /* the score, the message, the actions, and the win's card */
    VIEW_GAME_WON = 1 << 2,       /* at the winning move, before the card shows */
    VIEW_GAME_BLOCKED = 1 << 3,   /* a block was asked to go where it cannot */
    VIEW_GAME_CHOSEN = 1 << 4,    /* a block was chosen or moved, and so belongs in sight */
};

#endif
