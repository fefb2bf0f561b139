/* An opened or pasted table. It stays in memory, and nothing of it leaves here but its headings and
 * its entries, since the screen may be a projector. */
#ifndef VIEW_SPINNER_LIST_TABLE_H
#define VIEW_SPINNER_LIST_TABLE_H

#include <glib.h>

#include "view/spinner/list/reading.h"

typedef struct ViewTable ViewTable;

/* It has no rows until it is read. NULL if the text can be no list. The caller frees the result. */
ViewTable *view_table_new(const char *text, ViewReading reading);
void view_table_free(ViewTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ViewTable, view_table_free)

/* The wheel of the ticked rows. The caller frees it. */
TsrWheel *view_table_read(ViewTable *table, TsrError *error);
const TsrWheelList *view_table_list(const ViewTable *table);

/* Is there a column to choose, other than the only one? */
bool view_table_has_choice(const ViewTable *table);
/* What the menus show: the columns in use, whoever chose them. */
ViewReading view_table_reading(const ViewTable *table);
/* Whatever is as the menus showed it stays automatic. The table must then be read again. */
void view_table_choose(ViewTable *table, ViewReading reading);

size_t view_table_count(const ViewTable *table);
size_t view_table_ticked(const ViewTable *table);
/* Is every row ticked that was taken for an entry? */
bool view_table_is_all_ticked(const ViewTable *table);
/* "28 of 30", or "" with no rows. The caller frees it. */
char *view_table_tally(const ViewTable *table);

/* A tick shows at once, and reaches the wheel when the table is next read. */
void view_table_tick(ViewTable *table, size_t index, bool in);
/* In, it leaves totals and titles as they are. */
void view_table_tick_all(ViewTable *table, bool in);

typedef struct {
    char *label;
    char *weight; /* "" unless the table has weights */
    char *chance; /* or why it has none */
    bool is_ticked;
    bool can_tick;
} ViewTableRow;

/* `wheel` is the table's last, with whoever is out taken out. */
ViewTableRow view_table_row(const ViewTable *table, size_t index, const TsrWheel *wheel);
void view_table_row_clear(ViewTableRow *row);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ViewTableRow, view_table_row_clear)

#endif
