/* What the brush's files share. */
#ifndef VIEW_EDITOR_BRUSH_PRIVATE_H
#define VIEW_EDITOR_BRUSH_PRIVATE_H

#include "view/editor/gesture.h"
#include "view/editor/viewport.h"

typedef struct ViewBrush ViewBrush;

struct ViewBrush {
    ViewBench bench;
    ViewViewport *viewport;
    ViewSelection *selection;
    ViewGesture gesture;
    ViewEditMode mode;
    ViewEditMode painting_mode; /* the last that was not VIEW_EDIT_MODE_SELECT */
    TsrTool tool;
    int swatch;
    TsrCell cursor;
    enum {
        VIEW_DRAG_NONE,
        VIEW_DRAG_GESTURE,
        VIEW_DRAG_PAN,
    } drag;
    bool pointer_seen;
    ViewPoint pointer;
    ViewPoint grip; /* on the grid, while panning */
};

/* Begins, at the cursor, the gesture that the mode has for painting or erasing. */
void view_brush_begin(ViewBrush *brush, bool erasing);

/* "3, 2: blue block on blue plate". The caller frees it. */
char *view_brush_spell_cursor(const ViewBrush *brush);

#endif
