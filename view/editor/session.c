#include "view/editor/session.h"

#include <math.h>
#include <string.h>

#include "view/editor/grid-art.h"
#include "view/editor/palette.h"
#include "view/wording/names.h"

#define DRAFT_SECONDS 0.4
#define ZOOM_STEP 1.3

struct ViewEditor {
    ViewListener listener;
    ViewDocument *document;
    ViewViewport *viewport;
    ViewBrush *brush;
    ViewSaving *saving;
    ViewSolvability *solvability;
    enum Mode {
        DRAWING,
        PLAYING,
        WATCHING
    } mode;
    bool shown;
    bool draft_waits, draft_failed;
    double draft_at; /* NAN until the first tick of its wait */
};

static TsrEditor *history_of(const ViewEditor *editor)
{
    return view_document_editor(editor->document);
}

static const TsrBoard *board_of(const ViewEditor *editor)
{
    return tsr_editor_board(history_of(editor));
}

/* The board's bounds, or `otherwise` if it is empty. */
static TsrBounds cells_to_fit(const ViewEditor *editor, TsrCell otherwise)
{
    TsrBounds bounds = tsr_board_bounds(board_of(editor));
    return bounds.width > 0 ? bounds : (TsrBounds){otherwise.x, otherwise.y, 1, 1};
}

static bool draft_is_aside(const ViewEditor *editor)
{
    const TsrUuid *kept = view_document_kept_under(editor->document);
    return kept && memcmp(kept, tsr_level_uuid(view_editor_level(editor)), sizeof *kept) != 0;
}

static void write_draft(ViewEditor *editor)
{
    if (!editor->draft_waits)
        return;
    editor->draft_waits = false;
    editor->draft_at = NAN;
    TsrError error;
    bool was_aside = draft_is_aside(editor);
    bool written = view_document_update_draft(editor->document, &error);
    if (!written && !editor->draft_failed && editor->shown)
        view_note(&editor->listener, "No draft is being kept: %s", error.message);
    else if (!was_aside && draft_is_aside(editor) && editor->shown)
        view_note(&editor->listener,
                  "This level is being edited elsewhere too, so your draft is kept as a copy");
    editor->draft_failed = !written;
}

void view_editor_keep_draft(ViewEditor *editor)
{
    editor->draft_waits = true;
    write_draft(editor);
}

/* Brings all else up to date with the document. */
static void follow_document(void *owner)
{
    ViewEditor *editor = owner;
    view_viewport_follow(editor->viewport, tsr_board_bounds(board_of(editor)));
    view_solvability_judge(editor->solvability, tsr_level_board(view_editor_level(editor)));
    editor->draft_waits = true;
    view_changed(&editor->listener, VIEW_EDITOR_LEVEL | VIEW_EDITOR_PICTURE);
}

static void take_change(void *owner)
{
    ViewEditor *editor = owner;
    view_document_sync(editor->document);
    follow_document(editor);
}

static void tell_solvability(void *owner, bool is_news)
{
    ViewEditor *editor = owner;
    view_changed(&editor->listener, VIEW_EDITOR_SOLVABILITY);
    if (is_news && editor->shown && editor->mode == DRAWING)
        view_announce(&editor->listener, "%s", view_solvability_text(editor->solvability));
}

ViewEditor *view_editor_new(ViewDocument *document, ViewListener listener)
{
    ViewEditor *editor = g_new(ViewEditor, 1);
    *editor = (ViewEditor){.document = document, .draft_at = NAN};
    editor->viewport = view_viewport_new(cells_to_fit(editor, (TsrCell){0, 0}));
    editor->brush = view_brush_new(history_of(editor), editor->viewport, &editor->listener,
                                   take_change, editor);
    editor->saving = view_saving_new(document, &editor->listener, follow_document, editor);
    editor->solvability = view_solvability_new(tell_solvability, editor);
    follow_document(editor);
    editor->listener = listener;
    return editor;
}

void view_editor_free(ViewEditor *editor)
{
    view_solvability_free(editor->solvability);
    view_saving_free(editor->saving);
    view_brush_free(editor->brush);
    view_viewport_free(editor->viewport);
    view_document_free(editor->document);
    g_free(editor);
}

ViewBrush *view_editor_brush(ViewEditor *editor)
{
    return editor->brush;
}

ViewViewport *view_editor_viewport(ViewEditor *editor)
{
    return editor->viewport;
}

ViewSaving *view_editor_saving(ViewEditor *editor)
{
    return editor->saving;
}

const ViewSolvability *view_editor_solvability(const ViewEditor *editor)
{
    return editor->solvability;
}

const ViewDocument *view_editor_document(const ViewEditor *editor)
{
    return editor->document;
}

const TsrLevel *view_editor_level(const ViewEditor *editor)
{
    return view_document_level(editor->document);
}

static void put_work_down(ViewEditor *editor)
{
    view_brush_lift(editor->brush);
    write_draft(editor);
}

void view_editor_set_shown(ViewEditor *editor, bool shown)
{
    if (!shown)
        put_work_down(editor);
    editor->shown = shown;
}

bool view_editor_may_leave(ViewEditor *editor)
{
    put_work_down(editor);
    return view_saving_may_leave(editor->saving);
}

