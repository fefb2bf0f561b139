/* Reads a list's file in a worker, which needs no session. */
#ifndef WEB_SPINNER_LIST_READER_H
#define WEB_SPINNER_LIST_READER_H

#include "view/spinner/list/file.h"
#include "web/bridge/bridge.h"

/* Of the text that the page edits. It reads that text at each pause, and keeps it among the
 * settings, for all of which a browser has about 5 MB. */
#define WEB_SPINNER_MOST_MEBIBYTES 2

/* A ListFile to JSON and back. NULL is null. The caller frees the second's result. */
json_t *web_list_file(const ViewListFile *file);
ViewListFile *web_parse_list_file(const char *json);

/* Each gives null after an alert. `file` is the JSON of a ListFile. */
WEB_EXPORT WEB_JSON(MaybeReadFile) web_spinner_read_file(const char *path, bool is_pasted);
WEB_EXPORT WEB_JSON(MaybeReadFile) web_spinner_reread_file(const char *file, unsigned choice);

/* The heading of such an alert. */
WEB_EXPORT const char *web_spinner_unreadable(void);

#endif
