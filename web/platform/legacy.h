/* The encodings from before Unicode, read with the browser's own tables. */
#ifndef WEB_PLATFORM_LEGACY_H
#define WEB_PLATFORM_LEGACY_H

#include <stddef.h>
#include <stdint.h>

typedef struct WebLegacy WebLegacy;

/* NULL for a name that is not one of view/wording/encodings.c. Free the result with g_free(). */
WebLegacy *web_legacy_new(const char *name);

/* Reads the first character of some bytes. Returns how many it took, or 0 if they start with none.
 */
size_t web_legacy_read(WebLegacy *legacy, const uint8_t *bytes, size_t size, uint32_t *character);

#endif