/* The draft's time is never put back, so that steady drawing can't keep it waiting. */
bool view_editor_tick(ViewEditor *editor, double now)
{
    if (editor->draft_waits && isnan(editor->draft_at))
        editor->draft_at = now + DRAFT_SECONDS;
    else if (editor->draft_waits && now >= editor->draft_at)
        write_draft(editor);
    return view_solvability_tick(editor->solvability, now) || editor->draft_waits;
}

char *view_editor_title(const ViewEditor *editor)
{
    g_autofree char *name = view_shortened(tsr_level_name(view_editor_level(editor)));
    return g_strconcat(view_document_is_modified(editor->document) ? "• " : "",
                       *name ? name : "New Level", NULL);
}

char *view_editor_subtitle(const ViewEditor *editor)
{
    char uuid[TSR_UUID_TEXT_SIZE];
    return g_strdup(editor->mode == DRAWING
                        ? tsr_uuid_format(tsr_level_uuid(view_editor_level(editor)), uuid)
                        : "Playtest");
}

const char *view_editor_back_label(const ViewEditor *editor)
{
    return editor->mode == DRAWING ? "Back to Levels" : "Back to Editor";
}

void view_editor_draw(const ViewEditor *editor, ViewCanvas *canvas, ViewBox area)
{
    view_draw_board_on_grid(canvas, board_of(editor), view_viewport_camera(editor->viewport), area);
}

static void set_mode(ViewEditor *editor, enum Mode mode)
{
    editor->mode = mode;
    view_changed(&editor->listener, VIEW_EDITOR_LEVEL);
}

bool view_editor_is_playtesting(const ViewEditor *editor)
{
    return editor->mode != DRAWING;
}

void view_editor_end_playtest(ViewEditor *editor)
{
    set_mode(editor, DRAWING);
}

void view_editor_start_game(const ViewEditor *editor, ViewGame *game)
{
    if (editor->mode == WATCHING)
        view_game_watch(game, view_solvability_solution(editor->solvability), "the solution");
}

void view_editor_record_win(ViewEditor *editor, ViewGame *game)
{
    TsrLevel *level = view_document_level(editor->document);
    TsrScore before = tsr_level_creator_score(level);
    g_autofree char *solution = tsr_game_moves(view_game_shown(game));
    TsrError error;
    if (!tsr_level_record_creator_win(level, solution, &error))
        view_alert(&editor->listener, "Could Not Keep Your Score", &error);
    TsrScore after = tsr_level_creator_score(level);
    take_change(editor);
    bool improved = after.moves != before.moves || after.distance != before.distance;
    view_game_set_win_note(game,
                           improved ? "This sets the creator score" : "The creator score stands");
    view_game_set_target(game, after);
}

void view_editor_choose_tool(ViewEditor *editor, TsrTool tool)
{
    if (editor->mode != DRAWING)
        return;
    view_brush_set_tool(editor->brush, tool);
    view_announce(&editor->listener, "%s", view_tool_name(tool));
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
    (void)step(history_of(editor)); /* the action is enabled only if there is a step */
    take_change(editor);
    view_announce(&editor->listener, "%s", outcome);
}

static void zoom(ViewEditor *editor, double factor)
{
    view_viewport_zoom(editor->viewport, factor, view_viewport_centre(editor->viewport));
    view_changed(&editor->listener, VIEW_EDITOR_PICTURE);
}

bool view_editor_can(const ViewEditor *editor, ViewEditorAction action)
{
    bool drawing = editor->mode == DRAWING;
    switch (action) {
    case VIEW_EDITOR_UNDO:
        return drawing && tsr_editor_can_undo(history_of(editor));
    case VIEW_EDITOR_REDO:
        return drawing && tsr_editor_can_redo(history_of(editor));
    case VIEW_EDITOR_CLEAR:
        return drawing && tsr_board_tile_count(board_of(editor)) > 0;
    case VIEW_EDITOR_PLAYTEST:
    case VIEW_EDITOR_SHARE:
        return tsr_board_check(board_of(editor), NULL);
    case VIEW_EDITOR_PLAY_SOLUTION:
        return drawing && view_solvability_solution(editor->solvability);
    case VIEW_EDITOR_SAVE:
    case VIEW_EDITOR_DETAILS:
    case VIEW_EDITOR_DUPLICATE:
    case VIEW_EDITOR_EXPORT:
        return true;
    default:
        return drawing;
    }
}

void view_editor_do(ViewEditor *editor, ViewEditorAction action)
{
    if (view_brush_is_painting(editor->brush))
        view_brush_lift(editor->brush);
    if (!view_editor_can(editor, action))
        return;
    switch (action) {
    case VIEW_EDITOR_UNDO:
        step_history(editor, tsr_editor_undo, "Undone");
        break;
    case VIEW_EDITOR_REDO:
        step_history(editor, tsr_editor_redo, "Redone");
        break;
    case VIEW_EDITOR_CLEAR:
        tsr_editor_set_board(history_of(editor), NULL);
        take_change(editor);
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
        view_viewport_fit(editor->viewport, cells_to_fit(editor, view_brush_cursor(editor->brush)));
        view_changed(&editor->listener, VIEW_EDITOR_PICTURE);
        break;
    case VIEW_EDITOR_PLAYTEST:
        set_mode(editor, editor->mode == DRAWING ? PLAYING : DRAWING);
        break;
    case VIEW_EDITOR_PLAY_SOLUTION:
        set_mode(editor, WATCHING);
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
    default:
        break;
    }
}
