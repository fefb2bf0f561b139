/* What a win has finished, and where the player may go from it. */
#ifndef VIEW_PLAY_MILESTONE_H
#define VIEW_PLAY_MILESTONE_H

#include <glib.h>
#include <tessera/store.h>

typedef enum {
    VIEW_FINISHED_LEVEL,
    VIEW_FINISHED_PAGE,
    VIEW_FINISHED_GAME, /* every page */
} ViewFinished;

typedef enum {
    VIEW_ONWARD_NOWHERE,
    VIEW_ONWARD_LEVEL,  /* to `next` */
    VIEW_ONWARD_EDITOR, /* to make a level, as none is left to solve or to improve */
} ViewOnward;

/* {0} is that of a level on no page. Any text may be NULL. */
typedef struct {
    ViewFinished finished;

    /* Only for a page or the game. */
    char *heading; /* "Page 2 Complete!" */
    char *title;   /* the page's */
    char *summary; /* "16 levels solved. You matched the creator on 12." */
    TsrLevelState marks[TSR_STORE_PAGE_SIZE]; /* of a page's levels that can be played */
    size_t mark_count;

    char *advice; /* "Level 7 is still unsolved." */
    ViewOnward onward;
    const char *onward_label; /* for its button */
    TsrUuid next;
} ViewMilestone;

/* After a win of level `number`, which is 0 if it is unlisted. Only the win that the store has kept
 * as the level's first can finish anything more. */
ViewMilestone view_find_milestone(const TsrStore *store, size_t number, bool is_first_win);
void view_milestone_clear(ViewMilestone *milestone);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ViewMilestone, view_milestone_clear)

/* Its texts in one line, which may be empty. The caller frees it. */
char *view_spell_milestone(const ViewMilestone *milestone);

/* A page's title, short enough to show, or NULL if it has none. The caller frees it. */
char *view_read_page_title(const TsrStore *store, size_t page);

#endif
