/* One level being designed: drawing it, playtesting it, and keeping its draft. A listener hears the
 * flags of changes.h. */
#ifndef VIEW_EDITOR_SESSION_H
#define VIEW_EDITOR_SESSION_H

#include "view/editor/brush.h"
#include "view/editor/changes.h"
#include "view/editor/saving.h"
#include "view/editor/solvability.h"
#include "view/play/game.h"

typedef struct ViewEditor ViewEditor;

/* Takes over the document. The listener hears nothing until this has returned. */
ViewEditor *view_editor_new(ViewDocument *document, ViewListener listener);
void view_editor_free(ViewEditor *editor);

/* Its parts, which are borrowed. */
ViewBrush *view_editor_brush(ViewEditor *editor);
ViewViewport *view_editor_viewport(ViewEditor *editor);
ViewSaving *view_editor_saving(ViewEditor *editor);
const ViewSolvability *view_editor_solvability(const ViewEditor *editor);
const ViewDocument *view_editor_document(const ViewEditor *editor);
const TsrLevel *view_editor_level(const ViewEditor *editor);

/* It starts hidden, and speaks unasked only while shown. Hiding it writes the draft. */
void view_editor_set_shown(ViewEditor *editor, bool shown);

/* Writes the draft and reports on a search, each when it is due. Tick after VIEW_EDITOR_LEVEL until
 * this is false, from a timer: a hidden window gets no frames, but its draft must be written. */
#define VIEW_EDITOR_TICK_MS 25
bool view_editor_tick(ViewEditor *editor, double now);

/* Writes the draft now, unless the store has it, for a front end that may be ended unawares. A
 * stroke that is under way goes on. */
void view_editor_keep_draft(ViewEditor *editor);

/* The caller frees the titles. */
char *view_editor_title(const ViewEditor *editor);
char *view_editor_subtitle(const ViewEditor *editor);
const char *view_editor_back_label(const ViewEditor *editor);

/* The board with the work under way, the selection and the spare block, without the cursor. */
void view_editor_draw(const ViewEditor *editor, ViewCanvas *canvas, ViewBox area);

typedef enum {
    VIEW_EDITOR_UNDO,
    VIEW_EDITOR_REDO,
    VIEW_EDITOR_CLEAR,
    VIEW_EDITOR_NEXT_COLOR,
    VIEW_EDITOR_PREVIOUS_COLOR,
    VIEW_EDITOR_ZOOM_IN,
    VIEW_EDITOR_ZOOM_OUT,
    VIEW_EDITOR_FIT,
    VIEW_EDITOR_PLAYTEST, /* begins one, or ends it */
    VIEW_EDITOR_PLAY_SOLUTION,
    VIEW_EDITOR_SAVE,
    VIEW_EDITOR_DETAILS,
    VIEW_EDITOR_DUPLICATE,
    VIEW_EDITOR_EXPORT,
    VIEW_EDITOR_SHARE,
    VIEW_EDITOR_TAKE_BEST, /* the proved best becomes the creator score */
    /* The selection's bar, in its order. With no selection, the three turns take the whole board.
     */
    VIEW_EDITOR_SELECT_ALL,
    VIEW_EDITOR_CUT,
    VIEW_EDITOR_COPY,
    VIEW_EDITOR_PASTE,
    VIEW_EDITOR_DELETE,
    VIEW_EDITOR_MIRROR_ACROSS,
    VIEW_EDITOR_MIRROR_DOWN,
    VIEW_EDITOR_ROTATE,
    VIEW_EDITOR_CANCEL, /* what is being placed */
    VIEW_EDITOR_PLACE,
} ViewEditorAction;

enum {
    VIEW_EDITOR_FIRST_IN_BAR = VIEW_EDITOR_SELECT_ALL,
    VIEW_EDITOR_ACTION_COUNT = VIEW_EDITOR_PLACE + 1,
};

/* For the buttons of VIEW_EDITOR_TAKE_BEST and the actions after it, which show only while they
 * apply: "Rotate", and "Rotate the Board (T)", which the caller frees. */
bool view_editor_offers(const ViewEditor *editor, ViewEditorAction action);
const char *view_editor_action_label(ViewEditorAction action);
char *view_editor_action_tip(const ViewEditor *editor, ViewEditorAction action);

/* A line to show with the bar, on what to do next, or "". */
const char *view_editor_hint(const ViewEditor *editor);

/* Any drag is ended first, and an action that is then not enabled does nothing. What is being
 * placed stays in hand for a turn, a zoom or a colour, is given up by undo, and is put down before
 * anything else. */
bool view_editor_can(const ViewEditor *editor, ViewEditorAction action);
void view_editor_do(ViewEditor *editor, ViewEditorAction action);

/* For the keyboard: it also says what was chosen. A playtest has no tools. */
void view_editor_choose_tool(ViewEditor *editor, TsrTool tool);
void view_editor_choose_mode(ViewEditor *editor, ViewEditMode mode);

/* During a playtest the level is finished, and a game of it takes the place of the grid. */
bool view_editor_is_playtesting(const ViewEditor *editor);
void view_editor_end_playtest(ViewEditor *editor);

/* Call the first once that game is on show: it plays the solution, if that was asked for. Call the
 * second at VIEW_GAME_WON: the win counts towards the creator score, and its card says so. */
void view_editor_start_game(const ViewEditor *editor, ViewGame *game);
void view_editor_record_win(ViewEditor *editor, ViewGame *game);

/* As view_saving_may_leave(), once the stroke under way is ended and the draft written. */
bool view_editor_may_leave(ViewEditor *editor);

#endif
