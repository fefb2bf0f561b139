/* Text cut short. A stored name may run to megabytes, which nothing can sort or lay out. */
#ifndef TSR_SHORTEN_H
#define TSR_SHORTEN_H

#include <glib.h>
#include <string.h>

/* Valid UTF-8 in at most `most` bytes, ending in an ellipsis if it was cut. The caller frees it. */
static inline char *tsr_shortened(const char *text, size_t most)
{
    if (strnlen(text, most + 1) <= most)
        return g_strdup(text);
    const char *end = g_utf8_find_prev_char(text, text + most - strlen("…") + 1);
    return g_strdup_printf("%.*s…", (int)(end - text), text);
}

#endif
