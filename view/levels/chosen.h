/* The chosen level in full, and what is done to it alone. Each action tells the listener of level
 * select how it went. */
#ifndef VIEW_LEVELS_CHOSEN_H
#define VIEW_LEVELS_CHOSEN_H

#include "view/levels/select.h"
#include "view/levels/wording.h"
#include "view/question.h"

typedef struct {
    const TsrLevelEntry *entry; /* NULL if none is chosen */
    const TsrBoard *board;      /* may be NULL */
    char *caption;              /* "Level 3" */
    char *name;
    char *byline;
    char *problem; /* may be NULL */
    char *game;    /* NULL for a puzzle */
    char *bests;   /* in that game, one to a line, in place of the table; or "" */
    bool has_scores;
    ViewScoreCell your_moves, your_distance, creator_moves, creator_distance;
} ViewLevelDetails;

/* They last until the next change. */
ViewLevelDetails view_chosen_details(const ViewSelect *select);
void view_level_details_clear(ViewLevelDetails *details);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ViewLevelDetails, view_level_details_clear)

/* The choice may move while the user is asked for a name, so this says which level. */
ViewQuestion view_rename_question(void);
void view_rename_level(ViewSelect *select, TsrUuid level, const char *name);

void view_duplicate_chosen(ViewSelect *select);

/* Exporting reads the level, asks the user where it goes, and writes it. The caller frees the
 * level, which is NULL after an alert. */
TsrLevel *view_read_chosen_to_export(ViewSelect *select);
void view_export_level(ViewSelect *select, const TsrLevel *level, const char *path);

#endif
