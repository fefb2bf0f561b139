/* What the spinner's session and its screen tell each other. */
#ifndef VIEW_SPINNER_NEWS_H
#define VIEW_SPINNER_NEWS_H

/* What has changed, and then what the front end is asked to do, in the order to follow them. */
enum {
    VIEW_SPINNER_DIAL = 1 << 0,
    VIEW_SPINNER_BANNER = 1 << 1,
    VIEW_SPINNER_RAFFLE = 1 << 2, /* its wheel and lists, or the winner on show */
    VIEW_SPINNER_OPTIONS = 1 << 3,
    VIEW_SPINNER_TEXT = 1 << 4,    /* of the entries, other than by typing */
    VIEW_SPINNER_FILE = 1 << 5,    /* of the entries: it is another, or none */
    VIEW_SPINNER_REMARKS = 1 << 6, /* the entries have been read */
    VIEW_SPINNER_CAPTION = 1 << 7, /* of the stage */
    VIEW_SPINNER_EVERY_PART = (1 << 8) - 1,

    VIEW_SPINNER_AWAIT_PAUSE = 1 << 8, /* and then call view_spinner_read_edits() */
    VIEW_SPINNER_FOCUS_SPIN = 1 << 9,  /* uncover the stage, and focus its button */
    VIEW_SPINNER_SHOW_ENTRIES = 1 << 10,
    VIEW_SPINNER_SHOW_OUT = 1 << 11,
    VIEW_SPINNER_OFFER_UNDO = 1 << 12,  /* withdraw any offer, and make the one that there now is */
    VIEW_SPINNER_OFFER_ROUND = 1 << 13, /* ask view_spinner_round_question() */
    VIEW_SPINNER_AWAIT_NEXT = 1 << 14,  /* and then call view_spinner_spin_next() */
};

enum {
    VIEW_SPINNER_PAUSE_MS = 250,
    VIEW_SPINNER_NEXT_MS = 2500,
    VIEW_SPINNER_UNDO_SECONDS = 12,
    VIEW_SPINNER_MOST_ROWS = 300, /* of the history, of those who are out, or of the register */
};

typedef struct ViewSpinner ViewSpinner;

/* Where the keyboard is, which decides the key that the prompt names. */
typedef enum {
    VIEW_SPINNER_UNFOCUSED,
    VIEW_SPINNER_ON_SPIN,
    VIEW_SPINNER_IN_ENTRIES,
    VIEW_SPINNER_ON_OTHER_CONTROL,
} ViewSpinnerFocus;

#endif
