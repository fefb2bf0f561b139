/* The best next move of a game, or why there is none. */
#ifndef VIEW_PLAY_HINTS_H
#define VIEW_PLAY_HINTS_H

#include "view/board/search.h"
#include "view/play/arrow.h"

typedef enum {
    VIEW_HINT_NONE,
    VIEW_HINT_SEARCHING,
    VIEW_HINT_MOVE,
    VIEW_HINT_LOST,       /* from here, though perhaps not from the start */
    VIEW_HINT_UNSOLVABLE, /* from the start */
    VIEW_HINT_TOO_BIG,
    VIEW_HINT_STOPPED,
} ViewHintKind;

typedef struct {
    ViewHintKind kind;
    /* Only for VIEW_HINT_MOVE. The count includes that move. */
    ViewArrow arrow;
    size_t moves_left;
} ViewHint;

/* Each marks the game as hinted if the player learns anything. The first gives VIEW_HINT_NONE
 * unless the game is still on the way that an earlier search found. For the second, `answer` is
 * of the position now, or NULL if the search was stopped. */
ViewHint view_hint_from_plan(TsrGame *game);
ViewHint view_hint_from_answer(TsrGame *game, const ViewAnswer *answer);

/* "Slide the blue block right. 2 moves to go." The caller frees it. */
char *view_spell_hint(const TsrGame *game, ViewHint hint);

#endif
