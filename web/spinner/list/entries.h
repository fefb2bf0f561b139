/* The list, and the ways to change it. */
#ifndef WEB_SPINNER_LIST_ENTRIES_H
#define WEB_SPINNER_LIST_ENTRIES_H

#include "web/bridge/bridge.h"

WEB_EXPORT const char *web_spinner_text(void);
WEB_EXPORT WEB_JSON(Entries) web_spinner_entries(void);
WEB_EXPORT WEB_JSON(Texts) web_spinner_skips(void);

WEB_EXPORT void web_spinner_edit(const char *text);
WEB_EXPORT void web_spinner_choose_reading(unsigned labels, unsigned joined, unsigned weights,
                                           unsigned skip, bool whole_lines);
WEB_EXPORT void web_spinner_read_edits(void);

WEB_EXPORT void web_spinner_clear_entries(void);
WEB_EXPORT void web_spinner_paste(const char *text);
/* Gives a ViewPasteRoute. */
WEB_EXPORT int web_spinner_route_paste(const char *text, bool replaces_all);

/* `file` is the JSON of a ListFile, or of null. */
WEB_EXPORT void web_spinner_take_file(const char *text, const char *file, bool is_reopened);
WEB_EXPORT WEB_JSON(MaybeListFile) web_spinner_file(void);

WEB_EXPORT const char *web_spinner_undo_offer(void);
WEB_EXPORT void web_spinner_undo(void);

WEB_EXPORT char *web_spinner_link(void);
WEB_EXPORT void web_spinner_open_link(const char *fragment);

#endif
