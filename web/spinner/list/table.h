/* The table that an opened or pasted list shows as. */
#ifndef WEB_SPINNER_LIST_TABLE_H
#define WEB_SPINNER_LIST_TABLE_H

#include "web/bridge/bridge.h"

/* With up to `most` of its rows, from `first` on. */
WEB_EXPORT WEB_JSON(MaybeTable) web_spinner_table(unsigned first, unsigned most);

WEB_EXPORT void web_spinner_tick_row(unsigned index, bool is_in);
WEB_EXPORT void web_spinner_tick_all_rows(bool is_in);
WEB_EXPORT void web_spinner_edit_as_text(void);

#endif
