/* What the files of the editor's session share. */
#ifndef VIEW_EDITOR_SESSION_PRIVATE_H
#define VIEW_EDITOR_SESSION_PRIVATE_H

#include "view/editor/brush.h"
#include "view/editor/saving.h"
#include "view/editor/solvability.h"

typedef struct ViewEditor ViewEditor;

typedef enum {
    VIEW_ACTIVITY_DRAWING,
    VIEW_ACTIVITY_PLAYING,
    VIEW_ACTIVITY_WATCHING,
} ViewActivity;

struct ViewEditor {
    ViewListener listener;
    ViewDocument *document;
    ViewViewport *viewport;
    ViewBrush *brush;
    ViewSaving *saving;
    ViewSolvability *solvability;
    ViewActivity activity;
    bool shown;
    bool draft_waits, draft_failed;
    double draft_at; /* NAN until the first tick of its wait */
};

const TsrBoard *view_editor_board(const ViewEditor *editor);

/* The board's bounds, or `otherwise` if it is empty. */
TsrBounds view_editor_cells_to_fit(const ViewEditor *editor, TsrCell otherwise);

/* Brings all else up to date with the editor's history, and with the level. */
void view_editor_take_change(void *editor);

void view_editor_set_activity(ViewEditor *editor, ViewActivity activity);

#endif
