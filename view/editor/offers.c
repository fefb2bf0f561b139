/* Which of the editor's buttons show, and what they and the hint say. */
#include "view/editor/session-private.h"
#include "view/editor/session.h"

static const struct {
    const char *label, *key;
    const char *for_board; /* the tip with nothing selected, where that differs */
} wordings[VIEW_EDITOR_ACTION_COUNT] = {
    [VIEW_EDITOR_TAKE_BEST] = {"Use as Creator Score"},
    [VIEW_EDITOR_SELECT_ALL] = {"Select All", "Ctrl+A"},
    [VIEW_EDITOR_CUT] = {"Cut", "Ctrl+X"},
    [VIEW_EDITOR_COPY] = {"Copy", "Ctrl+C"},
    [VIEW_EDITOR_PASTE] = {"Paste", "Ctrl+V"},
    [VIEW_EDITOR_DELETE] = {"Delete", "Delete"},
    [VIEW_EDITOR_MIRROR_ACROSS] = {"Mirror Left to Right", "H", "Mirror the Board Left to Right"},
    [VIEW_EDITOR_MIRROR_DOWN] = {"Mirror Top to Bottom", "V", "Mirror the Board Top to Bottom"},
    [VIEW_EDITOR_ROTATE] = {"Rotate", "T", "Rotate the Board"},
    [VIEW_EDITOR_CANCEL] = {"Cancel", "Escape"},
    [VIEW_EDITOR_PLACE] = {"Place", "Space"},
};

const char *view_editor_action_label(ViewEditorAction action)
{
    return wordings[action].label;
}

char *view_editor_action_tip(const ViewEditor *editor, ViewEditorAction action)
{
    if (action == VIEW_EDITOR_TAKE_BEST)
        return g_strdup("Make the Proved Best the Creator Score (B)");
    bool for_board =
        wordings[action].for_board && view_selection_is_empty(view_brush_selection(editor->brush));
    return g_strdup_printf("%s (%s)",
                           for_board ? wordings[action].for_board : wordings[action].label,
                           wordings[action].key);
}

bool view_editor_offers(const ViewEditor *editor, ViewEditorAction action)
{
    if (!view_editor_can(editor, action))
        return false;
    if (action == VIEW_EDITOR_TAKE_BEST)
        return true;
    if (view_brush_mode(editor->brush) != VIEW_EDIT_MODE_SELECT)
        return false;
    bool selected = !view_selection_is_empty(view_brush_selection(editor->brush));
    if (view_brush_is_placing(editor->brush))
        return action >= VIEW_EDITOR_MIRROR_ACROSS;
    /* The bar would only be in the way of a drag. */
    if (view_brush_is_painting(editor->brush) || view_brush_is_stretching(editor->brush))
        return false;
    return action != VIEW_EDITOR_SELECT_ALL || !selected;
}

const char *view_editor_hint(const ViewEditor *editor)
{
    if (editor->activity != VIEW_ACTIVITY_DRAWING)
        return "";
    if (view_brush_is_stretching(editor->brush))
        return "Arrows stretch it, and Space finishes";
    if (view_brush_is_placing(editor->brush))
        return "Move it, then choose Place";
    if (view_brush_mode(editor->brush) != VIEW_EDIT_MODE_SELECT ||
        view_brush_is_painting(editor->brush) ||
        tsr_board_tile_count(view_editor_board(editor)) == 0)
        return "";
    return view_selection_is_empty(view_brush_selection(editor->brush)) ? "Drag to select"
                                                                        : "Drag it to move it";
}
