/* What level select and its arranger tell their listener has changed. */
#ifndef VIEW_LEVELS_CHANGES_H
#define VIEW_LEVELS_CHANGES_H

enum {
    VIEW_SELECT_LAYOUT = 1 << 0,       /* the mode, or the shape of a grid */
    VIEW_SELECT_PAGES = 1 << 1,        /* the cards of the numbered page */
    VIEW_SELECT_MY_LEVELS = 1 << 2,    /* the cards of My Levels */
    VIEW_SELECT_CHOICE = 1 << 3,       /* the chosen level, and so what can be done */
    VIEW_SELECT_DRAFTS = 1 << 4,       /* there may be other unsaved work to offer */
    VIEW_SELECT_UNDO = 1 << 5,         /* what can be undone, and the offer to undo it */
    VIEW_SELECT_FOCUS = 1 << 6,        /* the focus belongs on the chosen level */
    VIEW_SELECT_SEARCH_ENDED = 1 << 7, /* the search field should be empty */
    VIEW_SELECT_FOUND = 1 << 8,        /* a search has its answer */
};

#endif
