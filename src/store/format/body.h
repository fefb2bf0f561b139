/* The body of another game's level: all of its file but Tessera's keys. */
#ifndef TSR_STORE_FORMAT_BODY_H
#define TSR_STORE_FORMAT_BODY_H

#include <tessera/puzzle.h>

#include "base/json.h"

/* In a draft, the digest of the file that the editing began from. */
#define TSR_DRAFT_BASE_KEY "tessera-draft-of"

/* The name under "game", or NULL if that is absent, blank or not text. */
const char *tsr_body_game(const json_t *document);

/* A new object, which shares its values with the level's `document`. */
json_t *tsr_body_of(const json_t *document);

/* Reads a body that a game gives. */
json_t *tsr_body_parse(const char *text, TsrError *error);

/* A new document, with Tessera's keys as `document` has them. */
json_t *tsr_body_replaced(const json_t *document, json_t *body);

void tsr_body_fingerprint(const json_t *document, char fingerprint[TSR_FINGERPRINT_SIZE]);

/* Is its "format" the game's own, such as "tmx"? Only a number there is Tessera's. */
bool tsr_body_has_format(const json_t *document);

#endif
