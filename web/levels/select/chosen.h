/* The chosen level. Each call is that of view/levels/chosen.h. */
#ifndef WEB_LEVELS_SELECT_CHOSEN_H
#define WEB_LEVELS_SELECT_CHOSEN_H

#include "web/bridge/bridge.h"

WEB_EXPORT WEB_JSON(Details) web_levels_details(void);

WEB_EXPORT WEB_JSON(Question) web_levels_rename_question(void);
WEB_EXPORT void web_levels_rename(const char *level, const char *name);

WEB_EXPORT void web_levels_duplicate(void);

/* Gives the name of the file that it wrote in the working folder, or NULL after an alert. */
WEB_EXPORT char *web_levels_export(void);

#endif
