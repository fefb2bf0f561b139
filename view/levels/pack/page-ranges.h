/* Pages as people type them: "1-3, 5", "1–3 5", or "4-" for all from the fourth. */
#ifndef VIEW_LEVELS_PACK_PAGE_RANGES_H
#define VIEW_LEVELS_PACK_PAGE_RANGES_H

#include <glib.h>
#include <tessera/base.h>

typedef struct {
    size_t first, last;
} ViewPageRange;

/* Each range lies within 1 and `last_page`, and runs upwards. The caller frees the array of
 * ViewPageRange. The message of a failure is a sentence. */
GArray *view_read_page_ranges(const char *text, size_t last_page, TsrError *error);

#endif
