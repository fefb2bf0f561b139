/* What each of the editor's actions does, and when it can. */
#include "view/board/wording.h"
#include "view/editor/clipboard.h"
#include "view/editor/session-private.h"
#include "view/editor/session.h"

#define ZOOM_STEP 1.3

static TsrEditor *history_of(const ViewEditor *editor)
{
    return view_document_editor(editor->document);
}

void view_editor_choose_tool(ViewEditor *editor, TsrTool tool)
{
    if (editor->activity != VIEW_ACTIVITY_DRAWING)
        return;
    view_brush_set_tool(editor->brush, tool);
    view_announce(&editor->listener, "%s", view_tool_name(tool));
}

void view_editor_choose_mode(ViewEditor *editor, ViewEditMode mode)
{
    static const char *const advice[VIEW_EDIT_MODE_COUNT] = {
        [VIEW_EDIT_MODE_DRAW] = "Space paints",
        [VIEW_EDIT_MODE_RECTANGLE] = "Space marks each of two corners",
        [VIEW_EDIT_MODE_FILL] = "Space fills from the cursor",
        [VIEW_EDIT_MODE_SELECT] = "Space marks each of two corners, or picks the selection up",
    };
    if (editor->activity != VIEW_ACTIVITY_DRAWING)
        return;
    view_brush_set_mode(editor->brush, mode);
    view_announce(&editor->listener, "%s. %s.", view_edit_mode_name(mode), advice[mode]);
}

static void step_color(ViewEditor *editor, int step)
{
    int swatch = (view_brush_swatch(editor->brush) + step + VIEW_SWATCH_COUNT) % VIEW_SWATCH_COUNT;
    g_autofree char *name = view_swatch_name(swatch);
    view_brush_set_swatch(editor->brush, swatch);
    view_announce(&editor->listener, "%s", name);
}

static void step_history(ViewEditor *editor, bool (*step)(TsrEditor *), const char *outcome)
{
    view_selection_clear(view_brush_selection(editor->brush));
    (void)step(history_of(editor)); /* the action is enabled only if there is a step */
    view_editor_take_change(editor);
    view_announce(&editor->listener, "%s", outcome);
}

static void zoom(ViewEditor *editor, double factor)
{
    view_viewport_zoom(editor->viewport, factor, view_viewport_centre(editor->viewport));
    view_changed(&editor->listener, VIEW_EDITOR_PICTURE);
}

/* Where the distance is not proved, only a claim that no win could meet is known to be wrong. */
static bool best_differs(const ViewEditor *editor)
{
    TsrScore claimed = tsr_level_creator_score(view_editor_level(editor));
    const TsrScore *best = view_solvability_best(editor->solvability);
    if (!best)
        return false;
    return claimed.moves != best->moves ||
           (best->distance > 0 ? claimed.distance != best->distance
                               : claimed.distance > 0 && claimed.distance < best->moves);
}

static void take_best(ViewEditor *editor)
{
    TsrScore score = *view_solvability_best(editor->solvability);
    g_autofree char *moves = view_spell_moves(score.moves);
    view_document_set_creator_score(editor->document, score);
    view_editor_take_change(editor);
    if (score.distance > 0)
        view_note(&editor->listener, "The creator score is %s, distance %lld", moves,
                  (long long)score.distance);
    else
        view_note(&editor->listener, "The creator score is %s. No distance could be proved.",
                  moves);
}

static void select_all(ViewEditor *editor)
{
    view_brush_set_mode(editor->brush, VIEW_EDIT_MODE_SELECT);
    view_selection_select(view_brush_selection(editor->brush),
                          tsr_board_bounds(view_editor_board(editor)));
    view_brush_go_to_selection(editor->brush);
}

static void paste(ViewEditor *editor)
{
    view_brush_set_mode(editor->brush, VIEW_EDIT_MODE_SELECT);
    view_selection_paste(
        view_brush_selection(editor->brush),
        view_viewport_cell_in_sight(editor->viewport, view_brush_cursor(editor->brush)));
    view_brush_go_to_selection(editor->brush);
}

static void turn(ViewEditor *editor, TsrTurn how)
{
    view_selection_turn(view_brush_selection(editor->brush), how);
    view_brush_go_to_selection(editor->brush);
}

bool view_editor_can(const ViewEditor *editor, ViewEditorAction action)
{
    const ViewSelection *selection = view_brush_selection(editor->brush);
    bool drawing = editor->activity == VIEW_ACTIVITY_DRAWING;
    bool placing = view_brush_is_placing(editor->brush);
    bool stretching = view_brush_is_stretching(editor->brush);
    bool has_tiles = tsr_board_tile_count(view_editor_board(editor)) > 0;
    switch (action) {
    case VIEW_EDITOR_UNDO:
        return drawing && (placing || stretching || tsr_editor_can_undo(history_of(editor)));
    case VIEW_EDITOR_REDO:
        return drawing && !placing && !stretching && tsr_editor_can_redo(history_of(editor));
    case VIEW_EDITOR_CLEAR:
    case VIEW_EDITOR_SELECT_ALL:
        return drawing && has_tiles;
    case VIEW_EDITOR_PLAYTEST:
    case VIEW_EDITOR_SHARE:
        return tsr_board_check(view_editor_board(editor), NULL);
    case VIEW_EDITOR_PLAY_SOLUTION:
        return drawing && !placing && view_solvability_solution(editor->solvability);
    case VIEW_EDITOR_TAKE_BEST:
        return drawing && !placing && best_differs(editor);
    case VIEW_EDITOR_SAVE:
    case VIEW_EDITOR_DETAILS:
    case VIEW_EDITOR_DUPLICATE:
    case VIEW_EDITOR_EXPORT:
        return true;
    case VIEW_EDITOR_CUT:
    case VIEW_EDITOR_COPY:
    case VIEW_EDITOR_DELETE:
        return drawing && !placing &&
               (!view_selection_is_empty(selection) ||
                (stretching && view_brush_mode(editor->brush) == VIEW_EDIT_MODE_SELECT));
    case VIEW_EDITOR_PASTE:
        return drawing && !view_clipboard_is_empty();
    case VIEW_EDITOR_MIRROR_ACROSS:
    case VIEW_EDITOR_MIRROR_DOWN:
    case VIEW_EDITOR_ROTATE:
        return drawing && (has_tiles || placing);
    case VIEW_EDITOR_CANCEL:
    case VIEW_EDITOR_PLACE:
        return placing;
    default:
        return drawing;
    }
}

