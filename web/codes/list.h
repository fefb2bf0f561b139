/* What a run of codes and one of UUIDs share. A worker holds one run, and ends with it. */
#ifndef WEB_CODES_LIST_H
#define WEB_CODES_LIST_H

#include "view/codes/export.h"
#include "web/bridge/bridge.h"

/* The list is borrowed, and will grow to `rows`. */
void web_codes_show_list(const ViewCodeList *list, uint64_t rows);

/* Those that there are, of `count` from `first`. */
WEB_EXPORT WEB_JSON(Rows) web_codes_rows(unsigned first, unsigned count);

/* It sends notes on the channel "note", since only the page learns when they come true. */
ViewListener web_codes_listener(void);

/* `ranges` has pairs of a first row and the one after the last, in JSON. It lasts until the next
 * call. */
ViewCodeSelection web_codes_selection(const char *ranges);

/* It sends a document in pieces, on the channel "document". */
ViewDestination web_codes_destination(void);

#endif
