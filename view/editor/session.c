#include "view/editor/session.h"

#include <math.h>
#include <string.h>

#include "view/editor/grid-art.h"
#include "view/editor/session-private.h"
#include "view/wording/names.h"

#define DRAFT_SECONDS 0.4

static TsrEditor *history_of(const ViewEditor *editor)
{
    return view_document_editor(editor->document);
}

const TsrBoard *view_editor_board(const ViewEditor *editor)
{
    return tsr_editor_board(history_of(editor));
}

TsrBounds view_editor_cells_to_fit(const ViewEditor *editor, TsrCell otherwise)
{
    TsrBounds bounds = tsr_board_bounds(view_editor_board(editor));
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
    view_viewport_follow(editor->viewport, tsr_board_bounds(view_editor_board(editor)));
    view_solvability_judge(editor->solvability, tsr_level_board(view_editor_level(editor)));
    editor->draft_waits = true;
    view_changed(&editor->listener, VIEW_EDITOR_LEVEL | VIEW_EDITOR_PICTURE);
}

void view_editor_take_change(void *editor)
{
    view_document_sync(((ViewEditor *)editor)->document);
    follow_document(editor);
}

static void tell_solvability(void *owner, bool is_news)
{
    ViewEditor *editor = owner;
    bool marks = view_solvability_spare(editor->solvability) != NULL;
    view_changed(&editor->listener, VIEW_EDITOR_SOLVABILITY | (marks ? VIEW_EDITOR_PICTURE : 0));
    if (is_news && editor->shown && editor->activity == VIEW_ACTIVITY_DRAWING)
        view_announce(&editor->listener, "%s", view_solvability_news(editor->solvability));
}

ViewEditor *view_editor_new(ViewDocument *document, ViewListener listener)
{
    ViewEditor *editor = g_new(ViewEditor, 1);
    *editor = (ViewEditor){.document = document, .draft_at = NAN};
    editor->viewport = view_viewport_new(view_editor_cells_to_fit(editor, (TsrCell){0, 0}));
    editor->brush = view_brush_new(history_of(editor), editor->viewport, &editor->listener,
                                   view_editor_take_change, editor);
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

void view_editor_set_shown(ViewEditor *editor, bool shown)
{
    if (!shown) {
        view_brush_lift(editor->brush);
        write_draft(editor);
    }
    editor->shown = shown;
}

bool view_editor_may_leave(ViewEditor *editor)
{
    view_brush_settle(editor->brush);
    write_draft(editor);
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
    return g_strdup(editor->activity == VIEW_ACTIVITY_DRAWING
                        ? tsr_uuid_format(tsr_level_uuid(view_editor_level(editor)), uuid)
                        : "Playtest");
}

const char *view_editor_back_label(const ViewEditor *editor)
{
    return editor->activity == VIEW_ACTIVITY_DRAWING ? "Back to Levels" : "Back to Editor";
}

void view_editor_draw(const ViewEditor *editor, ViewCanvas *canvas, ViewBox area)
{
    ViewEditScene scene = view_brush_scene(editor->brush);
    /* The verdict is not on work that is under way. */
    if (tsr_board_equal(scene.board, tsr_level_board(view_editor_level(editor))))
        scene.spare = view_solvability_spare(editor->solvability);
    view_draw_edit_scene(canvas, &scene, view_viewport_camera(editor->viewport), area);
}

void view_editor_set_activity(ViewEditor *editor, ViewActivity activity)
{
    editor->activity = activity;
    view_changed(&editor->listener, VIEW_EDITOR_LEVEL);
}

bool view_editor_is_playtesting(const ViewEditor *editor)
{
    return editor->activity != VIEW_ACTIVITY_DRAWING;
}

void view_editor_end_playtest(ViewEditor *editor)
{
    view_editor_set_activity(editor, VIEW_ACTIVITY_DRAWING);
}

void view_editor_start_game(const ViewEditor *editor, ViewGame *game)
{
    if (editor->activity == VIEW_ACTIVITY_WATCHING)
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
    view_editor_take_change(editor);
    bool improved = after.moves != before.moves || after.distance != before.distance;
    view_game_set_win_note(game,
                           improved ? "This sets the creator score" : "The creator score stands");
    view_game_set_target(game, after);
}