/* Deals with the work under way. False if that is all that the action is to do. */
static bool make_way(ViewEditor *editor, ViewEditorAction action)
{
    ViewBrush *brush = editor->brush;
    if (view_brush_is_painting(brush))
        view_brush_lift(brush);
    if (!view_editor_can(editor, action))
        return false;
    switch (action) {
    case VIEW_EDITOR_UNDO:
        return !(view_brush_is_placing(brush) || view_brush_is_stretching(brush)) ||
               !view_brush_escape(brush);
    case VIEW_EDITOR_NEXT_COLOR:
    case VIEW_EDITOR_PREVIOUS_COLOR:
    case VIEW_EDITOR_ZOOM_IN:
    case VIEW_EDITOR_ZOOM_OUT:
    case VIEW_EDITOR_FIT:
    case VIEW_EDITOR_CANCEL:
    case VIEW_EDITOR_PLACE:
        return true;
    case VIEW_EDITOR_MIRROR_ACROSS:
    case VIEW_EDITOR_MIRROR_DOWN:
    case VIEW_EDITOR_ROTATE:
        if (view_brush_is_placing(brush))
            return true;
        break;
    default:
        break;
    }
    view_brush_settle(brush);
    return view_editor_can(editor, action);
}

void view_editor_do(ViewEditor *editor, ViewEditorAction action)
{
    ViewSelection *selection = view_brush_selection(editor->brush);
    if (!make_way(editor, action))
        return;
    switch (action) {
    case VIEW_EDITOR_UNDO:
        step_history(editor, tsr_editor_undo, "Undone");
        break;
    case VIEW_EDITOR_REDO:
        step_history(editor, tsr_editor_redo, "Redone");
        break;
    case VIEW_EDITOR_CLEAR:
        view_selection_clear(selection);
        tsr_editor_set_board(history_of(editor), NULL);
        view_editor_take_change(editor);
        break;
    case VIEW_EDITOR_NEXT_COLOR:
        step_color(editor, 1);
        break;
    case VIEW_EDITOR_PREVIOUS_COLOR:
        step_color(editor, -1);
        break;
    case VIEW_EDITOR_ZOOM_IN:
        zoom(editor, ZOOM_STEP);
        break;
    case VIEW_EDITOR_ZOOM_OUT:
        zoom(editor, 1 / ZOOM_STEP);
        break;
    case VIEW_EDITOR_FIT:
        view_viewport_fit(editor->viewport,
                          view_editor_cells_to_fit(editor, view_brush_cursor(editor->brush)));
        view_changed(&editor->listener, VIEW_EDITOR_PICTURE);
        break;
    case VIEW_EDITOR_PLAYTEST:
        view_editor_set_activity(editor, editor->activity == VIEW_ACTIVITY_DRAWING
                                             ? VIEW_ACTIVITY_PLAYING
                                             : VIEW_ACTIVITY_DRAWING);
        break;
    case VIEW_EDITOR_PLAY_SOLUTION:
        view_editor_set_activity(editor, VIEW_ACTIVITY_WATCHING);
        break;
    case VIEW_EDITOR_SAVE:
        view_saving_save(editor->saving);
        break;
    case VIEW_EDITOR_DETAILS:
        view_saving_ask_details(editor->saving);
        break;
    case VIEW_EDITOR_DUPLICATE:
        view_saving_duplicate(editor->saving);
        break;
    case VIEW_EDITOR_EXPORT:
        view_saving_export(editor->saving);
        break;
    case VIEW_EDITOR_SHARE:
        view_saving_share(editor->saving);
        break;
    case VIEW_EDITOR_TAKE_BEST:
        take_best(editor);
        break;
    case VIEW_EDITOR_SELECT_ALL:
        select_all(editor);
        break;
    case VIEW_EDITOR_CUT:
        view_selection_cut(selection);
        break;
    case VIEW_EDITOR_COPY:
        view_selection_copy(selection);
        break;
    case VIEW_EDITOR_PASTE:
        paste(editor);
        break;
    case VIEW_EDITOR_DELETE:
        view_selection_delete(selection);
        break;
    case VIEW_EDITOR_MIRROR_ACROSS:
        turn(editor, TSR_TURN_MIRROR_ACROSS);
        break;
    case VIEW_EDITOR_MIRROR_DOWN:
        turn(editor, TSR_TURN_MIRROR_DOWN);
        break;
    case VIEW_EDITOR_ROTATE:
        turn(editor, TSR_TURN_CLOCKWISE);
        break;
    case VIEW_EDITOR_CANCEL:
        view_brush_escape(editor->brush);
        break;
    case VIEW_EDITOR_PLACE:
        view_selection_put_down(selection);
        break;
    }
}
