/* A canvas that lists what is drawn on it. It fails the test on a number that is not finite, and on
 * a save that is never restored. Each character of its type is 0.6 em wide, and a line 1.2 high. */
#ifndef TESTS_VIEW_RECORDER_H
#define TESTS_VIEW_RECORDER_H

#include <glib.h>

#include "view/art/canvas.h"

typedef enum {
    MARK_FILL,
    MARK_STROKE,
    MARK_TEXT,
} MarkKind;

typedef struct {
    MarkKind kind;
    ViewBox box;  /* round the path or the text, in pixels, before any clip */
    uint32_t rgb; /* of the paint, or of a gradient's first stop */
    double alpha;
    const char *text;
} Mark;

typedef struct Recorder Recorder;

Recorder *recorder_new(void);
void recorder_free(Recorder *recorder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Recorder, recorder_free)

ViewCanvas *recorder_canvas(Recorder *recorder);

/* The marks, in the order of drawing. */
size_t recorder_count(const Recorder *recorder);
const Mark *recorder_mark(const Recorder *recorder, size_t index);

/* The last mark with this text, or the last fill of this colour. NULL if there is none. */
const Mark *recorder_find_text(const Recorder *recorder, const char *text);
const Mark *recorder_find_fill(const Recorder *recorder, uint32_t rgb);

/* The box round all marks. */
ViewBox recorder_extent(const Recorder *recorder);

#endif
