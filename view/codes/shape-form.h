/* The session of the form that describes a shape. It remembers each field, and works out the size
 * of the space as they are typed. */
#ifndef VIEW_CODES_SHAPE_FORM_H
#define VIEW_CODES_SHAPE_FORM_H

#include "view/codes/shape-spec.h"
#include "view/listener.h"

typedef struct ViewShapeForm ViewShapeForm;

enum {
    VIEW_SHAPE_FORM_ELEMENTS = 1 << 0, /* a preset or a file has replaced them */
    VIEW_SHAPE_FORM_SPACE = 1 << 1,
};

typedef struct {
    const char *elements; /* the characters of one line, or several lines */
    size_t slots;
    const char *pattern; /* replaces the slots, unless it is empty */
    const char *separator;
    unsigned flags;                           /* of TsrShapeFlags */
    const char *blocked_file, *excluded_file; /* paths; only these may be NULL */
    size_t encoding;                          /* a place in view/wording/encodings.h */
    const char *sheet;
} ViewShapeFields;

typedef struct {
    char *figure; /* "3,844" or "No codes" */
    char *remark; /* what the figure counts, with any notes, or else the fault */
    bool is_long; /* too long for large type */
    bool is_fault;
} ViewSpace;

/* Starts with the fields as they were last left. */
ViewShapeForm *view_shape_form_new(ViewListener listener);
void view_shape_form_free(ViewShapeForm *form);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ViewShapeForm, view_shape_form_free)

/* The texts are borrowed until the fields next change. */
ViewShapeFields view_shape_form_fields(const ViewShapeForm *form);
void view_shape_form_fill(ViewShapeForm *form, ViewShapeFields fields);

/* Each replaces the elements. `name` is from tsr_shape_preset_name(). */
void view_shape_form_use_preset(ViewShapeForm *form, const char *name);
void view_shape_form_open(ViewShapeForm *form, const char *path);

/* For a front end with a memory budget, before it takes in a file. False after an alert. */
bool view_shape_form_admits(const ViewShapeForm *form, const char *name, uint64_t size);

/* Reads that file again, unless its elements have been edited. A new encoding does so by itself,
 * but the name of a sheet must first be typed to its end. */
void view_shape_form_reread(ViewShapeForm *form);

bool view_shape_form_uses_slots(const ViewShapeForm *form);

/* Whether anything but the elements and slots is set, which must not shape the codes unseen. */
bool view_shape_form_has_options(const ViewShapeForm *form);

/* As last worked out. Its texts are empty until then. */
const ViewSpace *view_shape_form_space(const ViewShapeForm *form);

/* While the fields are being checked, there is neither a fault nor a summary. */
bool view_shape_form_has_fault(const ViewShapeForm *form);
/* The space and the pattern in one phrase, or NULL. */
const char *view_shape_form_summary(const ViewShapeForm *form);

/* The caller frees each result. */
ViewShapeSpec *view_shape_form_spec(const ViewShapeForm *form);
ViewShapeSpec *view_shape_fields_spec(const ViewShapeFields *fields);

#endif
