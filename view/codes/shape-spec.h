/* A shape as it was asked for, by options or in a form. Checking it may take a while. */
#ifndef VIEW_CODES_SHAPE_SPEC_H
#define VIEW_CODES_SHAPE_SPEC_H

#include <glib.h>
#include <tessera/shape.h>

/* The group of the Codes page's settings. */
#define VIEW_CODES_SETTINGS "codes"

/* It owns its texts. What is NULL is left as a new TsrShapeBuilder has it. */
typedef struct {
    /* The elements come from one of these. */
    char *preset, *alphabet, *lines, *elements_file;
    bool has_length;
    size_t length;
    char *pattern, *separator;
    unsigned flags;
    GStrv blocked_files, excluded_files;
    char *encoding, *sheet; /* of all the files */
} ViewShapeSpec;

ViewShapeSpec *view_shape_spec_new(void);
void view_shape_spec_free(ViewShapeSpec *spec);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ViewShapeSpec, view_shape_spec_free)

/* Reads its files and checks it. The caller frees the result. */
TsrShape *view_shape_spec_build(const ViewShapeSpec *spec, TsrError *error);

#endif
