/* A level together with what a store keeps about it: its number, and the player's bests. */
#ifndef VIEW_PLAY_STORED_LEVEL_H
#define VIEW_PLAY_STORED_LEVEL_H

#include <glib.h>
#include <tessera/store.h>

#include "view/play/milestone.h"
#include "view/play/win.h"

typedef struct ViewStoredLevel ViewStoredLevel;

/* Copies the level, which the store need not have. The store must outlive the result. */
ViewStoredLevel *view_stored_level_new(const TsrStore *store, const TsrLevel *level);
void view_stored_level_free(ViewStoredLevel *stored);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ViewStoredLevel, view_stored_level_free)

/* As last read, and borrowed until the next reload or win. */
const TsrLevelEntry *view_stored_level_entry(const ViewStoredLevel *stored);
void view_stored_level_reload(ViewStoredLevel *stored);

/* Of its board. */
const char *view_stored_level_fingerprint(const ViewStoredLevel *stored);

/* "3 · Corners", and "Sliding · by Ada", either part of it, or "". The caller frees each. */
char *view_stored_level_title(const ViewStoredLevel *stored);
char *view_stored_level_subtitle(const ViewStoredLevel *stored);

/* NULL if its page has none, or it is on no page. */
const char *view_stored_level_page_title(const ViewStoredLevel *stored);

/* Is a solution kept, for the player to watch? */
bool view_stored_level_has_solution(const ViewStoredLevel *stored);

/* Keeps a game that is won. The result says how it stands, and whether it was saved. */
ViewWin view_stored_level_record_win(ViewStoredLevel *stored, const TsrGame *game);

/* What that win has finished, and where it leads. The caller clears the result. */
ViewMilestone view_stored_level_milestone(const ViewStoredLevel *stored, const ViewWin *win);

#endif
