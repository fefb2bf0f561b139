/* What never moves on a board, in words for a screen reader. Columns and rows count from 1 at its
 * top left, as in the names of blocks. */
#ifndef VIEW_PLAY_LAYOUT_H
#define VIEW_PLAY_LAYOUT_H

#include <tessera/puzzle.h>

/* "3 columns and 2 rows. Blue plate at column 3, row 2." The caller frees it. */
char *view_describe_plates(const TsrBoard *board);

/* "Row 2: wall at columns 1 to 3, 5." for each row that has any. Free it with g_strfreev(). */
char **view_describe_walls(const TsrBoard *board);

#endif
