/* One level being designed, with its own bar on top. It saves the level and its draft in the store.
 * gtk_widget_grab_focus() puts the focus on the board.
 *
 * Signals:
 *   "leave" ()                       the user is done, and has been asked about unsaved work; the
 *                                    view may be destroyed
 *   "saved" (const TsrUuid *level)   the store has changed; the editor stays open */
#ifndef APP_EDITOR_VIEW_H
#define APP_EDITOR_VIEW_H

#include <adwaita.h>

#include "view/editor/document.h"

/* Rows for a page's table of AppShortcut. */
/* clang-format off */
#define APP_EDITOR_SHORTCUTS \
    {NULL, "Designing a Level"}, \
    {"1...5", "Tile, plate, block, hollow block or eraser"}, \
    {"d r f s", "Draw, rectangle, fill or select"}, \
    {"c <Shift>c", "Next or previous colour"}, \
    {"Left Right Up Down", "Move the cursor"}, \
    {"space", "Paint, mark a corner, pick up or place"}, \
    {"<Shift>Left <Shift>Right", "Paint while moving"}, \
    {"Delete", "Erase"}, \
    {"<Control>a", "Select all"}, \
    {"<Control>x <Control>c", "Cut or copy"}, \
    {"<Control>v", "Paste"}, \
    {"h v", "Mirror left to right, or top to bottom"}, \
    {"t", "Rotate"}, \
    {"Escape", "Cancel, or select nothing"}, \
    {"b", "Use the proved best as the creator score"}, \
    {"plus minus 0", "Zoom in, out or to fit"}, \
    {"<Control>z", "Undo"}, \
    {"<Control><Shift>z", "Redo"}, \
    {"<Control>Return", "Playtest"}, \
    {"F2", "Name and creators"}, \
    {"<Control>s", "Save"}
/* clang-format on */

#define APP_TYPE_EDITOR_VIEW (app_editor_view_get_type())
G_DECLARE_FINAL_TYPE(AppEditorView, app_editor_view, APP, EDITOR_VIEW, AdwBin)

/* Takes over the document, whose store must outlive the view. */
AppEditorView *app_editor_view_new(ViewDocument *document);

typedef void (*AppEditorDoneFunc)(GtkWidget *owner);

/* True if nothing would be lost. Otherwise asks, and calls `done` once the work has been saved or
 * discarded, after which this returns true. `done` is not called if the user cancels. */
bool app_editor_view_may_leave(AppEditorView *self, AppEditorDoneFunc done, GtkWidget *owner);

#endif
