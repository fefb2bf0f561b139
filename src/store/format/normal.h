/* Unicode's normal forms, in time that keeps in step with the length of the text. */
#ifndef TSR_STORE_FORMAT_NORMAL_H
#define TSR_STORE_FORMAT_NORMAL_H

#include <glib.h>

/* As g_utf8_normalize() for valid UTF-8. That and utf8proc take quadratic time over a long run of
 * combining marks, and a stored level's UUID may follow from the whole of such a name. */
char *tsr_normalize(const char *text, GNormalizeMode mode);

#endif
