/* Saved wheels, and the lists that links and other tabs have displaced. */
#ifndef WEB_SPINNER_SAVED_H
#define WEB_SPINNER_SAVED_H

#include "web/bridge/bridge.h"

WEB_EXPORT const char *web_spinner_saved_name(void);
WEB_EXPORT const char *web_spinner_saved_title(void);
WEB_EXPORT WEB_JSON(SavedRows) web_spinner_saved_wheels(void);
WEB_EXPORT void web_spinner_open_saved(const char *name);

/* Each leads to a question. */
WEB_EXPORT void web_spinner_save(void);
WEB_EXPORT void web_spinner_remove_saved(const char *name);
WEB_EXPORT WEB_JSON(WheelQuestion) web_spinner_saved_question(void);
WEB_EXPORT void web_spinner_agree(const char *name);

/* From the JSON of a list's settings. It needs no session. False if the list could not be kept. */
WEB_EXPORT bool web_spinner_set_aside(const char *settings);

WEB_EXPORT WEB_JSON(SavedRows) web_spinner_lists_aside(void);
WEB_EXPORT void web_spinner_open_aside(const char *id);
WEB_EXPORT WEB_JSON(Question) web_spinner_remove_aside_question(void);
WEB_EXPORT void web_spinner_remove_aside(const char *id);

#endif
