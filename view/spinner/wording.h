/* What is said of wheels and winners. The caller frees each `char *`. */
#ifndef VIEW_SPINNER_WORDING_H
#define VIEW_SPINNER_WORDING_H

#include <glib.h>
#include <tessera/spinner.h>

#include "view/question.h"

#define VIEW_WINNER_PREFIX "Winner: "

/* In the place of an empty list. */
#define VIEW_NO_HISTORY "Winners are listed here."
#define VIEW_NOBODY_OUT "Winners that are taken out wait here."

#define VIEW_REGISTER_HEADING "Who Is Absent Today?"
#define VIEW_REGISTER_BODY "They keep their turn, and are back tomorrow."
#define VIEW_REGISTER_NOBODY "Nobody is found."

#define VIEW_HISTORY_EXPORTED "History exported"
#define VIEW_HISTORY_COPIED "History copied"
#define VIEW_LIST_UNREADABLE "Could Not Read the List"

/* "entry" or "entries". */
const char *view_entries_noun(size_t count);

/* "6 entries", or "4 of 6 left" once some cannot win. */
char *view_wheel_tally(const TsrWheel *wheel);

/* "16.7%". It is "100%" only if no other entry can win. */
char *view_entry_chance(const TsrWheel *wheel, size_t entry);

/* What a screen reader calls a row of the history, from 0, and the buttons in other lists' rows. */
char *view_history_row_name(size_t index, const char *label);
char *view_put_back_name(const char *label);
char *view_remove_wheel_name(const char *name);

/* Under a list that has left off `count` rows. */
char *view_more_rows(size_t count);

/* The labels, each on a line. */
char *view_labels_text(const GPtrArray *labels);
GPtrArray *view_labels_from_text(const char *text);

/* A list's notes as sentences, a paragraph each. */
char *view_list_remarks(const TsrWheelList *list);

/* Of a record's times. `time` may be NULL. "Today, 09:14", "Mon 2 Mar, 09:14" or "2 Mar 2026". */
char *view_win_date(const char *time, const char *now);
bool view_is_same_day(const char *time, const char *now);

ViewQuestion view_clear_history_question(void);
/* Each of these goes with a field, whose text the answer "draw" or "use" hands to the session. */
ViewQuestion view_several_question(void);
ViewQuestion view_range_question(void);

/* Their fields' names, and what is in them at first. */
#define VIEW_SEVERAL_FIELD "Number of winners"
#define VIEW_SEVERAL_TEXT "3"
#define VIEW_RANGE_FIELD "Range of numbers"
#define VIEW_RANGE_TEXT "1-100"

#endif
