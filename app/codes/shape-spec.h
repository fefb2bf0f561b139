/* A shape as it was typed. A large one takes a while to check, so threads are handed this. */
#ifndef APP_CODES_SHAPE_SPEC_H
#define APP_CODES_SHAPE_SPEC_H

#include <glib.h>
#include <tessera/shape.h>

#include "internal/autoptr.h"

typedef struct {
    char *elements; /* the characters of one line, or several lines */
    size_t slots;
    char *pattern; /* replaces the slots, unless it is empty */
    char *separator;
    unsigned flags;
    char *blocked;        /* a file of words, or NULL */
    char *excluded;       /* a file of codes, or NULL */
    const char *encoding; /* of the files, or NULL */
    char *sheet;          /* likewise */
} AppShapeSpec;

void app_shape_spec_free(AppShapeSpec *spec);
TsrShape *app_shape_spec_build(const AppShapeSpec *spec, TsrError *error);

/* A preset's elements, spelled as `elements` is. The caller frees the result. */
char *app_preset_elements(const char *name);

#endif
