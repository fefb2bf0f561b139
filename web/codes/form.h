/* The form that describes a shape, in a worker, and what its controls offer. */
#ifndef WEB_CODES_FORM_H
#define WEB_CODES_FORM_H

#include "web/bridge/bridge.h"

/* These two need no form, and take no time. */
WEB_EXPORT WEB_JSON(Choices) web_codes_choices(void);
WEB_EXPORT WEB_JSON(Count) web_codes_check_count(const char *typed, unsigned most);

/* Before the rest. It gives the fields as they were last left. */
WEB_EXPORT WEB_JSON(Form) web_codes_open_form(void);

WEB_EXPORT void web_codes_fill(const char *elements, size_t slots, const char *pattern,
                               const char *separator, unsigned flags, const char *blocked,
                               const char *excluded, size_t encoding, const char *sheet);
WEB_EXPORT WEB_JSON(Space) web_codes_space(void);

/* Elements that replace the typed ones are sent on the channel "elements". */
WEB_EXPORT void web_codes_use_preset(const char *name);
WEB_EXPORT void web_codes_open_elements(const char *path);
WEB_EXPORT void web_codes_reread(void);

WEB_EXPORT bool web_codes_admits(const char *name, double size);

#endif
