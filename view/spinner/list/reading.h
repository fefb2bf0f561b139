/* The choices of how a list is read, as places in their menus. */
#ifndef VIEW_SPINNER_LIST_READING_H
#define VIEW_SPINNER_LIST_READING_H

#include <tessera/spinner.h>

enum {
    VIEW_NO_WEIGHTS = 1,
};

/* Columns count from 1. A 0 leaves the matter to the library. */
typedef struct {
    unsigned labels;
    unsigned joined;
    unsigned weights; /* VIEW_NO_WEIGHTS, or 1 more than the column */
    unsigned skip;    /* 1 more than the lines to skip */
    bool whole_lines;
} ViewReading;

ViewReading view_reading_recall(void);
void view_reading_remember(ViewReading reading);

/* Sets the choices of a list. It cannot take back a skip. */
void view_reading_apply(ViewReading reading, TsrWheelList *list);

/* The reading, with the columns that the list's last reading used in place of automatic ones. */
ViewReading view_reading_in_use(ViewReading reading, const TsrWheelList *list);

bool view_reading_can_choose_columns(ViewReading reading);
bool view_reading_can_join(ViewReading reading);

/* Items for the menus, after their fixed ones. The caller frees each with g_strfreev(). */

/* The columns found in a list that has been read, and any beyond them that are chosen. */
char **view_reading_columns(ViewReading reading, const TsrWheelList *list, bool numbered);
/* From "1 line" up. */
char **view_reading_skips(void);

#endif
