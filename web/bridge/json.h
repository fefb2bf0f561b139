/* The JSON of things that every screen shows. Each fits json_pack()'s "o". */
#ifndef WEB_BRIDGE_JSON_H
#define WEB_BRIDGE_JSON_H

#include <glib.h>

#include "view/art/canvas.h"
#include "view/question.h"
#include "web/bridge/bridge.h"

/* NULL is null. Unlike json_string(), they cope with a message that was cut inside a character. The
 * second takes over the text. */
json_t *web_text(const char *text);
json_t *web_taken_text(char *text);

/* Of a list that ends in NULL, or is NULL. */
json_t *web_texts(const char *const *texts);

/* The Box and the Question of types.ts. */
json_t *web_box(ViewBox box);
json_t *web_question(const ViewQuestion *question);

/* From the JSON of texts by "group/key". The caller frees the result. */
GKeyFile *web_parse_settings(const char *text);

/* Frees the value. */
WEB_EXPORT char *web_json_text(json_t *value);

#endif
