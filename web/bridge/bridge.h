/* How C meets TypeScript. tools/web/bindings.py reads the declarations that are marked here, and
 * writes their TypeScript. They take and give void, bool, int, unsigned, size_t, double and text.
 * NULL is null. A `const char *` is borrowed, and a `char *` that is returned is given away. */
#ifndef WEB_BRIDGE_BRIDGE_H
#define WEB_BRIDGE_BRIDGE_H

#include <jansson.h>
#include <stdbool.h>
#include <stddef.h>

/* TypeScript calls it. */
#define WEB_EXPORT __attribute__((used))

/* TypeScript implements it, and gets each pointer as an address. */
#define WEB_IMPORT extern

/* A result that is given away. Its shape is `type`, in the types.ts beside the header. */
#define WEB_JSON(type) json_t *

#endif
