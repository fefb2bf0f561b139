/* The editor's questions, and the ways in which a level leaves it. See view/editor/saving.h. */
#ifndef WEB_EDITOR_SAVING_H
#define WEB_EDITOR_SAVING_H

#include "web/bridge/bridge.h"

WEB_EXPORT WEB_JSON(Asking) web_editor_asking(void);
WEB_EXPORT void web_editor_answer(const char *id);
WEB_EXPORT bool web_editor_accepts_name(const char *name);
WEB_EXPORT void web_editor_answer_details(const char *name, const char *creators);
WEB_EXPORT void web_editor_take_back_save(const char *cause);

/* Writes the level to the working folder. Returns the file's name, or NULL after an alert. */
WEB_EXPORT char *web_editor_export(void);

/* What follows the # of a link to the level as it stands, or NULL after an alert. */
WEB_EXPORT char *web_editor_link(void);

#endif
