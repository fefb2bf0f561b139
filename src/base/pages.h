/* Large zeroed arrays, taken straight from the operating system. Freeing one gives its memory back
 * at once, which malloc() does not promise, so a memory budget can count on it. */
#ifndef TSR_BASE_PAGES_H
#define TSR_BASE_PAGES_H

#include <stddef.h>

/* NULL if there is not enough memory. */
void *tsr_pages_new(size_t size);

/* `size` is what was asked for. Accepts NULL. */
void tsr_pages_free(void *pages, size_t size);

#endif
