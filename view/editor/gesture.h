/* One use of a tool, from its first cell to its last, whether by a drag or by keys. It is at most
 * one step to undo. */
#ifndef VIEW_EDITOR_GESTURE_H
#define VIEW_EDITOR_GESTURE_H

#include "view/editor/selection.h"

typedef enum {
    VIEW_GESTURE_NONE,
    VIEW_GESTURE_STROKE,
    VIEW_GESTURE_RECTANGLE,
    VIEW_GESTURE_FILL,
    VIEW_GESTURE_SELECT,
    VIEW_GESTURE_CARRY, /* the selection */
} ViewGestureKind;

/* Set the first two members, which are borrowed, and zero the rest. */
typedef struct {
    const ViewBench *bench;
    ViewSelection *selection;
    ViewGestureKind kind;
    TsrTool tool;
    int color;
    TsrCell from, to;
    bool refused;      /* the user has been told of a limit since it began */
    TsrBoard *preview; /* of a rectangle or a fill; NULL if that can't be done, for this reason: */
    TsrError refusal;
    /* Of a selection that is carried: */
    bool was_held, has_moved;
    TsrBounds first_box;
} ViewGesture;

/* None may be under way. */
void view_gesture_begin(ViewGesture *gesture, ViewGestureKind kind, TsrTool tool, int color,
                        TsrCell cell);

/* Each does nothing if none is under way. */
void view_gesture_reach(ViewGesture *gesture, TsrCell cell);
void view_gesture_end(ViewGesture *gesture);
void view_gesture_cancel(ViewGesture *gesture);

/* Gives a rectangle that is under way another tool and colour. */
void view_gesture_restyle(ViewGesture *gesture, TsrTool tool, int color);

/* From its first cell to its last. */
TsrBounds view_gesture_box(const ViewGesture *gesture);

/* Adds the gesture to the scene, which then borrows from it. */
void view_gesture_show(const ViewGesture *gesture, ViewEditScene *scene);

#endif
