/* What the platform asks of the browser. browser.js has the other side. */
#ifndef WEB_PLATFORM_BROWSER_H
#define WEB_PLATFORM_BROWSER_H

#include <stddef.h>
#include <stdint.h>

/* Milliseconds since the start of 1970. */
double web_browser_time(void);

/* How many seconds the user's clock is now ahead of UTC. */
int32_t web_browser_utc_offset(void);

/* The one character that the bytes are in an encoding of TextDecoder's, or else 0. */
uint32_t web_browser_decode(const char *label, const uint8_t *bytes, size_t size);

/* Unicode's one character for a letter with a mark, or else 0. It includes the presentation forms
 * of Hebrew, which normalization leaves apart. */
uint32_t web_browser_compose(uint32_t letter, uint32_t mark);

#endif
