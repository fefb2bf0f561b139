/* What the editor's session and its parts tell a listener. */
#ifndef VIEW_EDITOR_CHANGES_H
#define VIEW_EDITOR_CHANGES_H

enum {
    /* Parts to read again. */
    VIEW_EDITOR_LEVEL = 1 << 0,       /* the titles, actions and hint, and if it is a playtest */
    VIEW_EDITOR_SOLVABILITY = 1 << 1, /* and with it PLAY_SOLUTION and TAKE_BEST */
    VIEW_EDITOR_PICTURE = 1 << 2,     /* the board or the viewport, and with them the cursor */
    VIEW_EDITOR_CURSOR = 1 << 3,
    VIEW_EDITOR_PALETTE = 1 << 4, /* the mode, tool or colour, and with them the cursor */

    /* Things to do, once for each time that they are told. */
    VIEW_EDITOR_ASK = 1 << 5,         /* put view_saving_question() to the user */
    VIEW_EDITOR_CHOOSE_FILE = 1 << 6, /* for view_saving_export_to() */
    VIEW_EDITOR_SAVED = 1 << 7,       /* the store has changed */
    VIEW_EDITOR_MAY_LEAVE = 1 << 8,   /* the work that kept the user here is saved or discarded */
    VIEW_EDITOR_SHOW_LINK = 1 << 9,   /* to the level as it stands */
};

#endif
