/* The spinner's lists of people: its history, who is out, and the register. */
#ifndef VIEW_SPINNER_TURN_LISTS_H
#define VIEW_SPINNER_TURN_LISTS_H

#include <stdbool.h>
#include <stddef.h>

#include "view/spinner/news.h"

typedef struct {
    size_t number; /* of a win, from 1 */
    const char *label;
    const char *detail; /* "Today, 09:14", "3 entries" or "Absent today"; may be "" */
    bool is_absent;
} ViewTurnRow;

typedef void (*ViewTurnFunc)(const ViewTurnRow *row, void *data);

/* Each gives up to VIEW_SPINNER_MOST_ROWS rows, and returns how many more there are. */

/* The latest, oldest first. */
size_t view_spinner_each_win(const ViewSpinner *spinner, ViewTurnFunc add_row, void *data);
/* The latest who are out, oldest first, and then the absent. A label has one row. */
size_t view_spinner_each_out(const ViewSpinner *spinner, ViewTurnFunc add_row, void *data);
/* For the register: the first labels that contain `search`, in the list's order. */
size_t view_spinner_each_person(const ViewSpinner *spinner, const char *search,
                                ViewTurnFunc add_row, void *data);

/* The whole history: labels to copy, a CSV file's text, and its name. The caller frees each. */
char *view_spinner_history_lines(const ViewSpinner *spinner);
char *view_spinner_history_csv(const ViewSpinner *spinner);
char *view_spinner_history_file_name(const ViewSpinner *spinner);

#endif
