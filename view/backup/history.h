/* Joins two histories of wins. A label can't tell a win that both have from one that each had on
 * its own, so a join leaves a mark for each win, in a setting that travels with the history. */
#ifndef VIEW_BACKUP_HISTORY_H
#define VIEW_BACKUP_HISTORY_H

#include <glib.h>
#include <stdbool.h>

#define VIEW_HISTORY_MARKS "history-marks"

/* Adds to the host's history the wins that only `theirs` has. False if there are none. */
bool view_backup_join_history(GKeyFile *theirs);

#endif
